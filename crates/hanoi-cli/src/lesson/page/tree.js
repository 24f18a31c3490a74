// The tree of calls. A call's first call is below it to the left, and its second to the right, so
// the moves are made from left to right.

/** @import { Call, Run, Step } from "./trace.js" */
import { names, paint, tags } from "./data.js";
import { byId, clamp, set, svg } from "./dom.js";
import { LINE, stackOf } from "./trace.js";
import { counted } from "./words.js";

const FONT_SIZE = 15;
const tree = byId("tree");

/** The width of a box that holds any call's pegs. */
const LABEL_WIDTH =
  14 +
  Math.max(...tags.flatMap((_, from) => tags.map((__, to) => textWidth(labelOf(8, from, to)))));

/** @type {{call: Call, line: Element, box: Element, moved: number}[]} */
let branches = [];
/** @type {Call} The running call, or else the outermost. */
let chosen;

/**
 * @param {Run} run
 * @param {number} known The index of the last step whose call may be shown.
 */
export function plantTree(run, known) {
  const calls = run.calls.filter(({ begin }) => begin <= known + 1);
  const height = calls[0].n;
  const levels = calls.some(({ n }) => n === 0) ? height + 1 : height;
  const levelHeight = Math.min(48, 190 / levels);
  const treeWidth = clamp((LABEL_WIDTH + 8) * 2 ** (height - 1), 432, 680);
  /** @param {Call} call */
  const centreOf = (call) => ({
    x: treeWidth * shareOf(call),
    y: levelHeight * (levelOf(call) + 0.5),
  });

  branches = calls.map((call, index) => {
    const from = centreOf(call.caller ?? call);
    const to = centreOf(call);
    const line = svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    const room = treeWidth / 2 ** levelOf(call) - 3;
    const box = callBox(call, room, Math.min(28, levelHeight - 7));
    set(box, { id: `call-${index}`, transform: `translate(${to.x} ${to.y})` });
    const ownMove = run.steps.find((step) => step.event === "move" && step.call === call);
    return { call, line, box, moved: ownMove?.moves ?? Infinity };
  });
  set(tree, { viewBox: `0 0 ${treeWidth} ${levelHeight * levels}` });
  tree.replaceChildren(...branches.map(({ line }) => line), ...branches.map(({ box }) => box));
}

/** @param {Step} step */
export function drawTree(step) {
  const stack = stackOf(step.call);
  chosen = step.call ?? branches[0].call;
  for (const { call, line, box, moved } of branches) {
    line.classList.toggle("open", stack.includes(call));
    box.classList.toggle("open", stack.includes(call));
    box.classList.toggle("moved", moved <= step.moves);
    set(box, { "aria-selected": call === chosen });
    if (call === chosen) set(tree, { "aria-activedescendant": box.id });
  }
}

/**
 * A click picks a call, and so do the arrow keys while the tree has the focus.
 * @param {(call: Call) => void} pick
 */
export function onPickCall(pick) {
  tree.addEventListener("click", ({ target }) => {
    const branch = branches.find(({ box }) => box.contains(/** @type {Node} */ (target)));
    if (branch) pick(branch.call);
  });
  tree.addEventListener("keydown", (event) => {
    const calls = branches.map(({ call }) => call);
    const level = calls.filter(({ n }) => n === chosen.n);
    /** @type {Record<string, Call | undefined>} */
    const neighbours = {
      ArrowUp: chosen.caller,
      ArrowDown: calls.find(({ caller }) => caller === chosen),
      ArrowLeft: level[level.indexOf(chosen) - 1],
      ArrowRight: level[level.indexOf(chosen) + 1],
      Enter: chosen,
    };
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (!isPlain || !(event.key in neighbours)) return;
    event.preventDefault();
    pick(neighbours[event.key] ?? chosen);
  });
}

/**
 * How far across the tree a call stands, from 0 to 1.
 * @param {Call} call
 * @returns {number}
 */
function shareOf(call) {
  if (!call.caller) return 0.5;
  const side = call.line === LINE.firstCall ? -1 : 1;
  return shareOf(call.caller) + side / 2 ** (levelOf(call) + 1);
}

/**
 * How many calls wait for this one.
 * @param {Call} call
 */
function levelOf(call) {
  return stackOf(call.caller).length;
}

/**
 * A box with the call's disks and, where they fit, its pegs.
 * @param {Call} call
 * @param {number} room The most width that it may take.
 * @param {number} height
 */
function callBox(call, room, height) {
  const { n, source, target } = call;
  const hasRoom = LABEL_WIDTH <= room;
  const label = hasRoom ? labelOf(n, source, target) : `${n}`;
  const width = hasRoom ? LABEL_WIDTH : Math.min(26, room);
  return svg(
    "g",
    { role: "treeitem", "aria-level": levelOf(call) + 1, style: paint(n) },
    svg("title", {}, `${counted(n, "disk")} from ${names[source]} to ${names[target]}`),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 7 }),
    svg("text", { "font-size": Math.min(FONT_SIZE, 1.1 * width) }, label),
  );
}

/** @type {(n: number, source: number, target: number) => string} */
function labelOf(n, source, target) {
  // The mark after a name keeps the arrow's direction in scripts that run from right to left.
  return `${n}: ${tags[source]}\u200e→${tags[target]}`;
}

/**
 * A canvas can measure text even while the tree is hidden.
 * @param {string} text
 */
function textWidth(text) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  pen.font = `${FONT_SIZE}px ${getComputedStyle(tree).fontFamily}`;
  return pen.measureText(text).width;
}
