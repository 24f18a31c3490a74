// The function with its present line, and the call stack.

/** @import { Call, Step } from "./data.js" */
import { callAt, disks, outerCall, paint, roles, stackAt } from "./data.js";
import { all, byId, html, phrase, set } from "./dom.js";
import { pegName } from "./words.js";

byId("arguments").append(argumentsOf(outerCall));

/** @param {Step} step */
export function drawProgram(step) {
  all("#code li").forEach((line, index) => set(line, { "aria-current": index + 1 === step.line }));
  byId("values").replaceChildren(withValues(step));

  // Empty rows stand for the calls that may yet come, so nothing shifts as the stack grows.
  const stack = stackAt(step);
  const rows = disks.map((_, depth) => {
    if (stack[depth]) return frame(stack[depth], stack[depth + 1]);
    return html("tr", {}, html("td", { colspan: 5 }, depth === 0 ? "The stack is empty." : ""));
  });
  byId("frames").replaceChildren(...rows);
}

/**
 * The present line with values in place of its variables.
 * @param {Step} step
 */
function withValues(step) {
  const [call, callee] = [callAt(step.call), callAt(step.callee)];
  const code = (/** @type {Node} */ text) => html("code", {}, text);
  if (callee || !call) {
    const text = code(phrase`hanoi(${argumentsOf(callee ?? outerCall, call)})`);
    return step.event === "call" ? phrase`Calling ${text}` : phrase`Back from ${text}`;
  }
  if (step.event === "enter")
    return phrase`Now in ${code(phrase`hanoi(${argumentsOf(call, call)})`)}`;
  if (step.event === "test") return phrase`${code(phrase`${call.n} == 1`)} is ${`${call.n === 1}`}`;
  const [source, target] = [pegName(call.source, call), pegName(call.target, call)];
  return phrase`Move ${step.moves} is ${code(phrase`move(${call.n}, ${source}, ${target})`)}`;
}

/**
 * @param {Call} call
 * @param {Call} [viewer] The call whose roles colour the pegs.
 */
function argumentsOf(call, viewer) {
  const [source, target, spare] = roles.map((role) => pegName(call[role], viewer));
  return phrase`${call.n}, ${source}, ${target}, ${spare}`;
}

/**
 * @param {Call} call
 * @param {Call} [callee] The call that it waits for.
 */
function frame(call, callee) {
  const cells = [
    html("span", { class: "chip", style: paint(call.n) }, `${call.n}`),
    ...roles.map((role) => pegName(call[role], call)),
    callee ? `waits at line ${callee.line}` : "running",
  ];
  return html("tr", { "aria-current": !callee }, ...cells.map((cell) => html("td", {}, cell)));
}
