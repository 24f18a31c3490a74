// Writing it yourself: the function with blanks, and sentences that say only what it does.

/** @import { Place } from "./data.js" */
/** @import { Step } from "./trace.js" */
import { countIn, remember } from "./address.js";
import { goalPeg, heightOf, startPlace, trialPlace } from "./data.js";
import { all, enable, html, joined, onClick, phrase } from "./dom.js";
import { showRun } from "./player.js";
import { COMPARISONS, trace, unstarted } from "./trace.js";
import { counted, pegName, reasonText, ROLES, say } from "./words.js";

/** @type {Record<string, readonly string[]>} What each kind of blank may hold. */
const CHOICES = { comparison: Object.keys(COMPARISONS), number: ["0", "1", "2", "3"], peg: ROLES };

const OWN_DISKS = counted(heightOf(startPlace), "disk");
const TRIAL_HEIGHT = heightOf(trialPlace);

const blanks = all("[data-blank]").map((word) => {
  const [kind, name] = (word.dataset.blank ?? "").split(": ");
  const options = CHOICES[kind].map((choice) => new Option(choice));
  const attributes = { class: kind, "data-mode": "write", "aria-label": name, autocomplete: "off" };
  const blank = html("select", attributes, new Option("?", ""), ...options);
  word.dataset.mode = "watch";
  word.after(blank);
  blank.addEventListener("change", () => showFilling(startPlace, 0));
  return /** @type {HTMLSelectElement} */ (blank);
});

export const writeMode = {
  fields: ["code", "disks", "step"],
  /** @param {URLSearchParams} link */
  show(link) {
    blanks.forEach((blank, index) => {
      const choice = Number(link.get("code")?.[index]);
      blank.selectedIndex = choice < blank.length ? choice : 0;
    });
    showFilling(link.has("disks") ? decisiveStart() : startPlace, countIn(link, "step"));
  },
};

/**
 * Runs the function as the blanks now stand, and shows a step of that run.
 * @param {Place} start
 * @param {number} index
 */
function showFilling(start, index) {
  for (const blank of blanks) blank.dataset.value = blank.value;
  enable("empty", isBegun());
  showRun({ run: runFrom(start), isTextbook: false, tell: report }, index);
}

function emptyBlanks() {
  return blanks.filter(({ value }) => !value);
}

function isBegun() {
  return emptyBlanks().length < blanks.length;
}

/** @param {Place} start */
function runFrom(start) {
  if (emptyBlanks().length > 0) return unstarted();
  const filling = blanks.map(({ value }) => value);
  return trace(filling, start);
}

/** @param {Place} start */
function solves(start) {
  const { steps } = runFrom(start);
  const last = steps[steps.length - 1];
  return last.event === "resume" && last.place.toGo === 0;
}

/** The lesson's own tower, unless the function solves it and fails on the trial's. */
function decisiveStart() {
  return solves(startPlace) && !solves(trialPlace) ? trialPlace : startPlace;
}

/** @param {Step} step */
function isOnTrial({ place }) {
  return heightOf(place) !== heightOf(startPlace);
}

/**
 * @param {Step} step
 * @param {number} index
 */
function report(step, index) {
  const code = blanks.map(({ selectedIndex }) => selectedIndex).join("");
  remember({ code: isBegun() ? code : "", disks: isOnTrial(step) ? TRIAL_HEIGHT : 0, step: index });

  const fault = faultAt(step);
  if (fault && isOnTrial(step)) {
    say(phrase`It works for ${OWN_DISKS}, but not for ${TRIAL_HEIGHT}. ${fault}`, "wrong");
  } else if (fault) {
    say(fault, "wrong");
  } else if (isEnd(step)) {
    judgeSolution(step);
  } else {
    say(comment(step));
  }
}

/**
 * Whether the outermost call has returned.
 * @param {Step} step
 */
function isEnd({ event, call }) {
  return event === "resume" && !call;
}

/**
 * What is wrong, if this is the step at which the run fails.
 * @param {Step} step
 */
function faultAt(step) {
  if (step.event === "too-deep") {
    return phrase`The recursion has not stopped: n is down to 0, and your test in line ${step.line} still says that this is not the base case.`;
  }
  if (step.event === "illegal") {
    const { call, move } = step;
    return phrase`Move ${step.moves + 1} is illegal. Line ${step.line} would take disk ${move.disk} from ${pegName(move.from, call)} to ${pegName(move.to, call)}, but ${reasonText(step.reason, call)}.`;
  }
  if (isEnd(step) && step.place.toGo > 0) {
    return phrase`Your function ends after ${counted(step.moves, "move")}, without the tower on ${pegName(goalPeg)}: ${whereabouts(step.place)}.`;
  }
}

/** @param {Step} step The end of a run that has solved the lesson's own tower. */
function judgeSolution({ moves }) {
  if (!solves(trialPlace)) {
    const warning = phrase`Your function works for ${OWN_DISKS}, but not for ${TRIAL_HEIGHT}. Press “Run” to see it fail.`;
    return say(warning, "wrong");
  }
  const isSmall = heightOf(startPlace) < TRIAL_HEIGHT;
  const further = isSmall ? ` It works for ${TRIAL_HEIGHT} disks too.` : "";
  say(phrase`Your function solves the puzzle, in ${counted(moves, "move")}.${further}`, "right");
}

/** @param {Step} step Any step before the run's last. */
function comment(step) {
  const { call } = step;
  if (!call) return invitation();
  /** @param {number} peg */
  const name = (peg) => pegName(peg, call);

  switch (step.event) {
    case "call": {
      const { n, source, target } = step.callee;
      return phrase`Line ${step.line} asks a new call to move ${counted(n, "disk")} from ${name(source)} to ${name(target)}.`;
    }
    case "enter":
      return phrase`This call’s job is to move ${counted(call.n, "disk")} from ${name(call.source)} to ${name(call.target)}, with ${name(call.spare)} as the spare peg.`;
    case "test":
      return phrase`With n = ${call.n}, your test says that this ${step.isBase ? "is" : "is not"} the base case.`;
    case "move":
      return phrase`Disk ${step.move.disk} moves from ${name(step.move.from)} to ${name(step.move.to)}.`;
    default:
      return phrase`That call has returned. The call for ${counted(call.n, "disk")} goes on from line ${step.line}.`;
  }
}

function invitation() {
  const left = emptyBlanks().length;
  if (!left)
    return phrase`Press “Run” to see how your function ends, or “Line ›” or “Play” to follow it.`;
  const progress = left < blanks.length ? ` ${left}\u00a0to\u00a0go.` : "";
  return phrase`Fill the blanks so that hanoi moves n disks from source to target. A call’s pegs become the new call’s source, target and spare, in that order.${progress}`;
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
    if (!empty) return showFilling(decisiveStart(), Infinity);
    say(phrase`Fill every blank first: ${emptyBlanks().length} to go.`, "wrong");
    empty.focus();
  },
});
