// The keyboard. A key presses the visible button that lists it in `aria-keyshortcuts`.

import { fullNames } from "./data.js";
import { all, set } from "./dom.js";

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", "+": "Plus" };

const usualKeys = new Map(all("[aria-keyshortcuts]").map((button) => [button, keysOf(button)]));

/**
 * Gives the visible buttons their keys. Pegs with names of one character answer to those, and no
 * other button then does.
 */
export function dealKeys() {
  const pegs = all("#pegs button").filter(isVisible);
  const letters = fullNames.map((name) => name.toUpperCase());
  const taken = pegs.length && letters.every((letter) => letter.length === 1) ? letters : [];
  for (const [button, usual] of usualKeys) {
    const own = taken.filter((_, peg) => pegs[peg] === button);
    const keys = [...own, ...usual.filter((key) => !taken.includes(key))];
    set(button, { "aria-keyshortcuts": keys.join(" ") });

    // A button shows a key that any keyboard has, unless its label is that key already.
    const key = keys.find((each) => /^[ -~]+$/.test(each)) ?? "";
    const cap = key.replace("ArrowLeft", "←").replace("ArrowRight", "→").replace("Plus", "+");
    button.dataset.key = cap === button.textContent?.replace("−", "-") ? "" : cap;
  }
}

/**
 * Whether a key is free to be a shortcut. The notes and the tree come first. A blank keeps the keys
 * that type, and on a button the space bar must go on pressing that button.
 * @param {KeyboardEvent} event
 */
export function isShortcut({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey) return false;
  if (defaultPrevented || all("dialog[open]").length > 0) return false;
  if (target instanceof HTMLSelectElement) return key.length > 1;
  if (target instanceof HTMLButtonElement) return key !== " ";
  return true;
}

document.addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  const key = nameOf(event);
  const button = [...usualKeys.keys()].find(
    (each) => isVisible(each) && keysOf(each).includes(key),
  );
  if (!button) return;
  event.preventDefault();
  button.click();
});

// What a pointer has used does not keep the focus, or it would take the next keys for itself.
let isPointing = false;
document.addEventListener("pointerdown", () => (isPointing = true));
document.addEventListener("keydown", () => (isPointing = false), { capture: true });
document.addEventListener("click", () => releaseFocus("#lesson button:focus, #tree:focus"));
document.addEventListener("close", () => releaseFocus("#why:focus"), { capture: true });
document.addEventListener("change", () => releaseFocus("select:focus"));

/** @param {string} selector */
function releaseFocus(selector) {
  if (isPointing) all(selector)[0]?.blur();
}

/** @param {KeyboardEvent} event */
function nameOf({ key, shiftKey }) {
  if (key.length === 1) return KEY_NAMES[key] ?? key.toUpperCase();
  return shiftKey ? `Shift+${key}` : key;
}

/** @param {HTMLElement} button */
function keysOf(button) {
  return button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];
}

/** @param {HTMLElement} button */
export function isVisible(button) {
  return !button.closest("[hidden]");
}
