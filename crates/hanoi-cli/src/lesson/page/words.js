// The sentence that says what each step is for.

/** @import { Call, Step } from "./data.js" */
import { callAt, disks, moveSteps, names, roles, steps } from "./data.js";
import { byId, html, phrase } from "./dom.js";

/**
 * @param {DocumentFragment} sentence
 * @param {boolean} isWrong
 */
export function say(sentence, isWrong = false) {
  byId("sentence").replaceChildren(sentence);
  byId("sentence").classList.toggle("wrong", isWrong);
}

/**
 * A peg's name, in the colour of its role if a call is running. The `bdi` keeps names in scripts
 * that run from right to left from changing places with their neighbours.
 * @param {number} peg
 * @param {Call} [call]
 */
export function pegName(peg, call) {
  return html("b", { class: roleOf(peg, call) }, html("bdi", {}, names[peg]));
}

/**
 * @param {number} peg
 * @param {Call} [call]
 */
export function roleOf(peg, call) {
  return roles.find((role) => call?.[role] === peg) ?? "";
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} n */
function towerOf(n) {
  return ["disk 1", "disks 1 and 2"][n - 1] ?? `disks 1 to ${n}`;
}

/** @param {Step} step */
export function narrate(step) {
  const [call, callee] = [callAt(step.call), callAt(step.callee)];
  if (!call) return step.event === "call" ? opening() : closing();
  const { n } = call;
  const [source, target, spare] = roles.map((role) => pegName(call[role], call));
  const smaller = towerOf(n - 1);
  const isFirstHalf = callee?.target === call.spare;

  switch (step.event) {
    case "enter":
      return n < disks.length
        ? phrase`A new call, with its own n and its own roles for the pegs, has one job: move ${towerOf(n)} from ${source} to ${target}. To this call, a grey disk is just floor.`
        : phrase`The call goes on the stack with one job: move ${towerOf(n)} from ${source} to ${target}, with ${spare} as the spare peg. The dashes show where the job ends.`;
    case "test":
      return n === 1
        ? phrase`One disk needs no plan. This is the base case, where the recursion stops.`
        : phrase`${n} disks cannot move at once, so split the job in three: clear the way for disk ${n}, move it, and put the rest back on top.`;
    case "move":
      return n === 1
        ? phrase`Disk 1 is the smallest, so it is always free to go: it moves from ${source} to ${target}, and this call is done.`
        : phrase`Second, with the way clear, disk ${n} goes from ${source} to ${target}. It is the only move that this call makes itself.`;
    case "call":
      return isFirstHalf
        ? phrase`First, disk ${n} cannot reach ${target} until ${smaller} ${n === 2 ? "is" : "are"} out of the way on ${spare}. That is the same puzzle with one disk fewer, so hand it to a new call.`
        : phrase`Third, ${smaller} must go from ${spare} onto disk ${n} on ${target}. That is the smaller puzzle again, so hand it to another call.`;
    case "resume":
      return isFirstHalf
        ? phrase`That call has put ${smaller} on ${spare} and left the stack. The call for ${n} disks goes on where it waited, with its own pegs as they were.`
        : phrase`That call has returned too, so this one has done its job: ${towerOf(n)} stand on ${target}, after ${sum(call)} moves.`;
  }
}

function opening() {
  return disks.length === 1
    ? phrase`With one disk there is little to do, but every larger tower comes down to this case. Press “Line ›” to follow the call.`
    : phrase`The idea: if you can move ${counted(disks.length - 1, "disk")}, you can move ${disks.length}. Press “Line ›” to see the function hand that smaller job to itself.`;
}

function closing() {
  const [power, count] = [html("sup", {}, `${disks.length}`), counted(moveSteps.length, "move")];
  return phrase`The stack is empty and the puzzle is solved, in 2${power} − 1 = ${count}. No way is shorter: the reason is further down this page.`;
}

/**
 * A call's moves as those of its three parts: `3 + 1 + 3 = 7`.
 * @param {Call} call
 */
function sum(call) {
  const total = steps[call.end].moves - steps[call.begin].moves;
  return [(total - 1) / 2, "+ 1 +", (total - 1) / 2, "=", total]
    .join(" ")
    .replaceAll(" ", "\u00a0");
}
