// Trying it yourself: a walk over the places, by the moves that each one allows.

/** @import { Place } from "./data.js" */
import { describePeg, drawBoard } from "./board.js";
import { locate, outerCall, places } from "./data.js";
import { all, byId, enable, onClick, phrase, set } from "./dom.js";
import { drawGraph } from "./graph.js";
import { counted, pegName, say } from "./words.js";

const [startPlace] = places;
export const pegButtons = all("#pegs button");

/** The places visited, up to the present one. */
let visited = [startPlace];
/** @type {number | undefined} The peg whose top disk is in the player's hand. */
let hand;
let hadHint = false;

export function resumeGame() {
  hand = undefined;
  const goal = pegName(outerCall.target);
  const invitation = phrase`Bring the tower to ${goal}. Click or tap a peg to lift its top disk, and then another to put it down.`;
  drawGame(standing().toGo === 0 ? verdict() : invitation);
}

export function putBack() {
  if (hand !== undefined) choosePeg(hand);
}

function standing() {
  return visited[visited.length - 1];
}

/** @param {number} peg */
function topOf(peg) {
  return standing().stacks[peg].at(-1);
}

/**
 * @param {DocumentFragment} sentence
 * @param {{isWrong?: boolean, aim?: {place: Place, disks: number[]}}} details
 */
function drawGame(sentence, { isWrong, aim } = {}) {
  const place = standing();
  drawBoard(place, { aim, lifted: hand === undefined ? undefined : topOf(hand), duration: 350 });
  drawGraph(visited);
  say(sentence, isWrong);
  pegButtons.forEach((button, peg) =>
    set(button, { "aria-label": describePeg(place, peg), "aria-pressed": peg === hand }),
  );
  byId("made").textContent = `${visited.length - 1}`;
  byId("to-go").textContent = `${place.toGo}`;
  byId("optimum").textContent = `${startPlace.toGo}`;
  enable("undo", visited.length > 1 || hand !== undefined);
  enable("hint", place.toGo > 0);
}

/** @param {number} peg */
function choosePeg(peg) {
  if (hand !== undefined) return drop(hand, peg);
  const disk = topOf(peg);
  if (!disk) return drawGame(phrase`${pegName(peg)} has no disk to lift.`, { isWrong: true });
  hand = peg;
  drawGame(phrase`Disk ${disk} is in your hand. Choose a peg for it.`);
}

/**
 * @param {number} from
 * @param {number} to
 */
function drop(from, to) {
  const [before, disk = 0] = [standing(), topOf(from)];
  const outcome = before.tries[from][to];
  if (typeof outcome === "string") {
    const refusal = phrase`Not there: ${outcome}, which is smaller. Choose another peg, or ${pegName(from)} to put it back.`;
    return drawGame(refusal, { isWrong: true });
  }
  hand = undefined;
  if (outcome === null) return drawGame(phrase`Disk ${disk} is back on ${pegName(from)}.`);
  visited.push(places[outcome]);
  if (standing().toGo === 0) return drawGame(verdict());
  const remark =
    standing().toGo < before.toGo ? "" : " That is legal, but it brings you no nearer.";
  drawGame(phrase`Disk ${disk} went from ${pegName(from)} to ${pegName(to)}.${remark}`);
}

function verdict() {
  const [made, fewest] = [visited.length - 1, startPlace.toGo];
  const solved = `Solved in ${counted(made, "move")}`;
  if (made > fewest) return phrase`${solved}. It can be done in ${fewest}: will you try again?`;
  return hadHint
    ? phrase`${solved}, the fewest possible. Can you do it without a hint?`
    : phrase`Perfect! ${solved}, the fewest possible, with no hint.`;
}

/** Reasons from the largest disk that must move down to the one that can, as the recursion does. */
function giveHint() {
  hand = undefined;
  hadHint = true;
  const place = standing();
  const reasons = place.hint.map(([disk, peg], index) => {
    if (index === 0) return phrase`Disk ${disk} must reach ${pegName(peg)}`;
    return index === 1
      ? phrase`, so disk ${disk} must get out of the way to ${pegName(peg)}`
      : phrase`, so disk ${disk} to ${pegName(peg)}`;
  });
  const [disk, to] = place.hint[place.hint.length - 1];
  const from = locate(place, disk).peg;
  const sentence = new DocumentFragment();
  sentence.append(...reasons, phrase`. Move disk ${disk} from ${pegName(from)} to ${pegName(to)}.`);
  drawGame(sentence, { aim: { place: places[Number(place.tries[from][to])], disks: [disk] } });
}

function undo() {
  if (hand !== undefined) return putBack();
  visited.pop();
  drawGame(phrase`Move ${visited.length} is undone.`);
}

function restart() {
  visited = [startPlace];
  hadHint = false;
  resumeGame();
}

onClick({ restart, undo, hint: giveHint });
pegButtons.forEach((button, peg) => button.addEventListener("click", () => choosePeg(peg)));
