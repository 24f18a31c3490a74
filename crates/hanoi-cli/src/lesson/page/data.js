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
 * @property {number} height The number of disks in the lesson's own tower.
 * @property {number} trialHeight The number that a student's function must solve as well.
 * @property {Record<number, Place[]>} towers The places of those two towers, by their heights.
 * @property {string[]} reasons They call the pegs `peg0` to `peg2`.
 */

/** @type {Lesson} */
const lesson = JSON.parse(byId("data").textContent ?? "");

export const { fullNames, names, tags, outerPegs } = lesson;
export const [, goalPeg] = outerPegs;
export const [startPlace] = lesson.towers[lesson.height];
export const [trialPlace] = lesson.towers[lesson.trialHeight];

/** The disks of the lesson's own tower. */
export const disks = disksOf(startPlace);

/** @param {Place} place */
export function heightOf(place) {
  return place.tries.length;
}

/**
 * The numbers of a place's disks, from the smallest.
 * @param {Place} place
 */
export function disksOf(place) {
  return place.tries.map((_, index) => index + 1);
}

/**
 * All places that have the same disks as this one.
 * @param {Place} place
 */
export function placesLike(place) {
  return lesson.towers[heightOf(place)];
}

/**
 * The place that a move leads to, or the reason why it is illegal.
 * @param {Place} place
 * @param {Move} move
 */
export function tryMove(place, { disk, from, to }) {
  const outcome = place.tries[disk - 1][from][to];
  return outcome < 0 ? lesson.reasons[-1 - outcome] : placesLike(place)[outcome];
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
  return `--colour: ${lesson.colours[disk - 1] ?? "#ccc"};`;
}
