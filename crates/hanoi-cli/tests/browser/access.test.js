import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { onLesson } from "./lesson.js";

const LINKS = [
  "#move=1&views=tree,binary,graph",
  "#mode=try&game=13-1&views=graph",
  "#mode=write&code=121",
  "#mode=write&code=1113212321&step=99&views=tree",
  "#mode=write&code=1213212321&step=99",
  "#notes",
];

for (const settings of ["light and still", "dark and moving"]) {
  const isLight = settings === "light and still";
  const audit = async ({ page, travel }) => {
    equal(await page.evaluate(() => matchMedia("(prefers-color-scheme: light)").matches), isLight);
    await page.evaluate(axe.source);
    for (const link of LINKS) {
      await travel(link);
      const faults = await page.evaluate(async () => {
        const { violations } = await window.axe.run();
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
      });
      deepEqual(faults, [], link);
    }
  };
  test(`names, roles and contrast pass, ${settings}`, onLesson("3", audit, { settings }));

  const countAnimations = async ({ page }) => {
    const running = await page.evaluate(() => {
      document.getElementById("next-move").click();
      return document.getAnimations().length;
    });
    equal(running, isLight ? 0 : 1);
  };
  test(`motion follows the settings, ${settings}`, onLesson("3", countAnimations, { settings }));
}

for (const link of ["#views=tree,binary,graph", "#mode=write&views=tree,graph", "#mode=try"]) {
  const tabThrough = async ({ page, press }) => {
    const stops = await page.$$eval(
      "#lesson :is(button, select, input:enabled, #tree)",
      (found) => found.filter((each) => each.checkVisibility()).length,
    );
    const seen = new Set();
    for (let stop = 0; stop < stops; stop++) {
      await press("Tab");
      const [name, scrolled] = await page.$eval(":focus", (focused) => [
        focused.id || focused.ariaLabel,
        scrollY,
      ]);
      seen.add(name);
      equal(scrolled, 0, name);
    }
    equal(seen.size, stops);
  };
  test(
    `Tab reaches every control with the page still, at ${link}`,
    onLesson("5", tabThrough, { link }),
  );
}

test(
  "the arrow keys reach each call in the tree",
  onLesson("5", async ({ press, tabTo, text, count }) => {
    await press(..."tbg");
    await tabTo("#tree");
    for (const [key, call] of [
      ["Enter", "5, A, C, B"],
      ["ArrowUp", "5, A, C, B"],
      ["ArrowDown", "4, A, B, C"],
      ["ArrowDown", "3, A, C, B"],
      ["ArrowRight", "3, C, B, A"],
      ["ArrowRight", "3, B, A, C"],
      ["ArrowUp", "4, B, C, A"],
      ["ArrowLeft", "4, A, B, C"],
    ]) {
      await press(key);
      equal(await text("#values"), `Now in hanoi(${call})`, key);
    }
    equal(await count("#tree [aria-selected=true].open"), 1);
    await press("f");
    equal(await text("#count"), "Move 15 of 31");
  }),
);

test(
  "Space plays after a click on a button, and presses a button that Tab has reached",
  onLesson("3", async ({ click, press, tabTo, text, count }) => {
    await click("Tree");
    await press("Space");
    deepEqual([await text("#play-label"), await count("#tree-view:not([hidden])")], ["Pause", 1]);
    await tabTo("#graph-toggle");
    await press("Space");
    deepEqual([await text("#play-label"), await count("#graph-view:not([hidden])")], ["Pause", 1]);
  }),
);

test(
  "no key reaches the lesson while its notes are being read",
  onLesson("3", async ({ click, press, text, board, count, notesClosed }) => {
    for (const keys of [["Shift+ArrowRight"], [..."y13"]]) {
      await press(...keys);
      await click("Why it works");
      match(await text("dialog[open]"), /Why no way is shorter/);
      await press("End", "PageUp", "Home", "r", "u", "Escape");
      await notesClosed();
      deepEqual([await count("dialog[open]"), await board()], [0, "3,2//1"]);
    }
  }),
);
