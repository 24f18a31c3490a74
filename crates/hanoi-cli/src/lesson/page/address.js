// The address, which holds the mode that is shown and no other: `#mode=try&game=13-12&views=graph`.

import { keep, recall, shelfOf } from "./memory.js";

/**
 * @typedef {{mode: string, views: string[], hasNotes: boolean}} Layout The parts that are shown.
 * @typedef {object} Entry What the page notes in each entry of the history. A link has no such note.
 * @property {number} attempt The attempt that is shown.
 * @property {boolean} isPushed Whether the page added the entry, so that Back stays in the page.
 */

// Browsers refuse a page that rewrites its address too often: Safari allows 100 times in 30 seconds.
// So after a burst of writes, each further one waits for a gap of so many milliseconds.
const BURST = 40;
const GAP = 600;

/** @type {Layout} */
let layout = { mode: "watch", views: [], hasNotes: false };
/** The time at which the writes so far would have ended, had each taken a gap. */
let busyUntil = 0;
let isDue = false;

/** The fields that the address has now. Anyone may have typed them. */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @returns {Entry | null} */
export function readEntry() {
  return history.state;
}

/**
 * A field as a count, or 0 if it is none.
 * @param {URLSearchParams} link
 * @param {string} name
 */
export function countIn(link, name) {
  return Math.max(0, Math.floor(Number(link.get(name)))) || 0;
}

/**
 * Keeps the fields of the mode that is shown, in the tab's memory and in the address.
 * @param {Record<string, string | number | boolean>} fields
 */
export function remember(fields) {
  keep(layout.mode, spell(fields));
  writeSoon();
}

/** @param {Layout} newLayout */
export function rememberLayout(newLayout) {
  layout = newLayout;
  writeSoon();
}

/**
 * Makes a change that Back can undo.
 * @param {() => void} change
 */
export function inNewEntry(change) {
  writeAddress();
  change();
  history.pushState(entryNow(true), "", addressOf(layout));
}

/** Whether the history's present entry is what the page shows already, apart from the notes. */
export function isEntryShown() {
  return entryHolds({ ...layout, hasNotes: readAddress().has("notes") });
}

/** @param {Layout} parts */
function entryHolds(parts) {
  const isSameAttempt = readEntry()?.attempt === shelfOf(parts.mode).current;
  return isSameAttempt && addressOf(parts) === location.href;
}

function writeSoon() {
  if (isDue) return;
  isDue = true;
  const wait = busyUntil - BURST * GAP - performance.now();
  if (wait > 0) setTimeout(writeAddress, wait);
  else queueMicrotask(writeAddress);
}

function writeAddress() {
  isDue = false;
  if (entryHolds(layout)) return;
  busyUntil = Math.max(busyUntil, performance.now()) + GAP;
  history.replaceState(entryNow(readEntry()?.isPushed ?? false), "", addressOf(layout));
}

/**
 * @param {boolean} isPushed
 * @returns {Entry}
 */
function entryNow(isPushed) {
  return { attempt: shelfOf(layout.mode).current, isPushed };
}

/** @param {Layout} parts */
function addressOf({ mode, views, hasNotes }) {
  const pieces = [
    mode === "watch" ? "" : spell({ mode }),
    recall(mode),
    spell({ views: views.join(","), notes: hasNotes }),
  ];
  const address = new URL(location.href);
  address.hash = pieces.filter((piece) => piece !== "").join("&");
  return address.href;
}

/**
 * `game=13&aided`. A field that is 0, empty or false is left out.
 * @param {Record<string, string | number | boolean>} fields
 */
function spell(fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.map(([name, value]) => (value === true ? name : `${name}=${value}`)).join("&");
}
