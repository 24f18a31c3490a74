// Watching the recursion: one step of the trace is the present one, and every view shows it.

import { drawBinary } from "./binary.js";
import { drawBoard } from "./board.js";
import { callAt, disks, moveSteps, places, steps } from "./data.js";
import { byId, enable, onClick, set } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawProgram } from "./program.js";
import { drawTree, onPickCall } from "./tree.js";
import { narrate, say } from "./words.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** How long a step is shown at speed 1, in milliseconds. */
const STEP_TIME = 2000;
const LAST = steps.length - 1;

const slider = /** @type {HTMLInputElement} */ (set(byId("slider"), { max: LAST }));
const moveStops = moveSteps.map((step) => steps.indexOf(step));

let present = 0;
let gear = SPEEDS.indexOf(1);
/** @type {number | undefined} */
let timer;

export function drawStep() {
  const step = steps[present];
  const call = callAt(step.call);
  const job = step.event === "call" ? callAt(step.callee) : call;
  const aim = job && { place: places[steps[job.end].place], disks: disks.slice(0, job.n) };
  const duration = timer === undefined ? 600 : Math.min(600, STEP_TIME / SPEEDS[gear]);
  const way = [steps[0], ...moveSteps.slice(0, step.moves)].map(({ place }) => places[place]);

  drawBoard(places[step.place], { call, aim, duration });
  drawProgram(step);
  drawTree(step);
  drawBinary(step);
  drawGraph(way, call);
  say(narrate(step));

  const count = `Move ${step.moves} of ${moveSteps.length}`;
  byId("count").textContent = count;
  slider.valueAsNumber = present;
  set(slider, { "aria-valuetext": `${count}, line ${step.line}` });
  for (const id of ["first", "previous-move", "previous-line"]) enable(id, present > 0);
  for (const id of ["last", "next-move", "next-line", "finish"]) enable(id, present < LAST);
}

export function pause() {
  clearTimeout(timer);
  timer = undefined;
  drawPlayer();
}

function play() {
  clearTimeout(timer);
  timer = setTimeout(advance, STEP_TIME / SPEEDS[gear]);
  drawPlayer();
}

/** Plays on by a step, or from the start once the end is reached. */
function advance() {
  present = present < LAST ? present + 1 : 0;
  if (present < LAST) play();
  else pause();
  drawStep();
}

function drawPlayer() {
  byId("play-label").textContent = timer === undefined ? "Play" : "Pause";
  // A screen reader cannot keep up with playing, so it is told only of steps taken by hand.
  set(byId("sentence"), { "aria-live": timer === undefined ? "polite" : "off" });
}

/** @param {number} change */
function shiftGear(change) {
  gear += change;
  byId("speed").textContent = `${SPEEDS[gear]}×`;
  enable("slower", gear > 0);
  enable("faster", gear < SPEEDS.length - 1);
  if (timer !== undefined) play();
}

/** @param {number} index */
function goTo(index) {
  pause();
  present = index;
  drawStep();
}

onClick({
  first: () => goTo(0),
  "previous-move": () => goTo(moveStops.filter((stop) => stop < present).pop() ?? 0),
  "previous-line": () => goTo(present - 1),
  "next-line": () => goTo(present + 1),
  "next-move": () => goTo(moveStops.find((stop) => stop > present) ?? LAST),
  last: () => goTo(LAST),
  finish: () => goTo(callAt(steps[present].call)?.end ?? LAST),
  play: () => (timer === undefined ? advance() : pause()),
  slower: () => shiftGear(-1),
  faster: () => shiftGear(1),
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
onPickCall((call) => goTo(call.begin));
shiftGear(0);
