// The graph of positions, with the way taken so far.

/** @import { Place } from "./data.js" */
/** @import { Call } from "./trace.js" */
import { disksOf, heightOf, locate, placesLike, tags } from "./data.js";
import { byId, set, svg } from "./dom.js";
import { counted } from "./words.js";

const SIDE = 260;

const region = svg("polygon", { class: "region" });
const trail = svg("polyline", { class: "trail" });
const marker = svg("circle", { class: "here", r: 8 });

/** @type {Place | undefined} The start of the tower whose positions are drawn. */
let plotted;

set(byId("graph"), { viewBox: `-30 -32 ${SIDE + 60} ${SIDE * 0.866 + 64}` });

/** @param {Place} start */
function plotGraph(start) {
  plotted = start;
  const places = placesLike(start);
  const radius = Math.min(4, 60 / lastRowOf(start));
  byId("graph").replaceChildren(
    region,
    svg("path", { d: places.flatMap(linesFrom).join("") }),
    ...places.map((place) => svg("circle", { ...dotOf(place), r: radius })),
    ...cornersAround(start, heightOf(start)).map(cornerLabel),
    trail,
    marker,
  );
}

/**
 * @param {Place[]} way The places visited, up to the present one.
 * @param {Call} [call] The running call. It never leaves the small triangle that is shaded.
 */
export function drawGraph(way, call) {
  if (way[0] !== plotted) plotGraph(way[0]);
  const here = way[way.length - 1];
  set(region, { points: call ? cornersAround(here, call.n).map(pointOf).join(" ") : "" });
  set(trail, { points: way.map(pointOf).join(" ") });
  set(marker, dotOf(here));
  const state = `This one is ${counted(here.toGo, "move")} from the goal.`;
  const count = placesLike(here).length;
  set(byId("graph"), { "aria-label": `A triangle of ${count} positions. ${state}` });
}

/** @param {Place} place */
function lastRowOf(place) {
  return 2 ** heightOf(place) - 1;
}

/** @param {Place} place */
function dotOf(place) {
  const [column, row] = place.point;
  const rows = lastRowOf(place);
  return { cx: (SIDE * column) / rows / 2, cy: (SIDE * 0.866 * row) / rows };
}

/** @param {Place} place */
function pointOf(place) {
  const { cx, cy } = dotOf(place);
  return `${cx},${cy}`;
}

/** @param {Place} place */
function linesFrom(place) {
  const reached = place.tries.flat(2).filter((outcome) => outcome >= 0);
  return reached.map((next) => `M${pointOf(place)}L${pointOf(placesLike(place)[next])}`);
}

/**
 * The three places where the `n` smallest disks are on one peg, and the others are as `here`.
 * @param {Place} here
 * @param {number} n
 */
function cornersAround(here, n) {
  return placesLike(here).filter((place) =>
    disksOf(here).every((disk) => {
      const model = disk <= n ? locate(place, 1) : locate(here, disk);
      return locate(place, disk).peg === model.peg;
    }),
  );
}

/** @param {Place} corner */
function cornerLabel(corner) {
  const label = svg("text", { "font-size": 17 }, `all on ${tags[locate(corner, 1).peg]}`);
  const { cx, cy } = dotOf(corner);
  if (cy === 0) return set(label, { x: cx, y: -20 });
  // The lower two grow inwards from the edges, so that neither is cut off.
  if (cx === 0) return set(label, { x: -26, y: cy + 21, style: "text-anchor: start" });
  return set(label, { x: SIDE + 26, y: cy + 21, style: "text-anchor: end" });
}
