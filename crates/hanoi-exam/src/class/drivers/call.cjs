// Makes one call in a student's file. The file's main part runs first, unheard, since only that gives
// its constants their values.

const { readFileSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { resolve } = require("node:path");
const { compileFunction } = require("node:vm");

// The grader puts the file's path and the call here.
/** @type {{path: string, name: string, call: string}} */
const { path, name, call } = JSON.parse("{}");

const wantsReturned = process.argv[3] === "returned";
const { exit } = process;
let heard = "";

/** @param {unknown} text */
process.stdout.write = (text) => Boolean((heard += text)) || true;
process.exit = () => {
  throw new Error("the main part has ended");
};

/** @type {(disks: number) => unknown} */
let solve = () => undefined;
const text = readFileSync(path, "utf8").replace(
  /^(#!.*|import .*|export \{.*|export (default )?)/gm,
  "",
);
// While the main part runs, the function does nothing, so that a trial of it leaves no moves behind.
const prelude = `const wake$ = (() => { try { const own = ${name}; ${name} = () => []; return () => (${name} = own); } catch {} })();`;
const source = `${prelude} hand((disks) => (wake$?.(), ${call})); ${text}`;
const file = compileFunction(source, ["hand", "require", "module", "exports"], { filename: path });

/**
 * A package that is not installed, such as one that prompts, can only be the main part's.
 * @param {string} id
 */
function load(id) {
  try {
    return createRequire(resolve(path))(id);
  } catch {
    return () => () => "1";
  }
}

try {
  file((/** @type {typeof solve} */ own) => (solve = own), load, { exports: {} }, {});
} catch {
  // The call stands in for the main part, so that may fail.
}

heard = "";
const moves = solve(Number(process.argv[2]));
if (wantsReturned) {
  const all = typeof moves === "object" && moves && Symbol.iterator in moves ? moves : [];
  const lines = Array.from(/** @type {Iterable<unknown>} */ (all));
  heard = lines
    .map((move) => `${typeof move === "string" ? move : JSON.stringify(move)}\n`)
    .join("");
}
for (let rest = Buffer.from(heard); rest.length > 0;) {
  rest = rest.subarray(writeSync(1, rest));
}
exit(0);
