// What the program has worked out. Pegs are known by their indices.

import { byId } from "./dom.js";

/**
 * @typedef {object} Place A position of the disks.
 * @property {number[][]} stacks Each peg's disks, from the bottom.
 * @property {[number, number]} point The column and the row in the triangle of positions.
 * @property {number[][][]} tries For each disk, from each peg to each peg: the index of the place
 *   reached or, counted from -1 downwards, of the reason why the move is illegal.
 * @property {number} toGo The fewest moves from here to the goal.
 * @property {[number, number][]} hint Disks with the pegs that they must reach. Each waits for the
 *   next, and the last is the best move.
 */

/** @typedef {{disk: number, from: number, to: number}} Move */

/**
 * @typedef {object} Lesson
 * @property {string[]} fullNames
 * @property {string[]} names The names, short enough for a sentence.
 * @property {string[]} tags The names, short enough for a table, a tree or a line of code.
 * @property {number[]} outerPegs The source, the target and the spare of the outermost call.
 * @property {string[]} colours
 * @property {Place[]} places
 * @property {string[]} reasons They call the pegs `peg0` to `peg2`.
 */

/** @type {Lesson} */
export const { fullNames, names, tags, outerPegs, colours, places, reasons } = JSON.parse(
  byId("data").textContent ?? "",
);

export const [startPlace] = places;
export const [, goalPeg] = outerPegs;

/** The numbers of the disks, from the smallest. */
export const disks = colours.map((_, index) => index + 1);

/**
 * The place that a move leads to, or the reason why it is illegal.
 * @param {Place} place
 * @param {Move} move
 */
export function tryMove({ tries }, { disk, from, to }) {
  const outcome = tries[disk - 1][from][to];
  return outcome < 0 ? reasons[-1 - outcome] : places[outcome];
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
 * The style that gives an element a disk's colour. A call for no disks has none.
 * @param {number} disk
 */
export function paint(disk) {
  return `--colour: ${colours[disk - 1] ?? "#ccc"};`;
}
