// Package e2e runs the scripts in testdata through the real Pulumi CLI, provider and Kubernetes API server.
// To run one:
//
//	go test ./e2e -count=1 -timeout=1h -run 'TestScripts/NAME$'
//
// A script starts in the empty project $WORK/project of an isolated workspace, with pulumi and kubectl on PATH,
// $HOLDFAST (the built pack), $REPO, $EXAMPLES and an empty $KUBECONFIG. It has the commands of
// [github.com/rogpeppe/go-internal/testscript], and these:
//
//	cluster
//		Create the namespace $NS in the shared cluster, and set $SERVER and $TOKEN. Write three kubeconfigs for it to
//		$WORK: kubeconfig.yaml (now $KUBECONFIG), kubeconfig-respelled.yaml (localhost for 127.0.0.1) and
//		kubeconfig-rotated.yaml (another token). Both tokens contain "tokenmarker".
//	othercluster
//		Start a second cluster with the namespace $NS, and write its kubeconfig to $WORK/kubeconfig-other.yaml.
//	aws
//		Declare the package aws in the project: the real Terraform provider under Pulumi's dynamic bridge, with the types
//		in testbed/terraform.go. Start an empty moto server on loopback, and send all AWS requests to it.
//	[!] awsapi SERVICE OPERATION PARAMETERS
//		Send a request to that server, and write the response to stdout. With "!", expect a 4xx status code. The forms are
//		`s3 METHOD /PATH`, `ec2|iam|sts ACTION QUERY` and `dynamodb|logs|sqs ACTION JSON`.
//	program SOURCE [NAME=VALUE...]
//		Copy a file to the project's Pulumi.yaml, or a directory over the project. SOURCE is relative to $WORK.
//		Each @NAME@ in Pulumi.yaml is replaced with VALUE, or by default with $NAME. The first use creates the stack dev.
//	passphrase
//		Give new stacks a passphrase as their secrets provider, in place of a stand-in for Vault.
//	plugin NAME VERSION
//		Install the built provider NAME as VERSION.
//	install PROGRAM
//		Put a program that the testbed can install on PATH.
//	pack PACKAGE
//		Build another pack of this module, and set $HOLDFAST to its path.
//	runtime go|nodejs
//		Install the language host that starts folder packs of that runtime.
//	bundle go|node DIRECTORY
//		Build a bundle with that launcher in DIRECTORY.
//	cloud
//		Use a fake Pulumi Cloud server as the backend. Its organization is acme.
//	cloudmode normal|conflict|stale
//		During an update, that server serves its checkpoints, refuses a preview with 409, or serves the earlier state.
//	except RULE URN
//		Make this the organization's only policy exception.
//	bucket
//		Use an S3 server as the backend.
//	damage KIND
//		Corrupt the state of stack/dev, reverting any earlier corruption. The kinds are in corruption_test.go.
//	start PROCESS|FIFO ARGS...
//		Start pulumi with the pack in the background, and wait until PROCESS has started or a process is reading FIFO,
//		an absolute path. The pack must be listening on loopback only.
//	signal INT|KILL engine|group|pack|all|PROGRAM
//		Signal that run's engine, its process group, its pack, all of its processes, or those of that name. The wrapper's
//		proxy of a language host is HOST-proxy.
//	closefifo
//		Let the reader of that FIFO continue.
//	waitfail
//		That run fails within 20 seconds.
//	nosecret TEXT
//		No file under $WORK and no argument of a running process contains TEXT, plain or in base64.
//	publish CHART.tgz NAME VERSION [PASSWORD]
//		Serve a packaged chart as a Helm repository and an OCI registry, at the address $CHARTS. With a password, the user is deployer.
//	wrapper
//		Put the pack on PATH under the name pulumi. guarded, start and inline then run that, with no --policy-pack.
//	[!] pulumi ARGS...
//		Run pulumi without the pack. Confirmation prompts are skipped with --yes.
//	[!] guarded ARGS...
//		Run pulumi with the pack. If there are findings, the script must check them with findings.
//		With $HOLDFAST empty, only the organization's required packs run.
//	[!] inline PROGRAM.js [NAME=VALUE...]
//		Like guarded up, for an inline program of the Node Automation API. The values are its parameters, except that
//		target and stack are the options of those names. PROGRAM.js is relative to $WORK; testdata/node/up.js runs it.
//	fault KIND
//		Inject a fault into the pack, but not the engine, in subsequent runs. The kinds are in testbed/fault.go.
//	findings [LEVEL:RULE[:RESOURCE]...]
//		The last phase of the last guarded run had exactly these findings, in any order.
//	[!] says RULE REGEXP
//		One of that rule's messages matches, with each run of white space read as one space.
//	capture RULE REGEXP VARIABLE
//		Like says, and set the variable to the first group.
//	golden NAME
//		The findings in the last command's output are those in testdata/golden/NAME.txt. The flag -update rewrites that.
//	extract FILE REGEXP VARIABLE
//		Like capture, for a file, stdout or stderr.
//	uid KIND NAME VARIABLE
//		Set the variable to the UID of a live object in $NS.
//	[!] sameuid KIND NAME VARIABLE
//		The object exists and still has that UID.
//	noorphans
//		No process that the script started is still running.
package e2e
