// Usage: node up.js EVENT_LOG PROGRAM.js [NAME=VALUE...]
// Updates the stack dev with the pack $HOLDFAST, which a wrapper attaches itself. PROGRAM.js exports a function of the parameters.
const { appendFileSync } = require("node:fs");
const { LocalWorkspace } = require("@pulumi/pulumi/automation");

async function runUpdate(eventLog, programPath, ...assignments) {
  const { target, wrapper, stack: stackName = "dev", ...parameters } = Object.fromEntries(assignments.map((assignment) => assignment.split("=")));
  const program = async () => require(programPath)(parameters);
  const stack = await LocalWorkspace.createOrSelectStack({ projectName: "stack", stackName, program }, { workDir: "." });
  await stack.up({
    policyPacks: wrapper ? [] : [process.env.HOLDFAST],
    target: target && [target],
    onOutput: (text) => process.stdout.write(text),
    onEvent: (event) => event.policyEvent && appendFileSync(eventLog, JSON.stringify(event)),
  });
}

runUpdate(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
