// The sentence under the board, and the words that all modes share.

/** @import { Call } from "./trace.js" */
import { names, tags } from "./data.js";
import { byId, html, joined } from "./dom.js";

export const ROLES = /** @type {const} */ (["source", "target", "spare"]);

/**
 * Any news is out of date once there is something else to say.
 * @param {DocumentFragment} sentence
 * @param {"" | "right" | "wrong"} tone
 */
export function say(sentence, tone = "") {
  byId("sentence").replaceChildren(sentence);
  byId("sentence").className = tone;
  byId("news").hidden = true;
}

/**
 * A peg's name for a sentence, in the colour of its role in the call. The `bdi` keeps names in
 * scripts that run from right to left from changing places with their neighbours.
 * @param {number} peg
 * @param {Call} [call]
 */
export function pegName(peg, call, texts = names) {
  return html("b", { class: rolesOf(peg, call)[0] ?? "" }, html("bdi", {}, texts[peg]));
}

/**
 * The same for where room is short.
 * @param {number} peg
 * @param {Call} [call]
 */
export function pegTag(peg, call) {
  return pegName(peg, call, tags);
}

/**
 * A student's call may give a peg two roles, or none.
 * @param {number} peg
 * @param {Call} [call]
 */
export function rolesOf(peg, call) {
  return ROLES.filter((role) => call?.[role] === peg);
}

/**
 * The reason why a move is illegal, with the pegs' names filled in.
 * @param {string} reason
 * @param {Call} [call]
 */
export function reasonText(reason, call) {
  const parts = reason.split(/peg(\d)/);
  return joined(parts.map((part, index) => (index % 2 ? pegName(Number(part), call) : part)));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} n */
export function towerOf(n) {
  return ["no disks", "disk 1", "disks 1 and 2"][n] ?? `disks 1 to ${n}`;
}
