// Makes one call in a student's file. The file's main part runs first, unheard, since only that gives
// its constants their values.

const { readFileSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { resolve } = require("node:path");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

// The grader puts the file's path and the call here.
/** @type {{path: string, name: string, call: string, shows_value: boolean}} */
const { path, name, call, shows_value: showsValue } = JSON.parse("{}");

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

/**
 * Whether the item is a list of pegs and numbers, such as `["A", "C"]`.
 * @param {unknown} item
 */
function isMove(item) {
  if (!Array.isArray(item) || item.length < 2) return false;
  return item.every((part) => part !== undefined && typeof part !== "object");
}

/**
 * What the call has returned, for the grader.
 * @param {unknown} value
 */
function shown(value) {
  if (typeof value === "string") return `text\n${value}`;
  if (typeof value === "bigint") return `value ${value}`;
  if (typeof value !== "object" || !value || !(Symbol.iterator in value)) {
    return `value ${inspect(value, { breakLength: Infinity })}`;
  }
  const items = Array.from(/** @type {Iterable<unknown>} */ (value));
  if (items.some(Array.isArray) && !items.every(isMove)) return "nested";
  const lines = items.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
  return [`list ${items.length}`, ...lines].join("\n");
}

heard = "";
const value = solve(Number(process.argv[2]));
if (showsValue) {
  const ending = shown(value);
  heard += `\x1e${ending}\n`;
}
for (let rest = Buffer.from(heard); rest.length > 0;) {
  rest = rest.subarray(writeSync(1, rest));
}
exit(0);
