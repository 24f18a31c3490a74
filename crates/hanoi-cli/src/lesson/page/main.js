// Which parts of the page are shown: those of one mode, the views that were asked for, and the notes.

import { inNewEntry, isEntryShown, readAddress, readEntry, rememberLayout } from "./address.js";
import { clearBoard } from "./board.js";
import { goalPeg } from "./data.js";
import { all, byId, onClick, set } from "./dom.js";
import { tryMode } from "./game.js";
import { dealKeys } from "./keys.js";
import { beginAttempt, bringBack, pickFields, recall, receive } from "./memory.js";
import { revisit, takeNews } from "./memory.js";
import { pause } from "./player.js";
import { watchMode } from "./watch.js";
import { pegName } from "./words.js";
import { writeMode } from "./write.js";

/**
 * Each mode has its own fields of a link. It shows what they hold, and then keeps them up to date.
 * @type {Record<string, {fields: string[], show: (link: URLSearchParams) => void}>}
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
  rememberLayout({ mode, views: openViews, hasNotes: notes.open });
}

/** @param {string} chosenMode */
function enter(chosenMode) {
  mode = chosenMode;
  pause();
  clearBoard();
  arrange();
  byId("panels").scrollTop = 0;
  MODES[mode].show(new URLSearchParams(recall(mode)));
  const isNews = takeNews(mode);
  byId("news").hidden = !isNews;
}

/** @param {string} chosenMode */
function chooseMode(chosenMode) {
  if (chosenMode !== mode) inNewEntry(() => enter(chosenMode));
}

function startAgain() {
  inNewEntry(() => {
    beginAttempt(mode);
    enter(mode);
  });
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
  if (!isOpen) {
    notes.close();
  } else if (!notes.open) {
    pause();
    notes.showModal();
  }
  arrange();
}

/** The notes have an entry in the history, so that Back closes them. It must not outlast them. */
function afterNotes() {
  if (notes.open || !readAddress().has("notes")) return;
  if (readEntry()?.isPushed) history.back();
  else arrange();
}

/** Shows what the address holds, whether a link, a reload, Back or Forward has led there. */
function follow() {
  const link = readAddress();
  const linked = Object.keys(MODES).find((id) => id === link.get("mode")) ?? "watch";
  const entry = readEntry();
  if (entry) revisit(linked, entry.attempt, pickFields(link, MODES[linked].fields));
  else receiveLink(link, linked);
  openViews = VIEWS.filter((view) => link.get("views")?.split(",").includes(view));
  enter(linked);
  showNotes(link.has("notes"));
}

/**
 * The page's own links hold one mode, but a saved or typed link may hold several.
 * @param {URLSearchParams} link
 * @param {string} linked The mode that the link shows.
 */
function receiveLink(link, linked) {
  for (const id of Object.keys(MODES)) {
    const fields = pickFields(link, MODES[id].fields);
    if (id === linked || fields !== "") receive(id, fields);
  }
}

for (const id of Object.keys(MODES)) onClick({ [id]: () => chooseMode(id) });
for (const view of VIEWS) onClick({ [`${view}-toggle`]: () => toggleView(view) });
onClick({
  restart: startAgain,
  empty: startAgain,
  "bring-back"() {
    bringBack(mode);
    enter(mode);
  },
  why: () => inNewEntry(() => showNotes(true)),
});
notes.addEventListener("close", afterNotes);
addEventListener("popstate", () => {
  if (isEntryShown()) showNotes(readAddress().has("notes"));
  else follow();
});
// A page that the browser kept frozen knows nothing of the work done in a later visit.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

for (const goal of all(".goal")) goal.append(pegName(goalPeg));
follow();
