// Steps through a run of the function. One step is the present one, and every view shows it.

/** @import { Run, Step } from "./trace.js" */
import { inNewEntry } from "./address.js";
import { drawBinary } from "./binary.js";
import { drawBoard } from "./board.js";
import { disks } from "./data.js";
import { byId, enable, onClick, set } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawProgram } from "./program.js";
import { subjectOf } from "./trace.js";
import { drawTree, onPickCall, plantTree } from "./tree.js";

/**
 * @typedef {object} Showing A run, as one mode shows it.
 * @property {Run} run
 * @property {boolean} isTextbook Only the textbook's run is known before it is stepped through.
 * @property {(step: Step, index: number) => void} tell Says what the present step does.
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** How long a step is shown at speed 1, in milliseconds. */
const STEP_TIME = 2000;

const slider = /** @type {HTMLInputElement} */ (byId("slider"));

/** @type {Showing} */
let shown;
/** The index of the present step. */
let present = 0;
/** The index of the last step that is known. Nothing on the page may hint at a later one. */
let known = 0;
let gear = SPEEDS.indexOf(1);
/** @type {number | undefined} */
let timer;

/**
 * @param {Showing} showing
 * @param {number} index The step to stand at. Any that is past the end is the last.
 */
export function showRun(showing, index) {
  shown = showing;
  revealUpTo(shown.isTextbook ? lastStep() : 0);
  goTo(index);
}

export function pause() {
  clearTimeout(timer);
  timer = undefined;
  drawPlayer();
}

/**
 * The indices of the steps that move a disk.
 * @param {Run} run
 */
export function moveStops({ steps }) {
  return steps.flatMap(({ event }, index) => (event === "move" ? [index] : []));
}

function lastStep() {
  return shown.run.steps.length - 1;
}

/** @param {number} index */
function revealUpTo(index) {
  known = index;
  plantTree(shown.run, known);
}

function drawStep() {
  if (present > known) revealUpTo(present);
  const { run } = shown;
  const step = run.steps[present];
  const { call } = step;
  const job = shown.isTextbook ? subjectOf(step) : undefined;
  const aim = job && { place: run.steps[job.end].place, disks: disks.slice(0, job.n) };
  const duration = timer === undefined ? 600 : Math.min(600, STEP_TIME / SPEEDS[gear]);
  const made = run.steps.slice(0, present + 1).filter((each) => each.event === "move");

  drawBoard(step.place, { call, aim, duration });
  drawProgram(run, step);
  drawTree(step);
  drawBinary(step.moves, made.at(-1)?.move);
  drawGraph([run.steps[0].place, ...made.map(({ place }) => place)], call);
  shown.tell(step, present);
  drawProgress(step);
  for (const id of ["first", "previous-move", "previous-line"]) enable(id, present > 0);
  for (const id of ["last", "next-move", "next-line", "finish"]) enable(id, present < lastStep());
  enable("play", lastStep() > 0);
}

/** @param {Step} step */
function drawProgress(step) {
  const isEndKnown = known > 0 && known === lastStep();
  const total = isEndKnown ? ` of ${shown.run.steps[known].moves}` : "";
  const count = `Move ${step.moves}${total}`;
  byId("count").textContent = count;
  slider.disabled = !isEndKnown;
  set(slider, { max: isEndKnown ? known : 0, "aria-valuetext": `${count}, line ${step.line}` });
  slider.valueAsNumber = present;
}

function play() {
  clearTimeout(timer);
  timer = setTimeout(advance, STEP_TIME / SPEEDS[gear]);
  drawPlayer();
}

/** Plays on by a step, or from the start once the end is reached. */
function advance() {
  present = present < lastStep() ? present + 1 : 0;
  if (present < lastStep()) play();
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
  present = Math.min(index, lastStep());
  drawStep();
}

/**
 * Goes far, and leaves the way back in the browser's history.
 * @param {number} index
 */
function leapTo(index) {
  inNewEntry(() => goTo(index));
}

onClick({
  first: () => leapTo(0),
  "previous-move": () =>
    goTo(
      moveStops(shown.run)
        .filter((stop) => stop < present)
        .pop() ?? 0,
    ),
  "previous-line": () => goTo(present - 1),
  "next-line": () => goTo(present + 1),
  "next-move": () => goTo(moveStops(shown.run).find((stop) => stop > present) ?? lastStep()),
  last: () => leapTo(lastStep()),
  finish: () => goTo(subjectOf(shown.run.steps[present])?.end ?? lastStep()),
  play: () => (timer === undefined ? advance() : pause()),
  slower: () => shiftGear(-1),
  faster: () => shiftGear(1),
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
onPickCall((call) => goTo(call.begin));
shiftGear(0);
