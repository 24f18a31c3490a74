// Watching the recursion: the textbook's function, with a sentence on what each step is for.

/** @import { Call, Step } from "./trace.js" */
import { countIn, remember } from "./address.js";
import { disks, startPlace } from "./data.js";
import { all, html, phrase } from "./dom.js";
import { moveStops, showRun } from "./player.js";
import { LINE, trace } from "./trace.js";
import { counted, pegName, ROLES, say, towerOf } from "./words.js";

const textbookWords = all("[data-blank]").map((word) => word.textContent ?? "");
const textbook = trace(textbookWords, startPlace);

/** For each number of moves, the first step at which they have been made. */
const stops = [0, ...moveStops(textbook)];

export const watchMode = {
  fields: ["move", "lines"],
  /** @param {URLSearchParams} link */
  show(link) {
    const stop = stops[Math.min(countIn(link, "move"), stops.length - 1)];
    showRun({ run: textbook, isTextbook: true, tell: explain }, stop + countIn(link, "lines"));
  },
};

/**
 * @param {Step} step
 * @param {number} index
 */
function explain(step, index) {
  say(narrate(step));
  remember({ move: step.moves, lines: index - stops[step.moves] });
}

/** @param {Step} step */
function narrate({ event, call, line }) {
  if (!call) return event === "call" ? opening() : closing();
  const { n } = call;
  const [source, target, spare] = ROLES.map((role) => pegName(call[role], call));
  const smaller = towerOf(n - 1);
  const isFirstHalf = line === LINE.firstCall;

  switch (event) {
    case "enter":
      return n < disks.length
        ? phrase`A new call, with its own n and its own roles for the pegs, has one job: move ${towerOf(n)} from ${source} to ${target}. To this call, a grey disk is just floor.`
        : phrase`The call goes on the stack with one job: move ${towerOf(n)} from ${source} to ${target}, with ${spare} as the spare peg. The dashes show where the job ends.`;
    case "test":
      return n === 1
        ? phrase`One disk needs no plan. This is the base case, where the recursion stops.`
        : phrase`${n} disks cannot move at once, so split the job in three: clear the way for disk ${n}, move it, and put the rest back on top.`;
    case "call":
      return isFirstHalf
        ? phrase`First, disk ${n} cannot reach ${target} until ${smaller} ${n === 2 ? "is" : "are"} out of the way on ${spare}. That is the same puzzle with one disk fewer, so hand it to a new call.`
        : phrase`Third, ${smaller} must go from ${spare} onto disk ${n} on ${target}. That is the smaller puzzle again, so hand it to another call.`;
    case "resume":
      return isFirstHalf
        ? phrase`That call has put ${smaller} on ${spare} and left the stack. The call for ${n} disks goes on where it waited, with its own pegs as they were.`
        : phrase`That call has returned too, so this one has done its job: ${towerOf(n)} stand on ${target}, after ${sum(call)} moves.`;
    default:
      return n === 1
        ? phrase`Disk 1 is the smallest, so it is always free to go: it moves from ${source} to ${target}, and this call is done.`
        : phrase`Second, with the way clear, disk ${n} goes from ${source} to ${target}. It is the only move that this call makes itself.`;
  }
}

function opening() {
  return disks.length === 1
    ? phrase`With one disk there is little to do, but every larger tower comes down to this case. Press “Line ›” to follow the call.`
    : phrase`The idea: if you can move ${counted(disks.length - 1, "disk")}, you can move ${disks.length}. Press “Line ›” to see the function hand that smaller job to itself.`;
}

function closing() {
  const power = html("sup", {}, `${disks.length}`);
  const count = counted(startPlace.toGo, "move");
  return phrase`The stack is empty and the puzzle is solved, in 2${power} − 1 = ${count}. No way is shorter: “Why it works” has the reason.`;
}

/**
 * A call's moves as those of its three parts: `3 + 1 + 3 = 7`.
 * @param {Call} call
 */
function sum(call) {
  const total = textbook.steps[call.end].moves - textbook.steps[call.begin].moves;
  return [(total - 1) / 2, "+ 1 +", (total - 1) / 2, "=", total]
    .join(" ")
    .replaceAll(" ", "\u00a0");
}
