import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, PHONE, solution } from "./lesson.js";

for (const [device, screen] of [
  ["mouse", {}],
  ["touch", PHONE],
]) {
  const options = { ...screen, link: "#mode=try" };

  const playGame = async ({ drag, board, text }) => {
    for (const [, from, to] of solution("2")) {
      const letGo = await drag(device, `Peg ${from}`, `Peg ${to}`);
      await letGo();
    }
    match(await text("#sentence"), /^Perfect/);
    const letGo = await drag(device, "Peg C", "Peg A");
    await letGo();
    equal(await board(), "//2,1");
  };
  test(`a game can be won by dragging, by ${device}`, onLesson("2", playGame, options));

  const dragAstray = async ({ page, drag, click, tap, board, text, address }) => {
    const release = await drag(device, "Peg A", "Peg C");
    // The disk goes with the pointer, before any move is made.
    await page.waitForFunction(
      () => document.querySelector(".disk").offsetLeft > innerWidth * 0.7,
      { polling: 20 },
    );
    equal(await text("#made"), "0");
    await release();
    for (const [from, to, sentence] of [
      ["Peg A", "Peg C", /disk 2 cannot go on disk 1.*back on A/],
      ["Peg A", "Peg A", /^Disk 2 is back on A/],
      ["Peg C", "Hint", /^Disk 1 is back on C/],
      ["Peg B", "Peg A", /^Disk 1 is back on C/],
    ]) {
      const letGo = await drag(device, from, to);
      await letGo();
      match(await text("#sentence"), sentence);
      deepEqual([await board(), await address()], ["3,2//1", "#mode=try&game=13"]);
    }
    const choose = device === "touch" ? tap : click;
    for (const peg of "AB") await choose(`Peg ${peg}`);
    equal(await board(), "3/2/1");
  };
  test(`a disk dragged astray goes back, by ${device}`, onLesson("3", dragAstray, options));
}

test(
  "Escape or a change of mode ends a drag",
  onLesson("3", async ({ drag, press, board, address }) => {
    await press("y");
    for (const [key, link] of [
      ["Escape", "#mode=try"],
      ["w", ""],
    ]) {
      const letGo = await drag("mouse", "Peg A", "Peg C");
      await press(key);
      await letGo();
      deepEqual([await board(), await address()], ["3,2,1//", link]);
    }
  }),
);
