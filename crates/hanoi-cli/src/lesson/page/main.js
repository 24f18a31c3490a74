// Which parts of the page are shown: those of one mode, the views that were asked for, and the notes.

import { keepForBack, readAddress, remember } from "./address.js";
import { clearBoard } from "./board.js";
import { goalPeg } from "./data.js";
import { all, byId, onClick, set } from "./dom.js";
import { tryMode } from "./game.js";
import { dealKeys } from "./keys.js";
import { pause } from "./player.js";
import { watchMode } from "./watch.js";
import { pegName } from "./words.js";
import { writeMode } from "./write.js";

/**
 * Each mode reads its own fields of a link, and keeps them up to date from then on.
 * @type {Record<string, {load: (link: URLSearchParams) => void, show: () => void}>}
 */
const MODES = { watch: watchMode, try: tryMode, write: writeMode };
const VIEWS = ["tree", "binary", "graph"];

const notes = /** @type {HTMLDialogElement} */ (byId("notes"));

let mode = "watch";
/** @type {string[]} */
let openViews = [];

function arrange() {
  for (const id of Object.keys(MODES)) set(byId(id), { "aria-pressed": id === mode });
  for (const part of all("[data-mode]"))
    part.hidden = !part.dataset.mode?.split(" ").includes(mode);
  for (const view of VIEWS) {
    const toggle = set(byId(`${view}-toggle`), { "aria-expanded": openViews.includes(view) });
    byId(`${view}-view`).hidden = toggle.hidden || !openViews.includes(view);
  }
  byId("views").hidden = all("#views > :not([hidden])").length === 0;
  byId("lesson").className = byId("views").hidden ? mode : `${mode} with-views`;
  dealKeys();
  remember({ mode: mode !== "watch" && mode, views: openViews.join(",") });
}

/** @param {string} chosenMode */
function enter(chosenMode) {
  mode = chosenMode;
  pause();
  clearBoard();
  arrange();
  byId("panels").scrollTop = 0;
  MODES[mode].show();
}

/** @param {string} view */
function toggleView(view) {
  openViews = VIEWS.filter((each) => openViews.includes(each) !== (each === view));
  arrange();
  // On a small screen the panels scroll, and the view may have opened out of sight.
  byId(`${view}-view`).scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isOpen */
function showNotes(isOpen) {
  if (!isOpen) notes.close();
  else if (!notes.open) notes.showModal();
  remember({ notes: isOpen });
}

/**
 * Shows what a link holds. The other modes are left alone, so that Back loses no work done there.
 * @param {URLSearchParams} link
 */
function follow(link) {
  const linked = Object.keys(MODES).find((id) => id === link.get("mode")) ?? "watch";
  MODES[linked].load(link);
  openViews = VIEWS.filter((view) => link.get("views")?.split(",").includes(view));
  enter(linked);
  showNotes(link.has("notes"));
}

for (const id of Object.keys(MODES)) {
  byId(id).addEventListener("click", () => {
    if (id === mode) return;
    keepForBack();
    enter(id);
  });
}
for (const view of VIEWS) onClick({ [`${view}-toggle`]: () => toggleView(view) });
onClick({
  why() {
    pause();
    keepForBack();
    showNotes(true);
  },
});
notes.addEventListener("close", () => remember({ notes: notes.open }));
addEventListener("popstate", () => follow(readAddress()));

for (const goal of all(".goal")) goal.append(pegName(goalPeg));
for (const { load } of Object.values(MODES)) load(readAddress());
follow(readAddress());
