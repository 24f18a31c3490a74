// Trying it yourself: a walk over the places, by the moves that each one allows.

/** @import { Place } from "./data.js" */
import { remember } from "./address.js";
import { carryDisk, describePeg, drawBoard } from "./board.js";
import { goalPeg, locate, startPlace, tryMove } from "./data.js";
import { all, byId, enable, joined, onClick, phrase, set } from "./dom.js";
import { onDrag } from "./drag.js";
import { drawGraph } from "./graph.js";
import { isShortcut, isVisible } from "./keys.js";
import { bringBack, recall, shelfOf } from "./memory.js";
import { counted, pegName, reasonText, say } from "./words.js";

/**
 * @typedef {object} Game
 * @property {{from: number, to: number, place: Place}[]} moves Each with the place that it reached.
 * @property {boolean} wasAided Whether a hint was given, or a move taken back.
 * @property {number} [hand] The peg whose top disk is in the player's hand.
 */

const pegButtons = all("#pegs button");

/** @type {Game} */
let game;

export const tryMode = {
  fields: ["game", "aided"],
  /**
   * `game=13-12-3` is two moves, by the pegs' numbers, and then a disk lifted from the third peg.
   * It is played for as long as it is legal.
   * @param {URLSearchParams} link
   */
  show(link) {
    game = { moves: [], wasAided: link.has("aided") };
    for (const word of link.get("game")?.split("-") ?? []) {
      if (!/^[1-3]{1,2}$/.test(word)) break;
      const [from, to] = [...word].map((digit) => Number(digit) - 1);
      if (!canLift(from)) break;
      game.hand = from;
      if (to === undefined) break;
      const reason = moveTo(from, to);
      if (reason) break;
    }
    drawStanding();
  },
};

function rememberGame() {
  const words = game.moves.map(({ from, to }) => `${from + 1}${to + 1}`);
  if (game.hand !== undefined) words.push(`${game.hand + 1}`);
  remember({ game: words.join("-"), aided: game.wasAided });
}

/** A key or Back can change the mode even in the middle of a drag. */
function isShown() {
  return isVisible(pegButtons[0]);
}

function standing() {
  return game.moves.at(-1)?.place ?? startPlace;
}

function isUntouched() {
  return game.moves.length === 0 && game.hand === undefined && !game.wasAided;
}

function isWon() {
  return standing().toGo === 0;
}

/** @param {number} peg */
function canLift(peg) {
  return !isWon() && standing().stacks[peg].length > 0;
}

/** @param {number} peg One that has a disk. */
function topOf(peg) {
  const stack = standing().stacks[peg];
  return stack[stack.length - 1];
}

/**
 * Makes the move, or returns the reason why it is illegal.
 * @param {number} from
 * @param {number} to
 */
function moveTo(from, to) {
  const outcome = tryMove(standing(), { disk: topOf(from), from, to });
  if (typeof outcome === "string") return outcome;
  game.moves.push({ from, to, place: outcome });
  game.hand = undefined;
}

/**
 * @param {DocumentFragment} sentence
 * @param {{tone?: "right" | "wrong", aim?: {place: Place, disks: number[]}}} details
 */
function drawGame(sentence, { tone, aim } = {}) {
  const place = standing();
  const { moves, hand } = game;
  drawBoard(place, { aim, lifted: hand === undefined ? undefined : topOf(hand), duration: 350 });
  drawGraph([startPlace, ...moves.map((move) => move.place)]);
  say(sentence, tone);
  pegButtons.forEach((button, peg) => {
    set(button, { "aria-label": describePeg(place, peg), "aria-pressed": peg === hand });
    enable(button.id, !isWon());
  });
  byId("made").textContent = `${moves.length}`;
  byId("to-go").textContent = `${place.toGo}`;
  byId("optimum").textContent = `${startPlace.toGo}`;
  enable("restart", !isUntouched());
  enable("undo", canUndo());
  enable("hint", !isWon());
  rememberGame();
}

/** Draws the game with a sentence on how it stands, whatever led there. */
function drawStanding() {
  if (isWon()) return drawGame(verdict(), { tone: "right" });
  drawGame(
    game.hand === undefined
      ? phrase`Bring the tower to ${pegName(goalPeg)}. Drag a disk to another peg, or press one peg to lift its top disk and another to put it down.`
      : phrase`Disk ${topOf(game.hand)} is in your hand. Choose a peg for it.`,
  );
}

function verdict() {
  const made = game.moves.length;
  const fewest = startPlace.toGo;
  const solved = `Solved in ${counted(made, "move")}`;
  if (made > fewest) return phrase`${solved}. It can be done in ${fewest}: will you try again?`;
  return game.wasAided
    ? phrase`${solved}, the fewest possible, with help. Now try it with no hint and no undo.`
    : phrase`Perfect! ${solved}, the fewest possible, with no help.`;
}

/** @param {number} peg */
function choosePeg(peg) {
  if (game.hand === peg) return putBack(peg);
  if (game.hand !== undefined) return drop(game.hand, peg);
  if (!canLift(peg))
    return drawGame(phrase`${pegName(peg)} has no disk to lift.`, { tone: "wrong" });
  game.hand = peg;
  drawStanding();
}

/** @param {number} peg */
function putBack(peg) {
  game.hand = undefined;
  drawGame(phrase`Disk ${topOf(peg)} is back on ${pegName(peg)}.`);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {{isDragged?: boolean}} details A dragged disk cannot stay in the hand if it is refused.
 */
function drop(from, to, { isDragged } = {}) {
  const before = standing();
  const reason = moveTo(from, to);
  if (reason) {
    if (isDragged) game.hand = undefined;
    const advice = isDragged
      ? phrase`It is back on ${pegName(from)}.`
      : phrase`Choose another peg, or ${pegName(from)} to put it back.`;
    const refusal = phrase`Not there: ${reasonText(reason)}, which is smaller. ${advice}`;
    return drawGame(refusal, { tone: "wrong" });
  }
  if (isWon()) return drawStanding();
  const remark =
    standing().toGo < before.toGo ? "" : " That is legal, but it brings you no nearer.";
  drawGame(phrase`Disk ${topOf(to)} went from ${pegName(from)} to ${pegName(to)}.${remark}`);
}

/** Reasons from the largest disk that must move down to the one that can, as the recursion does. */
function giveHint() {
  game.hand = undefined;
  game.wasAided = true;
  const place = standing();
  const needs = place.hint.map(([disk, peg], index) => {
    if (index === 0) return phrase`Disk ${disk} must reach ${pegName(peg)}`;
    return index === 1
      ? phrase`, so disk ${disk} must get out of the way to ${pegName(peg)}`
      : phrase`, so disk ${disk} to ${pegName(peg)}`;
  });
  const [disk, to] = place.hint[place.hint.length - 1];
  const from = locate(place, disk).peg;
  const next = /** @type {Place} */ (tryMove(place, { disk, from, to }));
  const sentence = phrase`${joined(needs)}. Move disk ${disk} from ${pegName(from)} to ${pegName(to)}.`;
  drawGame(sentence, { aim: { place: next, disks: [disk] } });
}

function canUndo() {
  if (isUntouched()) return shelfOf("try").aside !== undefined;
  return game.moves.length > 0 || game.hand !== undefined;
}

function undo() {
  if (game.hand !== undefined) return putBack(game.hand);
  if (isUntouched()) {
    bringBack("try");
    return tryMode.show(new URLSearchParams(recall("try")));
  }
  game.moves.pop();
  game.wasAided = true;
  drawGame(phrase`Move ${game.moves.length + 1} is undone.`);
}

onClick({ undo, hint: giveHint });
pegButtons.forEach(({ id }, peg) => onClick({ [id]: () => choosePeg(peg) }));
onDrag({
  grab(peg) {
    if (!isShown() || !canLift(peg)) return;
    game.hand = peg;
    drawStanding();
  },
  carry(pointer) {
    if (isShown() && game.hand !== undefined) carryDisk(topOf(game.hand), pointer);
  },
  release(peg) {
    if (!isShown() || game.hand === undefined) return;
    if (peg === undefined || peg === game.hand) putBack(game.hand);
    else drop(game.hand, peg, { isDragged: true });
  },
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !isShortcut(event)) return;
  if (isShown() && game.hand !== undefined) putBack(game.hand);
});
