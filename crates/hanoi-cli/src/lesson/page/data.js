// What the program has worked out. Pegs, places, calls and steps are known by their indices.

import { byId } from "./dom.js";

/**
 * @typedef {object} Place A position of the disks.
 * @property {number[][]} stacks Each peg's disks, from the bottom.
 * @property {[number, number]} point The column and the row in the triangle of positions.
 * @property {(number | string | null)[][]} tries From each peg to each peg: the place reached, the
 *   reason why the move is illegal, or null if the pegs are the same.
 * @property {number} toGo The fewest moves from here to the goal.
 * @property {[number, number][]} hint Disks with the pegs that they must reach. Each waits for the
 *   next, and the last is the best move.
 */

/**
 * @typedef {object} Call One call of the function.
 * @property {number} n
 * @property {number} source
 * @property {number} target
 * @property {number} spare
 * @property {number | null} caller The call that waits for this one.
 * @property {number} line The line at which the caller waits.
 * @property {number} begin The step that enters the call.
 * @property {number} end The step at which the caller goes on.
 */

/**
 * @typedef {object} Step One stop in the run of the function.
 * @property {"call" | "enter" | "test" | "move" | "resume"} event
 * @property {number} line
 * @property {number | null} call The running call, unless the line is outside the function.
 * @property {number} [callee] The call that is about to begin, or has just returned.
 * @property {number} place
 * @property {number} moves How many moves have been made.
 */

/** @type {{names: string[], colours: string[], places: Place[], calls: Call[], steps: Step[]}} */
export const { names, colours, places, calls, steps } = JSON.parse(byId("data").textContent ?? "");

export const [outerCall] = calls;
export const roles = /** @type {const} */ (["source", "target", "spare"]);

/** The numbers of the disks, from the smallest. */
export const disks = colours.map((_, index) => index + 1);

/** The steps that move a disk, in order. */
export const moveSteps = steps.filter((step) => step.event === "move");

/** @param {number | null | undefined} index */
export function callAt(index) {
  return typeof index === "number" ? calls[index] : undefined;
}

/**
 * The calls that have begun and not yet returned, from the outermost.
 * @param {Step} step
 */
export function stackAt(step) {
  const stack = [];
  for (let call = callAt(step.call); call; call = callAt(call.caller)) stack.unshift(call);
  return stack;
}

/**
 * @param {Place} place
 * @param {number} disk
 */
export function locate({ stacks }, disk) {
  const peg = stacks.findIndex((stack) => stack.includes(disk));
  return { peg, level: stacks[peg].indexOf(disk) };
}

/**
 * The style that gives an element a disk's colour.
 * @param {number} disk
 */
export function paint(disk) {
  return `--colour: ${colours[disk - 1]};`;
}
