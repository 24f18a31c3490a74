// The function with its present line, and the call stack.

/** @import { Call, Run, Step } from "./trace.js" */
import { outerPegs, paint } from "./data.js";
import { all, byId, html, joined, phrase, set } from "./dom.js";
import { stackOf } from "./trace.js";
import { pegTag, ROLES } from "./words.js";

/**
 * @param {Run} run
 * @param {Step} step
 */
export function drawProgram(run, step) {
  all("#code li").forEach((line, index) => set(line, { "aria-current": index + 1 === step.line }));
  byId("outer-call").replaceChildren(callText("hanoi", run.calls[0].n, outerPegs));
  byId("values").replaceChildren(withValues(step));

  const stack = stackOf(step.call);
  const rows = stack.map((call, depth) => frame(call, stack[depth + 1]));
  if (rows.length === 0)
    rows.push(html("tr", {}, html("td", { colspan: 5 }, "The stack is empty.")));
  byId("frames").replaceChildren(...rows);
}

/**
 * The present line with values in place of its variables.
 * @param {Step} step
 */
function withValues(step) {
  /** @param {Call} call */
  const hanoi = (call) =>
    callText(
      "hanoi",
      call.n,
      ROLES.map((role) => call[role]),
      step.call,
    );
  switch (step.event) {
    case "call":
      return phrase`Calling ${hanoi(step.callee)}`;
    case "enter":
      return phrase`Now in ${hanoi(step.call)}`;
    case "resume":
      return phrase`Back from ${hanoi(step.callee)}`;
    case "test":
    case "too-deep":
      return phrase`${html("code", {}, step.test)} is ${html("code", {}, step.isBase ? "True" : "False")}`;
    case "move":
    case "illegal": {
      const { disk, from, to } = step.move;
      const move = callText("move", disk, [from, to], step.call);
      return step.event === "move"
        ? phrase`Move ${step.moves} is ${move}`
        : phrase`Stopped at ${move}`;
    }
  }
}

/**
 * `hanoi(2, A, B, C)`.
 * @param {string} name
 * @param {number} n
 * @param {number[]} pegs
 * @param {Call} [viewer] The call whose roles colour the pegs.
 */
function callText(name, n, pegs, viewer) {
  const rest = joined(pegs.flatMap((peg) => [", ", pegTag(peg, viewer)]));
  return html("code", {}, phrase`${name}(${n}${rest})`);
}

/**
 * @param {Call} call
 * @param {Call} [callee] The call that it waits for.
 */
function frame(call, callee) {
  return html(
    "tr",
    { "aria-current": !callee },
    html("td", {}, html("span", { class: "chip", style: paint(call.n) }, `${call.n}`)),
    ...ROLES.map((role) => html("td", { class: role }, pegTag(call[role]))),
    html("td", {}, callee ? `waits at line ${callee.line}` : "running"),
  );
}
