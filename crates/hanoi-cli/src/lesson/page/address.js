// The address, which holds what the page shows: `#mode=try&game=13-12&views=graph`.

const FIELDS = ["mode", "move", "lines", "game", "aided", "code", "step", "views", "notes"];

// Browsers refuse a page that rewrites its address too often: Safari allows 100 times in 30 seconds.
// So after a burst of writes, each further one waits for a gap of so many milliseconds.
const BURST = 40;
const GAP = 600;

/** @type {Record<string, string | number | boolean>} */
const fields = {};
/** The time at which the writes so far would have ended, had each taken a gap. */
let busyUntil = 0;
let isDue = false;

/** The fields that the address has now. Anyone may have typed them. */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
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
 * Changes some fields of the address. One that is 0, empty or false is left out.
 * @param {typeof fields} changes
 */
export function remember(changes) {
  Object.assign(fields, changes);
  if (isDue) return;
  isDue = true;
  const wait = busyUntil - BURST * GAP - performance.now();
  if (wait > 0) setTimeout(writeAddress, wait);
  else queueMicrotask(writeAddress);
}

/** Lets Back return to what the page shows now. Call it before a change that leaves that behind. */
export function keepForBack() {
  writeAddress();
  history.pushState(null, "", location.href);
}

function writeAddress() {
  isDue = false;
  const given = FIELDS.filter((name) => fields[name]);
  const pairs = given.map((name) => (fields[name] === true ? name : `${name}=${fields[name]}`));
  const address = new URL(location.href);
  address.hash = pairs.join("&");
  if (address.href === location.href) return;
  busyUntil = Math.max(busyUntil, performance.now()) + GAP;
  history.replaceState(null, "", address);
}
