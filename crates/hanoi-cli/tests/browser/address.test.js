import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, visit } from "./lesson.js";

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
  "a link holds only the mode that is shown, and the others survive a reload",
  onLesson(
    "2",
    async ({ page, press, address, text, board, filling }) => {
      await press(..."y121323w", "Shift+ArrowRight");
      const links = [];
      for (const key of "wyi") {
        await press(key);
        await page.reload();
        links.push(await address());
      }
      deepEqual(links, ["#move=1", "#mode=try&game=12-13-23", "#mode=write&code=1213212321"]);
      match(await filling(), /^== 1 source spare/);
      await press("y");
      match(await text("#sentence"), /^Perfect/);
      await press("w");
      equal(await board(), "2/1/");
      await visit(seesOnlyTheStep, { link: await address() });
    },
    { link: "#mode=write&code=1213212321" },
  ),
);

async function seesOnlyTheStep({ press, board, text, filling }) {
  equal(await board(), "2/1/");
  await press("y");
  equal(await text("#made"), "0");
  await press("i");
  equal(await filling(), "? ? ? ? ? ? ? ? ? ?");
}

test(
  "a link that holds every mode opens whole, and passes on only the one that is shown",
  onLesson(
    "3",
    async ({ press, address, board, text }) => {
      deepEqual(
        [await address(), await board()],
        ["#mode=try&game=13-12&aided&views=graph", "3/2/1"],
      );
      await press("w");
      equal(await address(), "#move=5&lines=1&views=graph");
      await press("i");
      equal(await address(), "#mode=write&code=1213212321&step=2&views=graph");
      equal(await text("#values"), "3 == 1 is False");
    },
    { link: "#mode=try&move=5&lines=1&game=13-12&aided&code=1213212321&step=2&views=graph" },
  ),
);

test(
  "without storage, a reload keeps the mode that is shown",
  onLesson("3", async ({ page, press, board, address }) => {
    await page.evaluateOnNewDocument(() => {
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    });
    await page.reload();
    await press(..."y12r13h");
    await page.reload();
    deepEqual([await board(), await address()], ["3,2//1", "#mode=try&game=13&aided"]);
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
