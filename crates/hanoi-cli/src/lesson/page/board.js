// The board, on which the disks travel from each place shown to the next.

/** @import { Place } from "./data.js" */
/** @import { Call } from "./trace.js" */
import { disksOf, fullNames, goalPeg, heightOf, locate, paint } from "./data.js";
import { byId, clamp, html, set } from "./dom.js";
import { rolesOf } from "./words.js";

/** @typedef {{peg: number, level: number, isCarried?: boolean}} Spot */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const poles = fullNames.map((_, peg) => html("div", { class: "pole", style: `--peg: ${peg}` }));
const goalSign = html("div", { id: "goal-sign", style: `--peg: ${goalPeg}` }, "goal");
const outlines = html("div", {});

/** @type {HTMLElement[]} The disks, from the smallest. */
let pieces = [];
/** @type {Spot[]} Where each of them is. */
let spots = [];

const longestName = Math.max(...fullNames.map((name) => [...name].length));
byId("lesson").style.setProperty("--letters", `${longestName}`);

/** @param {Place} place */
function buildBoard(place) {
  clearBoard();
  pieces = disksOf(place).map((disk) => html("div", { class: "disk" }, `${disk}`));
  byId("lesson").style.setProperty("--disks", `${pieces.length}`);
  byId("disks").replaceChildren(...poles, goalSign, outlines, ...pieces);
}

/** The level at which a disk clears the poles. */
function airLevel() {
  return Math.max(pieces.length, 2) + 0.7;
}

/** Makes the next place appear at once, since no move leads to it from the one shown. */
export function clearBoard() {
  spots = [];
}

/**
 * @param {Place} place
 * @param {object} details
 * @param {Call} [details.call] The running call. It gives the pegs their roles.
 * @param {{place: Place, disks: number[]}} [details.aim] Disks to outline where they must go.
 * @param {number} [details.lifted] The disk in the player's hand.
 * @param {number} [details.duration] How long the disks travel, in milliseconds.
 */
export function drawBoard(place, { call, aim, lifted, duration = 450 }) {
  if (pieces.length !== heightOf(place)) buildBoard(place);
  const before = spots;
  spots = disksOf(place).map((disk) => locate(place, disk));
  if (lifted) spots[lifted - 1].level = airLevel();
  pieces.forEach((piece, index) => {
    set(piece, { style: placing(index + 1, spots[index]) });
    piece.classList.toggle("idle", index >= (call?.n ?? pieces.length));
  });
  if (JSON.stringify(spots) !== JSON.stringify(before)) flyFrom(before, duration);

  const outline = (/** @type {number} */ disk) =>
    html("div", { class: "outline", style: placing(disk, locate(aim?.place ?? place, disk)) });
  outlines.replaceChildren(...(aim?.disks.map(outline) ?? []));
  byId("labels").replaceChildren(...fullNames.map((_, peg) => pegLabel(peg, call)));
  set(byId("disks"), {
    "aria-label": fullNames.map((_, peg) => describePeg(place, peg)).join(". "),
  });
}

/**
 * Puts a disk under the pointer, or as near to it as the board allows.
 * @param {number} disk
 * @param {PointerEvent} pointer
 */
export function carryDisk(disk, { x, y }) {
  const { left, bottom, width } = byId("disks").getBoundingClientRect();
  const piece = pieces[disk - 1];
  const peg = clamp((3 * (x - left)) / width - 0.5, 0, 2);
  const level = clamp((bottom - y) / piece.offsetHeight - 0.5, 0, airLevel());
  spots[disk - 1] = { peg, level, isCarried: true };
  for (const flight of piece.getAnimations()) flight.cancel();
  set(piece, { style: `${placing(disk, { peg, level })} z-index: 1;` });
}

/**
 * Lets the disks travel to where they now are.
 * @param {Spot[]} before
 * @param {number} duration
 */
function flyFrom(before, duration) {
  // An earlier flight that outlasted a new one would show its disk where it no longer is.
  for (const flight of document.getAnimations()) flight.cancel();
  if (reducedMotion.matches) return;
  const movers = before.filter((spot, index) => spot.peg !== spots[index].peg).length;
  before.forEach((from, index) => {
    const to = spots[index];
    if (from.peg === to.peg && from.level === to.level) return;
    // A single move goes over the poles. A jump of many moves slides, so it is not taken for one.
    const isMove = movers === 1 && from.peg !== to.peg;
    const level = airLevel();
    const arc = [from, { ...from, level }, { ...to, level }, to];
    const way = isMove && !from.isCarried ? arc : [from, to];
    pieces[index].animate(way.map(keyframe), { duration: movers ? duration : 120, easing: "ease" });
  });
}

/**
 * @param {Place} place
 * @param {number} peg
 */
export function describePeg({ stacks }, peg) {
  const held = stacks[peg].length ? `${stacks[peg].join(", ")} from the bottom` : "empty";
  const part = peg === goalPeg ? ", the goal" : "";
  return `Peg ${fullNames[peg]}${part}: ${held}`;
}

/**
 * @param {number} peg
 * @param {Call} [call]
 */
function pegLabel(peg, call) {
  const held = rolesOf(peg, call);
  const name = html("b", {}, html("bdi", {}, fullNames[peg]));
  return html(
    "div",
    { class: held[0] ?? "" },
    name,
    html("span", {}, held.length < 3 ? held.join(", ") : "all three"),
  );
}

/**
 * @param {number} disk
 * @param {Spot} spot
 */
function placing(disk, { peg, level }) {
  return `${paint(disk)} --size: ${disk}; --peg: ${peg}; --level: ${level};`;
}

/** @param {Spot} spot */
function keyframe({ peg, level }) {
  return { left: `${((peg + 0.5) * 100) / 3}%`, bottom: `calc(${level} * var(--row))` };
}
