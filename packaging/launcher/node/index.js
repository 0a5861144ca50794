// Starts the prebuilt Holdfast of a bundle.
//
// Pulumi runs whatever "@pulumi/pulumi/cmd/run-policy-pack" resolves to in a pack's directory. A package resolves its own
// name, so package.json takes that name and exports this file. No machine then has to install Pulumi's SDK for it.
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { convertProcessSignalToExitCode } = require("node:util");

const goos = { win32: "windows" }[process.platform] ?? process.platform;
const goarch = { x64: "amd64", ia32: "386" }[process.arch] ?? process.arch;
const executable = path.join(__dirname, "bin", `holdfast-${goos}-${goarch}${goos === "windows" ? ".exe" : ""}`);

function exitWithError(reason) {
  console.error(`holdfast: ${reason}`);
  process.exit(1);
}

// npm only warns about "engines" in package.json.
if (Number.parseInt(process.versions.node, 10) < 26) {
  exitWithError(`this bundle requires Node.js 26 or later, but node is version ${process.versions.node}`);
}
if (!fs.existsSync(executable)) {
  exitWithError(`this bundle has no executable for ${goos}/${goarch}: its publisher must add that to PLATFORMS in \`make bundle\``);
}
// An archive that was made on Windows, or a CI artifact, has lost the executable bits.
if (goos !== "windows" && !(fs.statSync(executable).mode & 0o100)) {
  try {
    fs.chmodSync(executable, 0o755);
  } catch (error) {
    exitWithError(`could not make ${executable} executable: ${error.message}`);
  }
}

// On Windows the console interrupts Holdfast as well, and kill would leave it no time to terminate its child processes.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => goos === "windows" || holdfast.kill(signal));
}
// The language host puts the stack's decrypted configuration here. Holdfast's child processes must not inherit it.
delete process.env.PULUMI_CONFIG;
const holdfast = spawn(executable, process.argv.slice(2), { stdio: "inherit" });
holdfast.on("error", (error) => exitWithError(`starting ${executable}: ${error.message}`));
holdfast.on("exit", (code, signal) => process.exit(signal ? convertProcessSignalToExitCode(signal) : code));
