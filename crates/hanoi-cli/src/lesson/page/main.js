// Which parts of the page are shown: those of one mode, and the views that were asked for.

import { outerCall } from "./data.js";
import { all, byId, onClick, set } from "./dom.js";
import { resumeGame } from "./game.js";
import { drawStep, pause } from "./watch.js";
import { pegName } from "./words.js";

/** @typedef {"watch" | "try"} Mode */

/** @type {Mode} */
let mode = "watch";

function arrange() {
  for (const id of ["watch", "try"]) set(byId(id), { "aria-pressed": id === mode });
  for (const part of all("[data-mode]")) part.hidden = part.dataset.mode !== mode;
  for (const toggle of all("#toggles button")) {
    viewOf(toggle).hidden = toggle.hidden || toggle.getAttribute("aria-expanded") === "false";
  }
  byId("lesson").classList.toggle("trying", mode === "try");
  byId("lesson").classList.toggle("with-views", all("#views > :not([hidden])").length > 0);
}

/** @param {HTMLElement} toggle */
function viewOf(toggle) {
  return byId(toggle.getAttribute("aria-controls") ?? "");
}

/** @param {Mode} chosen */
function enter(chosen) {
  mode = chosen;
  pause();
  arrange();
  if (mode === "watch") drawStep();
  else resumeGame();
}

for (const toggle of all("#toggles button")) {
  toggle.addEventListener("click", () => {
    set(toggle, { "aria-expanded": viewOf(toggle).hidden });
    arrange();
    // On a phone, the view may have opened below the screen's edge.
    viewOf(toggle).scrollIntoView({ block: "nearest" });
  });
}
onClick({ watch: () => enter("watch"), try: () => enter("try") });
byId("goal").append(pegName(outerCall.target));
enter("watch");
