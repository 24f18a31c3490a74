import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, solution } from "./lesson.js";

const SCORE = "#score dd";

test(
  "a whole game by touch is perfect, and a stray tap leaves the verdict",
  onLesson(
    "3",
    async ({ tap, text, board }) => {
      await tap("Try it yourself");
      for (const [, ...pegs] of solution("3")) {
        for (const peg of pegs) await tap(`Peg ${peg}`);
      }
      for (const peg of "ACB") await tap(`Peg ${peg}`);
      deepEqual([await board(), await text(SCORE)], ["//3,2,1", "7 | 0 | 7"]);
      match(await text("#sentence"), /^Perfect/);
    },
    { width: 390, height: 800, hasTouch: true },
  ),
);

test(
  "a wrong move gets its reason and changes nothing",
  onLesson("3", async ({ press, text, board }) => {
    await press("y", "2");
    equal(await text("#sentence"), "B has no disk to lift.");
    await press("1", "3", "1", "3");
    match(await text("#sentence"), /disk 2 cannot go on disk 1/);
    await press("Escape");
    deepEqual([await board(), await text(SCORE)], ["3,2//1", "1 | 6 | 7"]);
  }),
);

test(
  "a detour is counted, and can be undone or started again",
  onLesson("2", async ({ click, press, text, board }) => {
    await press("y", ..."ac");
    match(await text("#sentence"), /no nearer/);
    await press(..."cbacbc");
    match(await text("#sentence"), /Solved in 4 moves. It can be done in 3/);
    await click("Undo");
    await press("u");
    deepEqual([await board(), await text(SCORE)], ["2/1/", "2 | 2 | 3"]);
    await click("Watch the recursion");
    equal(await board(), "2,1//");
    await press("y", "Backspace");
    equal(await board(), "2//1");
    await click("Start again");
    deepEqual([await board(), await text(SCORE)], ["2,1//", "0 | 3 | 3"]);
  }),
);

test(
  "Home leaves a game alone, and Undo brings back one that was started again",
  onLesson("3", async ({ press, board }) => {
    await press(..."y1312", "Home");
    equal(await board(), "3/2/1");
    await press("r", "r");
    equal(await board(), "3,2,1//");
    await press("u");
    equal(await board(), "3/2/1");
  }),
);

test(
  "a move taken back is help, even after a reload, but a disk put back or a refusal is not",
  onLesson("2", async ({ page, press, text }) => {
    await press(..."y13u");
    await page.reload();
    await press(..."121323");
    match(await text("#sentence"), /^Solved in 3 moves.*with help/);
    await press(..."r1u1212323");
    match(await text("#sentence"), /^Perfect/);
  }),
);

test(
  "hints give their reasons and lead to the goal, but not to a perfect game",
  onLesson("3", async ({ click, press, text, board }) => {
    await press("y");
    await click("Hint");
    match(await text("#sentence"), /^Disk 3 must reach C, so disk 2 .* to B, so disk 1 to C\./);
    for (let move = 0; move < 7; move++) {
      await press("h");
      await press(...(await text("#sentence")).match(/from (.) to (.)\.$/).slice(1));
    }
    match(await text("#sentence"), /^Solved in 7 moves.*with help/);
    await press("h", "r");
    equal(await board(), "3,2,1//");
  }),
);

test(
  "a peg's own name outranks any other use of its key",
  onLesson("2 --pegs 0,1,W", async ({ press, board }) => {
    await press("y", ..."010w");
    equal(await board(), "/1/2");
  }),
);

test(
  "a button shows only a key that presses it",
  onLesson("2 --pegs H,U,W", async ({ page, press, board }) => {
    const caps = () =>
      page.$$eval("#watch, #undo, #hint, #peg-1", (buttons) =>
        buttons.map(({ dataset }) => dataset.key),
      );
    await press("y");
    deepEqual(await caps(), ["", "H", "Backspace", "?"]);
    await press(..."huhw", "Backspace", "?");
    deepEqual([await board(), await page.$$eval(".outline", (all) => all.length)], ["2/1/", 1]);
    await press("i");
    equal((await caps())[0], "W");
  }),
);

test(
  "Tab, Enter and Space alone can win",
  onLesson("1", async ({ press, tabTo, text }) => {
    for (const [button, key] of [
      ["#try", "Enter"],
      ["#peg-1", "Enter"],
      ["#peg-3", "Space"],
    ]) {
      await tabTo(button);
      await press(key);
    }
    match(await text("#sentence"), /^Perfect/);
  }),
);
