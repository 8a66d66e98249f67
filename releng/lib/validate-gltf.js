// Prints one line for each error and warning in a glTF file. releng/validate-gltf starts it.
"use strict";

const fs = require("fs");
const path = require("path");
const validator = require("gltf-validator");

// By the validator's severity. Its information and hints are no faults.
const LABELS = ["error", "warning"];

const file = process.argv[2];

async function readBeside(uri) {
  const resource = path.resolve(path.dirname(file), decodeURIComponent(uri));
  return new Uint8Array(fs.readFileSync(resource));
}

function print({ issues }) {
  for (const { severity, code, pointer, message } of issues.messages) {
    if (severity < LABELS.length) {
      console.log(`${LABELS[severity]} ${code}${pointer ? ` at ${pointer}` : ""}: ${message}`);
    }
  }
  process.exitCode = issues.numErrors > 0 ? 1 : 0;
}

function printUnreadable(reason) {
  console.log(`error UNREADABLE: ${reason}`);
  process.exitCode = 1;
}

validator
  .validateBytes(new Uint8Array(fs.readFileSync(file)), {
    maxIssues: 0,
    externalResourceFunction: readBeside,
  })
  .then(print, printUnreadable);
