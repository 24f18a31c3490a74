// The tree of calls. Each call makes one move itself, and stands above that move's place in the
// solution, so the moves are made from left to right.

/** @import { Call, Step } from "./data.js" */
import { callAt, calls, disks, moveSteps, names, paint, stackAt } from "./data.js";
import { byId, set, svg } from "./dom.js";
import { counted } from "./words.js";

const TREE_WIDTH = Math.min(680, 54 * Math.max(calls.length + 1, 8));
const LEVEL_HEIGHT = Math.min(48, 190 / disks.length);

const branches = calls.map((call) => {
  const [from, to] = [centreOf(callAt(call.caller) ?? call), centreOf(call)];
  const line = svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  return { call, line, box: callBox(call), move: ownMove(call) };
});

set(byId("tree"), { viewBox: `0 0 ${TREE_WIDTH} ${LEVEL_HEIGHT * disks.length}` });
byId("tree").append(...branches.map(({ line }) => line), ...branches.map(({ box }) => box));

/** @param {Step} step */
export function drawTree(step) {
  const stack = stackAt(step);
  for (const { call, line, box, move } of branches) {
    line.classList.toggle("open", stack.includes(call));
    box.classList.toggle("open", stack.includes(call));
    box.classList.toggle("moved", move <= step.moves);
  }
  const state = `${stack.length} on the stack, ${step.moves} with their move made`;
  set(byId("tree"), { "aria-label": `A tree of ${counted(calls.length, "call")}: ${state}` });
}

/** @param {(call: Call) => void} action */
export function onPickCall(action) {
  for (const { call, box } of branches) box.addEventListener("click", () => action(call));
}

/** @param {Call} call */
function ownMove(call) {
  return moveSteps.findIndex((step) => callAt(step.call) === call) + 1;
}

/** @param {Call} call */
function centreOf(call) {
  const x = (TREE_WIDTH * ownMove(call)) / (calls.length + 1);
  return { x, y: LEVEL_HEIGHT * (disks.length - call.n + 0.5) };
}

/**
 * A box with the call's disks and, where they fit, its pegs.
 * @param {Call} call
 */
function callBox(call) {
  const room = TREE_WIDTH / 2 ** (disks.length - call.n) - 3;
  // The mark after a name keeps the arrow's direction in scripts that run from right to left.
  const job = `${call.n}: ${names[call.source]}\u200e→${names[call.target]}`;
  const jobWidth = 42 + 11 * (names[call.source] + names[call.target]).length;
  const [label, width] = jobWidth <= room ? [job, jobWidth] : [`${call.n}`, Math.min(26, room)];
  const [{ x, y }, height] = [centreOf(call), Math.min(28, LEVEL_HEIGHT - 7)];
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, style: paint(call.n) },
    svg("title", {}, job),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 7 }),
    svg("text", { "font-size": 15 }, label),
  );
}
