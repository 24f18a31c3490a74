// The board, on which the disks travel from each place shown to the next.

/** @import { Place } from "./data.js" */
/** @import { Call } from "./trace.js" */
import { disks, fullNames, locate, paint } from "./data.js";
import { byId, html, set } from "./dom.js";
import { rolesOf } from "./words.js";

/** @typedef {{peg: number, level: number}} Spot */

/** The level at which a disk clears the poles. */
const AIR = Math.max(disks.length, 2) + 0.7;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const outlines = html("div", {});
const pieces = disks.map((disk) => html("div", { class: "disk" }, `${disk}`));

/** @type {Spot[]} */
let spots = [];

byId("lesson").style.setProperty("--disks", `${disks.length}`);
byId("lesson").style.setProperty(
  "--letters",
  `${Math.max(...fullNames.map((name) => [...name].length))}`,
);
byId("disks").append(
  ...fullNames.map((_, peg) => html("div", { class: "pole", style: `--peg: ${peg}` })),
  outlines,
  ...pieces,
);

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
  const before = spots;
  spots = disks.map((disk) => ({ ...locate(place, disk), ...(disk === lifted && { level: AIR }) }));
  const moved = spots.filter((spot, index) => spot.peg !== before[index]?.peg);

  // An earlier flight that outlasted a new one would show its disk where it no longer is.
  if (JSON.stringify(spots) !== JSON.stringify(before)) {
    for (const flight of document.getAnimations()) flight.cancel();
  }

  pieces.forEach((piece, index) => {
    const [from = spots[index], to] = [before[index], spots[index]];
    set(piece, { style: placing(index + 1, to) });
    piece.classList.toggle("idle", index >= (call?.n ?? disks.length));
    if (reducedMotion.matches || (from.peg === to.peg && from.level === to.level)) return;
    // A single move goes over the poles. A jump of many moves slides, so it is not taken for one.
    const isMove = moved.length === 1 && from.peg !== to.peg;
    const way = isMove ? [from, { ...from, level: AIR }, { ...to, level: AIR }, to] : [from, to];
    piece.animate(way.map(keyframe), { duration: moved.length ? duration : 120, easing: "ease" });
  });

  const outline = (/** @type {number} */ disk) =>
    html("div", { class: "outline", style: placing(disk, locate(aim?.place ?? place, disk)) });
  outlines.replaceChildren(...(aim?.disks.map(outline) ?? []));
  byId("labels").replaceChildren(...fullNames.map((_, peg) => pegLabel(peg, call)));
  set(byId("disks"), {
    "aria-label": fullNames.map((_, peg) => describePeg(place, peg)).join(". "),
  });
}

/**
 * @param {Place} place
 * @param {number} peg
 */
export function describePeg({ stacks }, peg) {
  const held = stacks[peg].length ? `${stacks[peg].join(", ")} from the bottom` : "empty";
  return `Peg ${fullNames[peg]}: ${held}`;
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
