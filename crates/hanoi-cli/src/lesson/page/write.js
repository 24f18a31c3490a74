// Writing it yourself: the function with blanks, and sentences that say only what it does.

/** @import { Place } from "./data.js" */
/** @import { Step } from "./trace.js" */
import { countIn, remember } from "./address.js";
import { disks, goalPeg } from "./data.js";
import { all, enable, html, joined, onClick, phrase } from "./dom.js";
import { showRun } from "./player.js";
import { COMPARISONS, trace, unstarted } from "./trace.js";
import { counted, pegName, reasonText, ROLES, say } from "./words.js";

/** @type {Record<string, readonly string[]>} What each kind of blank may hold. */
const CHOICES = { comparison: Object.keys(COMPARISONS), number: ["0", "1", "2", "3"], peg: ROLES };

/** With fewer disks, a function that is wrong for larger towers can pass. */
const TELLING_DISKS = 3;

const blanks = all("[data-blank]").map((word) => {
  const [kind, name] = (word.dataset.blank ?? "").split(": ");
  const options = CHOICES[kind].map((choice) => new Option(choice));
  const attributes = { class: kind, "data-mode": "write", "aria-label": name, autocomplete: "off" };
  const blank = html("select", attributes, new Option("?", ""), ...options);
  word.dataset.mode = "watch";
  word.after(blank);
  blank.addEventListener("change", () => showFilling(0));
  return /** @type {HTMLSelectElement} */ (blank);
});

export const writeMode = {
  fields: ["code", "step"],
  /** @param {URLSearchParams} link */
  show(link) {
    blanks.forEach((blank, index) => {
      const choice = Number(link.get("code")?.[index]);
      blank.selectedIndex = choice < blank.length ? choice : 0;
    });
    showFilling(countIn(link, "step"));
  },
};

/**
 * Runs the function as the blanks now stand, and shows a step of that run.
 * @param {number} index
 */
function showFilling(index) {
  for (const blank of blanks) blank.dataset.value = blank.value;
  enable("empty", isBegun());
  const run = emptyBlanks().length ? unstarted() : trace(blanks.map(({ value }) => value));
  showRun({ run, hasOutlines: false, tell: report }, index);
}

function isBegun() {
  return emptyBlanks().length < blanks.length;
}

function emptyBlanks() {
  return blanks.filter(({ value }) => !value);
}

/**
 * @param {Step} step
 * @param {number} index
 */
function report(step, index) {
  const code = blanks.map(({ selectedIndex }) => selectedIndex).join("");
  remember({ code: isBegun() ? code : "", step: index });
  comment(step);
}

/** @param {Step} step */
function comment(step) {
  const { call } = step;
  if (!call) return step.event === "call" ? say(invitation()) : judge(step);
  /** @param {number} peg */
  const name = (peg) => pegName(peg, call);

  switch (step.event) {
    case "call": {
      const { n, source, target } = step.callee;
      return say(
        phrase`Line ${step.line} asks a new call to move ${counted(n, "disk")} from ${name(source)} to ${name(target)}.`,
      );
    }
    case "enter":
      return say(
        phrase`This call’s job is to move ${counted(call.n, "disk")} from ${name(call.source)} to ${name(call.target)}, with ${name(call.spare)} as the spare peg.`,
      );
    case "test":
      return say(
        phrase`With n = ${call.n}, your test says that this ${step.isBase ? "is" : "is not"} the base case.`,
      );
    case "move":
      return say(
        phrase`Disk ${step.move.disk} moves from ${name(step.move.from)} to ${name(step.move.to)}.`,
      );
    case "resume":
      return say(
        phrase`That call has returned. The call for ${counted(call.n, "disk")} goes on from line ${step.line}.`,
      );
    case "too-deep":
      return say(
        phrase`The recursion has not stopped: n is down to 0, so no disks are left, and your test in line ${step.line} still says that this is not the base case.`,
        "wrong",
      );
    case "illegal": {
      const { disk, from, to } = step.move;
      return say(
        phrase`Move ${step.moves + 1} is illegal. Line ${step.line} would take disk ${disk} from ${name(from)} to ${name(to)}, but ${reasonText(step.reason, call)}.`,
        "wrong",
      );
    }
  }
}

function invitation() {
  const left = emptyBlanks().length;
  if (!left)
    return phrase`Press “Run” to see how your function ends, or “Line ›” or “Play” to follow it.`;
  const progress = left < blanks.length ? ` ${counted(left, "blank")} to go.` : "";
  return phrase`Fill the blanks so that hanoi moves n disks from source to target. A call’s pegs become the new call’s source, target and spare, in that order.${progress}`;
}

/** @param {Step} step The last step of a run that came to its end. */
function judge({ place, moves }) {
  const made = counted(moves, "move");
  if (place.toGo > 0) {
    return say(
      phrase`Your function ends after ${made}, without the tower on ${pegName(goalPeg)}: ${whereabouts(place)}.`,
      "wrong",
    );
  }
  const caveat =
    disks.length < TELLING_DISKS
      ? " So few disks do not test every blank: would it move more?"
      : "";
  return say(phrase`Your function solves the puzzle, in ${made}.${caveat}`, "right");
}

/**
 * `A has disks 3, 2; C has disk 1`.
 * @param {Place} place
 */
function whereabouts({ stacks }) {
  const parts = stacks.flatMap((stack, peg) => {
    const held = `${stack.length > 1 ? "disks" : "disk"} ${stack.join(", ")}`;
    return stack.length ? ["; ", phrase`${pegName(peg)} has ${held}`] : [];
  });
  return joined(parts.slice(1));
}

onClick({
  run() {
    const [empty] = emptyBlanks();
    if (!empty) return showFilling(Infinity);
    say(phrase`Fill every blank first: ${emptyBlanks().length} to go.`, "wrong");
    empty.focus();
  },
});
