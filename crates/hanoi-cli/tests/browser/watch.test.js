import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, solution } from "./lesson.js";

const LINE = "#code [aria-current=true]";
const STACK = "#frames tr[aria-current]";

/** Each control in turn, with its key and the line and the position that it leads to. */
const TOUR = [
  ["Next line", "ArrowRight", "def hanoi", "3,2,1//"],
  ["Next line", "PageDown", "if n == 1", "3,2,1//"],
  ["Previous line", "ArrowLeft", "def hanoi", "3,2,1//"],
  ["Next move", "Shift+ArrowRight", "move(1,", "3,2//1"],
  ["Next move", "Shift+ArrowRight", "move(n,", "3/2/1"],
  ["Finish this call", "f", "hanoi(n - 1, source,", "3/2,1/"],
  ["Previous line", "PageUp", "hanoi(n - 1, spare,", "3/2,1/"],
  ["Previous move", "Shift+ArrowLeft", "move(1,", "3/2,1/"],
  ["Previous move", "Shift+ArrowLeft", "move(n,", "3/2/1"],
  ["End", "End", "hanoi(3, A, C, B)", "//3,2,1"],
  ["Start", "Home", "hanoi(3, A, C, B)", "3,2,1//"],
];

for (const device of ["mouse", "keyboard"]) {
  const tour = async ({ click, press, text, board }) => {
    for (const [name, key, line, position] of TOUR) {
      await (device === "mouse" ? click(name) : press(key));
      deepEqual([(await text(LINE)).slice(0, line.length), await board()], [line, position], name);
    }
  };
  test(`each stepping control works by ${device}`, onLesson("3", tour));
}

test(
  "the board, the line, the stack and the sentence are in step",
  onLesson("3", async ({ press, text, texts }) => {
    await press("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight");
    deepEqual(await texts(STACK), [
      "3 A C B waits at line 5",
      "2 A B C waits at line 7",
      "1 C B A running",
    ]);
    equal(await text("#labels"), "A spare B target C source");
    equal(await text(".disk.idle"), "2 | 3");
    equal(await text("#values"), "Move 3 is move(1, C, B)");
    match(await text("#sentence"), /from C to B/);
  }),
);

for (const puzzle of ["1", "4 --pegs 左,mid,ימין --from mid --to 左", "6"]) {
  test(
    `line by line, the lesson for ${puzzle} makes the moves of the solution`,
    onLesson(puzzle, async ({ page, text }) => {
      const shown = await page.evaluate(() => {
        const [next, values] = ["next-line", "values"].map((id) => document.getElementById(id));
        const lines = [];
        while (next.ariaDisabled === "false") {
          next.click();
          lines.push(values.textContent);
        }
        return lines.join("\n");
      });
      const moves = [...shown.matchAll(/move\((\d), (.+), (.+)\)/g)].map((move) => move.slice(1));
      deepEqual(moves, solution(puzzle));
      match(await text("#sentence"), new RegExp(`solved.* = ${moves.length} move`));
    }),
  );
}

test(
  "steps stop at both ends, and the slider goes anywhere between",
  onLesson("3", async ({ page, press, board, text }) => {
    const slider = () => page.$eval("#slider", ({ value, max }) => [Number(value), Number(max)]);
    await press("ArrowLeft");
    equal((await slider())[0], 0);
    await page.click("#slider");
    deepEqual([await text("#count"), await board()], ["Move 3 of 7", "3/2,1/"]);
    await press("End", "ArrowRight", "ArrowLeft");
    const [step, last] = await slider();
    equal(step, last - 1);
  }),
);

/** Runs in the page. From then on, its timers fire only when `runClock` lets time pass. */
function stopClock() {
  const timers = new Map();
  let [now, made] = [0, 0];
  window.setTimeout = (action, delay) => timers.set(++made, { action, due: now + delay }) && made;
  window.clearTimeout = (id) => timers.delete(id);
  window.runClock = (span) => {
    for (const end = now + span; now < end; now += 10) {
      for (const [id, { action, due }] of timers) if (due <= now && timers.delete(id)) action();
    }
  };
}

test(
  "playing keeps to its speed, pauses, and stops at the end",
  onLesson("3", async ({ page, click, press, text, board }) => {
    await page.evaluate(stopClock);
    const stepsIn = (time) =>
      page.$eval(
        "#slider",
        (slider, span) => {
          const before = slider.value;
          window.runClock(span);
          return slider.value - before;
        },
        time,
      );
    await press("Space");
    equal(await stepsIn(4100), 2);
    await press("+");
    await click("Faster");
    deepEqual([await text("#speed"), await stepsIn(4100)], ["4×", 8]);
    await press("-");
    await click("Slower");
    await click("Pause");
    deepEqual([await text("#speed"), await stepsIn(9000)], ["1×", 0]);
    await press("p", "ArrowRight");
    equal(await stepsIn(9000), 0);
    await click("Play");
    await stepsIn(90_000);
    deepEqual([await board(), await text("#play-label")], ["//3,2,1", "Play"]);
  }),
);

test(
  "the tree, the binary counter and the graph open on request and follow the steps",
  onLesson("3", async ({ page, click, press, text, count, board }) => {
    const openViews = () => count("#views > :not([hidden])");
    equal(await openViews(), 0);
    for (const name of ["Tree", "Binary", "Graph"]) await click(name);
    equal(await openViews(), 3);
    await press(...Array(6).fill("Shift+ArrowRight"));
    deepEqual([await text("#bits b"), await text("#bits .lowest .chip")], ["1 | 1 | 0", "2"]);
    equal(await count("#tree g.moved"), 6);
    equal(await count("#tree g.open"), 2);
    match(
      await page.$eval("#graph", ({ ariaLabel }) => ariaLabel),
      /27 positions.* 1 move from the goal/,
    );
    await page.click("#tree g:nth-of-type(5)");
    deepEqual([await text("#values"), await board()], ["Now in hanoi(2, B, C, A)", "/2,1/3"]);
    await press("t", "b", "g");
    equal(await openViews(), 0);
  }),
);

test(
  "the test's value is written as Python writes it",
  onLesson("2", async ({ press, text }) => {
    await press("ArrowRight", "ArrowRight");
    equal(await text("#values"), "2 == 1 is False");
    await press("ArrowRight", "ArrowRight", "ArrowRight");
    equal(await text("#values"), "1 == 1 is True");
  }),
);

test(
  "finishing a call that is about to be made finishes that call, and not its caller",
  onLesson("3", async ({ press, text, board }) => {
    await press("ArrowRight", "ArrowRight", "ArrowRight");
    equal(await text("#values"), "Calling hanoi(2, A, B, C)");
    await press("f");
    deepEqual([await text("#values"), await board()], ["Back from hanoi(2, A, B, C)", "3/2,1/"]);
  }),
);

test(
  "a change of mode or a further step ends a disk's flight",
  onLesson(
    "3",
    async ({ page }) => {
      const flightsAfter = (ids) =>
        page.evaluate((buttons) => {
          for (const id of buttons) document.getElementById(id).click();
          return document.getAnimations().length;
        }, ids);
      equal(await flightsAfter(["next-move", "try"]), 0);
      equal(await flightsAfter(["peg-1", "peg-2", "write"]), 0);
      equal(await flightsAfter(["watch", "previous-move", "next-move"]), 1);
    },
    { settings: "dark and moving" },
  ),
);
