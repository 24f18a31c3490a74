// What the tab keeps of each mode: every attempt at it, as it last stood.
//
// An entry of the browser's history names an attempt, and its address may be out of date. So Back
// can lead to another attempt, but never to an earlier state of one.

import { disks, outerPegs } from "./data.js";

/**
 * @typedef {object} Shelf The attempts at one mode.
 * @property {string[]} attempts Each is written as the fields of a link.
 * @property {number} current The index of the attempt that the mode shows.
 * @property {number} [aside] The index of the one that it replaced, if that held any work.
 * @property {boolean} [isNews] Whether the student has yet to hear that it was put aside.
 */

/** The fields that hold a student's work. The others only say which step is shown. */
const WORK_FIELDS = ["game", "aided", "code"];

/** All local files may share one store, and a file may be made again for another puzzle. */
const STORE_KEY = `hanoi ${location.pathname} ${disks.length} ${outerPegs}`;

/** @type {Record<string, Shelf>} */
const shelves = loadShelves();

function loadShelves() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

function saveShelves() {
  try {
    sessionStorage.setItem(STORE_KEY, JSON.stringify(shelves));
  } catch {
    // A browser may forbid storage. A reload then keeps only what the address holds.
  }
}

/** @param {string} mode */
export function shelfOf(mode) {
  shelves[mode] ??= { attempts: [""], current: 0 };
  return shelves[mode];
}

/**
 * The fields of the mode's current attempt.
 * @param {string} mode
 */
export function recall(mode) {
  const shelf = shelfOf(mode);
  return shelf.attempts[shelf.current];
}

/**
 * Brings the mode's current attempt up to date.
 * @param {string} mode
 * @param {string} fields
 */
export function keep(mode, fields) {
  const shelf = shelfOf(mode);
  shelf.attempts[shelf.current] = fields;
  saveShelves();
}

/**
 * Takes the fields of a link from outside. Other work than the mode's own is a new attempt.
 * @param {string} mode
 * @param {string} fields
 */
export function receive(mode, fields) {
  if (workIn(fields) !== workIn(recall(mode))) beginAttempt(mode);
  keep(mode, fields);
}

/**
 * Returns to the attempt that an entry of the history names. The entry's own fields count only if
 * they would replace no work.
 * @param {string} mode
 * @param {number} attempt
 * @param {string} fields
 */
export function revisit(mode, attempt, fields) {
  if (attempt < shelfOf(mode).attempts.length) switchTo(mode, attempt);
  const work = workIn(recall(mode));
  if (work === "" || work === workIn(fields)) keep(mode, fields);
}

/** @param {string} mode */
export function beginAttempt(mode) {
  const { attempts } = shelfOf(mode);
  attempts.push("");
  switchTo(mode, attempts.length - 1);
}

/** @param {string} mode */
export function bringBack(mode) {
  const { aside } = shelfOf(mode);
  if (aside !== undefined) switchTo(mode, aside);
}

/**
 * Whether work was put aside since this was last asked.
 * @param {string} mode
 */
export function takeNews(mode) {
  const shelf = shelfOf(mode);
  const isNews = shelf.isNews === true;
  shelf.isNews = false;
  saveShelves();
  return isNews;
}

/**
 * @param {string} mode
 * @param {number} attempt
 */
function switchTo(mode, attempt) {
  const shelf = shelfOf(mode);
  if (attempt === shelf.current) return;
  const hasWork = workIn(recall(mode)) !== "";
  shelf.aside = hasWork ? shelf.current : undefined;
  shelf.isNews = hasWork;
  shelf.current = attempt;
}

/** @param {string} fields */
function workIn(fields) {
  return pickFields(new URLSearchParams(fields), WORK_FIELDS);
}

/**
 * Some of a link's fields, in the order of their names.
 * @param {URLSearchParams} link
 * @param {string[]} names
 */
export function pickFields(link, names) {
  const given = names.filter((name) => link.has(name));
  return new URLSearchParams(given.map((name) => [name, link.get(name) ?? ""])).toString();
}
