import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, solution } from "./lesson.js";

const SCORE = "#score dd";

test(
  "a whole game by touch is perfect",
  onLesson(
    "3",
    async ({ button, text, board }) => {
      await button("Try it yourself").tap();
      for (const [, ...pegs] of solution("3")) {
        for (const peg of pegs) await button(new RegExp(`^Peg ${peg}`)).tap();
      }
      deepEqual([await board(), await text(SCORE)], ["//3,2,1", "7 | 0 | 7"]);
      match(await text("#sentence"), /^Perfect/);
    },
    { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true },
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
  onLesson("2", async ({ button, press, text, board }) => {
    await press("y", ..."ac");
    match(await text("#sentence"), /no nearer/);
    await press(..."cbacbc");
    match(await text("#sentence"), /Solved in 4 moves. It can be done in 3/);
    await button("Undo").click();
    await press("u");
    deepEqual([await board(), await text(SCORE)], ["2/1/", "2 | 2 | 3"]);
    await button("Watch the recursion").click();
    equal(await board(), "2,1//");
    await press("y", "Backspace");
    equal(await board(), "2//1");
    await button("Start again").click();
    await press("u");
    deepEqual([await board(), await text(SCORE)], ["2,1//", "0 | 3 | 3"]);
  }),
);

test(
  "hints give their reasons and lead to the goal, but not to a perfect game",
  onLesson("3", async ({ button, press, text, board }) => {
    await press("y");
    await button("Hint").click();
    match(await text("#sentence"), /^Disk 3 must reach C, so disk 2 .* to B, so disk 1 to C\./);
    for (let move = 0; move < 7; move++) {
      await press("h");
      await press(...(await text("#sentence")).match(/from (.) to (.)\.$/).slice(1));
    }
    match(await text("#sentence"), /^Solved in 7 moves.*without a hint/);
    await press("h", "Home");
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
  "Tab and Enter alone can win",
  onLesson("1", async ({ press, text }) => {
    await press("Tab", "Tab", "Tab", "Enter", "Tab", "Enter", "Tab", "Tab", "Space");
    match(await text("#sentence"), /^Perfect/);
  }),
);
