// Dragging from peg to peg, by mouse or by touch. A press that stays where it is remains a click.

import { byId, clamp } from "./dom.js";

/**
 * @typedef {object} Hand What a drag does to the game.
 * @property {(peg: number) => void} grab Lifts the peg's top disk, if it has one.
 * @property {(pointer: PointerEvent) => void} carry
 * @property {(peg: number | undefined) => void} release Lets go over a peg, or over none.
 */

/** How many pixels a finger may slip in a tap. */
const SLIP = 12;

const pegArea = byId("pegs");

/** @type {PointerEvent | undefined} The press of the pointer that is down. */
let press;
/** Whether the latest press has become a drag. */
let isDrag = false;

/** @param {Hand} hand */
export function onDrag(hand) {
  pegArea.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = event;
    isDrag = false;
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const distance = Math.hypot(event.x - press.x, event.y - press.y);
    if (!isDrag && distance > SLIP) {
      isDrag = true;
      hand.grab(columnOf(press));
    }
    if (isDrag) hand.carry(event);
  });

  /** @param {PointerEvent} event */
  const finish = (event) => {
    if (event.pointerId !== press?.pointerId) return;
    press = undefined;
    const isDropped = event.type === "pointerup" && isOverPegs(event);
    if (isDrag) hand.release(isDropped ? columnOf(event) : undefined);
  };
  document.addEventListener("pointerup", finish);
  document.addEventListener("pointercancel", finish);

  // A drag must not take the focus, select text, or end in a click on the peg where it began.
  pegArea.addEventListener("mousedown", (event) => event.preventDefault());
  pegArea.addEventListener("click", swallowClickOfDrag, { capture: true });
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  pegArea.addEventListener("touchmove", (event) => {
    if (isDrag && event.cancelable) event.preventDefault();
  });
}

/** @param {MouseEvent} click */
function swallowClickOfDrag(click) {
  const isByPointer = click.detail > 0;
  if (isDrag && isByPointer) click.stopPropagation();
}

/** @param {PointerEvent} pointer */
function isOverPegs({ x, y }) {
  return document.elementsFromPoint(x, y).includes(byId("board"));
}

/**
 * The peg whose third of the board is nearest.
 * @param {PointerEvent} pointer
 */
function columnOf({ x }) {
  const { left, width } = pegArea.getBoundingClientRect();
  return clamp(Math.floor((3 * (x - left)) / width), 0, 2);
}
