// Runs the function that the page shows, with its blanks filled in, and records each line.

/** @import { Move, Place } from "./data.js" */
import { heightOf, outerPegs, startPlace, tryMove } from "./data.js";

/**
 * @typedef {object} Call One call of the function.
 * @property {number} n
 * @property {number} source
 * @property {number} target
 * @property {number} spare
 * @property {Call} [caller] The call that waits for this one.
 * @property {number} line The line at which the caller waits.
 * @property {number} begin The step that enters the call.
 * @property {number} end The step at which the caller goes on, or the run stops.
 */

/**
 * @typedef {{event: "call" | "resume", call?: Call, callee: Call}
 *   | {event: "enter", call: Call}
 *   | {event: "test" | "too-deep", call: Call, test: string, isBase: boolean}
 *   | {event: "move", call: Call, move: Move}
 *   | {event: "illegal", call: Call, move: Move, reason: string}} Happening
 *   What a line does, in the running call. The last line is outside any call.
 * @typedef {Happening & {line: number, place: Place, moves: number}} Step
 *   One stop in a run, with the position and the number of moves made once it is done.
 * @typedef {{calls: Call[], steps: Step[]}} Run
 */

export const LINE = {
  head: 1,
  test: 2,
  onlyMove: 3,
  firstCall: 5,
  move: 6,
  secondCall: 7,
  outer: 8,
};

/** @type {Record<string, (left: number, right: number) => boolean>} */
export const COMPARISONS = {
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/**
 * A run stops early at an illegal move, or at a call for no disks that would call again.
 * @param {string[]} filling The text in each blank, in the order of reading.
 * @param {Place} start
 * @returns {Run}
 */
export function trace([comparison, bound, ...words], start) {
  const given = /** @type {("source" | "target" | "spare")[]} */ (words);
  /** @type {Run} */
  const run = { calls: [], steps: [] };
  let place = start;
  let moves = 0;
  let hasStopped = false;

  /** @type {(line: number, happening: Happening) => unknown} */
  const record = (line, happening) => run.steps.push({ ...happening, line, place, moves });

  /** @param {Call} call */
  const body = (call) => {
    const { n } = call;
    const isBase = COMPARISONS[comparison](n, Number(bound));
    const test = `${n} ${comparison} ${bound}`;
    hasStopped = n === 0 && !isBase;
    record(LINE.test, { event: hasStopped ? "too-deep" : "test", call, test, isBase });
    if (isBase) return moveDisk(LINE.onlyMove, call, 1, [call.source, call.target]);
    const pegs = given.map((role) => call[role]);
    makeCall(LINE.firstCall, call, n - 1, pegs.slice(0, 3));
    moveDisk(LINE.move, call, n, pegs.slice(3, 5));
    makeCall(LINE.secondCall, call, n - 1, pegs.slice(5));
  };

  /** @type {(line: number, caller: Call | undefined, n: number, pegs: number[]) => void} */
  const makeCall = (line, caller, n, [source, target, spare]) => {
    if (hasStopped) return;
    const callee = { n, source, target, spare, caller, line, begin: run.steps.length + 1, end: 0 };
    run.calls.push(callee);
    record(line, { event: "call", call: caller, callee });
    record(LINE.head, { event: "enter", call: callee });
    body(callee);
    if (!hasStopped) record(line, { event: "resume", call: caller, callee });
    callee.end = run.steps.length - 1;
  };

  /** @type {(line: number, call: Call, disk: number, pegs: number[]) => void} */
  const moveDisk = (line, call, disk, [from, to]) => {
    if (hasStopped) return;
    const move = { disk, from, to };
    const outcome = tryMove(place, move);
    if (typeof outcome === "string") {
      hasStopped = true;
      record(line, { event: "illegal", call, move, reason: outcome });
      return;
    }
    place = outcome;
    moves += 1;
    record(line, { event: "move", call, move });
  };

  makeCall(LINE.outer, undefined, heightOf(start), outerPegs);
  return run;
}

/**
 * The run of a function that still has blanks. It has only the step that every run begins with.
 * @returns {Run}
 */
export function unstarted() {
  const [source, target, spare] = outerPegs;
  const n = heightOf(startPlace);
  const callee = { n, source, target, spare, line: LINE.outer, begin: 0, end: 0 };
  const step = { line: LINE.outer, place: startPlace, moves: 0 };
  return { calls: [callee], steps: [{ event: "call", callee, ...step }] };
}

/**
 * The calls that have begun and not yet returned, from the outermost.
 * @param {Call} [running]
 * @returns {Call[]}
 */
export function stackOf(running) {
  return running ? [...stackOf(running.caller), running] : [];
}

/**
 * The call that a step is about: the one that it is making, or else the one that is running.
 * @param {Step} step
 */
export function subjectOf(step) {
  return step.event === "call" ? step.callee : step.call;
}
