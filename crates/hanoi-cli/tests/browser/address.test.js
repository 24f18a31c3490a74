import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson } from "./lesson.js";

/** All that tells one state of the page from another. */
const sight = async ({ page, board, text }) => [
  await board(),
  await text("[aria-pressed=true], #panels, #controls, dialog[open] h2"),
  await page.$$eval("select", (blanks) => blanks.map(({ value }) => value)),
];

test(
  "a link to a move opens just after it",
  onLesson(
    "3",
    async ({ text, board, address, travel }) => {
      deepEqual([await text("#values"), await board()], ["Move 5 is move(1, B, A)", "1/2/3"]);
      equal(await address(), "#move=5");
      await travel("#move=2");
      equal(await board(), "3/2/1");
    },
    { link: "#move=5" },
  ),
);

test(
  "a reload restores the mode, the step, the game, the blanks, the views and the notes",
  onLesson("3", async (user) => {
    const { page, press, click, tabTo, address } = user;
    const assertKept = async (expected) => {
      const before = await sight(user);
      equal(await address(), expected);
      await page.reload();
      deepEqual([await sight(user), await address()], [before, expected]);
    };
    await press("Shift+ArrowRight", "ArrowRight", ..."tb");
    await assertKept("#move=1&lines=1&views=tree,binary");
    await press("Home", ..."tby13h12g3");
    await assertKept("#mode=try&game=13-12-3&aided&views=graph");
    await press("r", "g", "i");
    await tabTo("select");
    await press("ArrowDown");
    await assertKept("#mode=write&code=1000000000");
    await user.travel("#mode=write&code=1213212321");
    await press("ArrowRight", "ArrowRight");
    await assertKept("#mode=write&code=1213212321&step=2");
    await click("Why it works");
    await assertKept("#mode=write&code=1213212321&step=2&notes");
  }),
);

test(
  "Back returns to before a change of mode, a leap or a new game, but skips single steps",
  onLesson("3", async (user) => {
    const { press, travel } = user;
    const sights = [];
    for (const [before, leap] of [
      [["Shift+ArrowRight", "ArrowRight", "t"], "End"],
      [[], "y"],
      [[..."1312"], "r"],
      [[..."12"], "i"],
    ]) {
      await press(...before);
      sights.unshift(await sight(user));
      await press(leap);
    }
    for (const earlier of sights) {
      await travel(-1);
      deepEqual(await sight(user), earlier);
    }
  }),
);

test(
  "Back to another mode loses no game",
  onLesson("3", async ({ press, travel, board }) => {
    await press(..."y13");
    await travel(-1);
    equal(await board(), "3,2,1//");
    await press("y");
    equal(await board(), "3,2//1");
  }),
);

test(
  "a mistyped link shows as much as makes sense, and is corrected",
  onLesson("2", async ({ travel, address, text }) => {
    for (const [typed, corrected] of [
      ["#move=99", "#move=3"],
      ["#move=-1&lines=x&mode=constructor&views=map,graph", "#views=graph"],
      ["#move=1.5&lines=1e9", "#move=3&lines=2"],
      ["#%", ""],
      ["#mode=write&code=9x1&step=7", "#mode=write&code=0010000000"],
      ["#mode=write", "#mode=write"],
      ["#mode=try&game=13-13-32", "#mode=try&game=13-1"],
      ["#mode=try&game=21", "#mode=try"],
      ["#mode=try&game=12-40-13", "#mode=try&game=12"],
      ["#mode=try&game=12-13-23-31", "#mode=try&game=12-13-23"],
    ]) {
      await travel(typed);
      equal(await address(), corrected);
    }
    match(await text("#sentence"), /^Perfect/);
  }),
);

test(
  "hundreds of quick steps rewrite the address only as often as browsers allow",
  onLesson("6", async ({ page }) => {
    const writes = await page.evaluate(async () => {
      let count = 0;
      const write = history.replaceState.bind(history);
      history.replaceState = (...args) => {
        count++;
        write(...args);
      };
      const start = performance.now();
      for (let step = 0; step < 320; step++) await document.getElementById("next-line").click();
      return { count, seconds: (performance.now() - start) / 1000 };
    });
    equal(writes.count < 50 + writes.seconds / 0.6, true, `${writes.count} writes`);
    await page.waitForFunction(() => location.hash === "#move=63&lines=6");
  }),
);
