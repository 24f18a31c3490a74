// The keyboard. A key presses the visible button that lists it in `aria-keyshortcuts`.

import { names } from "./data.js";
import { all, set } from "./dom.js";
import { pegButtons, putBack } from "./game.js";

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", "+": "Plus" };

// A peg with a name of one letter or digit answers to that, and no other button then does.
const pegKeys = names.map((name) => name.toUpperCase());
if (pegKeys.every((key) => key.length === 1)) {
  pegButtons.forEach((button, peg) => {
    const others = keysOf(button).filter((key) => !pegKeys.includes(key));
    set(button, { "aria-keyshortcuts": [pegKeys[peg], ...others].join(" ") });
  });
}
const keyedButtons = new Set([...pegButtons, ...all("button[aria-keyshortcuts]")]);

// A button shows its first key, unless its label is that key already.
for (const button of keyedButtons) {
  const [key] = keysOf(button);
  const cap = key.replace("ArrowLeft", "←").replace("ArrowRight", "→").replace("Plus", "+");
  if (cap !== button.textContent?.replace("−", "-")) button.dataset.key = cap;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape" && isVisible(pegButtons[0])) return putBack();
  // On a button, the space bar must go on pressing that button.
  if (event.key === " " && event.target instanceof HTMLButtonElement) return;
  const key = nameOf(event);
  const button = [...keyedButtons].find((each) => isVisible(each) && keysOf(each).includes(key));
  if (!button) return;
  event.preventDefault();
  button.click();
});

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
function isVisible(button) {
  return !button.closest("[hidden]");
}
