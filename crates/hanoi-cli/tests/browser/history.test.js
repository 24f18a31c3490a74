// Back and Forward, on a phone, where a swipe from the edge is easily made by mistake.

import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, PHONE } from "./lesson.js";

const EMPTY = "? ? ? ? ? ? ? ? ? ?";
const FILLED = "== 1 source spare target source target spare target source";

async function tapPegs({ tap }, pegs) {
  for (const peg of pegs) await tap(`Peg ${peg}`);
}

async function fillBlanks({ page }) {
  const words = FILLED.split(" ");
  for (const [index, blank] of (await page.$$("select")).entries())
    await blank.select(words[index]);
}

test(
  "Back and Forward keep every move and every hint, even across a reload",
  onLesson(
    "2",
    async (user) => {
      const { page, tap, travel, text, board } = user;
      await tap("Try");
      await tapPegs(user, "AB");
      await tap("Watch");
      await tap("Try");
      await tapPegs(user, "BC");
      await tap("Undo");
      await tap("Hint");
      await tapPegs(user, "AC");
      await page.reload();
      for (const [entries, position] of [
        [-2, "/1/2"],
        [-1, "2,1//"],
        [1, "/1/2"],
      ]) {
        await travel(entries);
        equal(await board(), position);
      }
      await tapPegs(user, "BC");
      match(await text("#sentence"), /^Solved in 3 moves.*with help/);
    },
    PHONE,
  ),
);

test(
  "Back to the game before says what became of this one, which keeps its hint",
  onLesson(
    "2",
    async (user) => {
      const { tap, travel, text, board, news } = user;
      await tap("Try");
      await tapPegs(user, "AC");
      await tap("Start again");
      await tap("Hint");
      await tapPegs(user, "AB");
      equal(await news(), "");
      await travel(-1);
      deepEqual([await board(), await news()], ["2//1", "The game that you had is put aside."]);
      await tap("Bring it back");
      await tapPegs(user, "ACBC");
      match(await text("#sentence"), /^Solved in 3 moves.*with help/);
    },
    PHONE,
  ),
);

test(
  "a game that Undo brought back has no copy without its later hint",
  onLesson("2", async ({ press, travel, address }) => {
    await press(..."y12ruh");
    await travel(-1);
    equal(await address(), "#mode=try&game=12&aided");
  }),
);

test(
  "a return from another page finds the work as it was left",
  onLesson("2", async ({ page, press, address }) => {
    await press(..."y12wyh13");
    await page.goto("about:blank");
    await Promise.all([page.waitForNavigation(), page.evaluate(() => history.go(-3))]);
    await page.waitForFunction(() => location.hash.includes("aided"), { polling: 20 });
    equal(await address(), "#mode=try&game=12-13&aided");
  }),
);

test(
  "closing the notes leaves no entry behind, and Back closes them too",
  onLesson(
    "3",
    async (user) => {
      const { tap, travel, count, filling, address, notesClosed } = user;
      await tap("Write");
      await tap("Why it works");
      await tap("Close");
      await notesClosed();
      await fillBlanks(user);
      await tap("Why it works");
      await travel(-1);
      deepEqual([await count("dialog[open]"), await filling()], [0, FILLED]);
      await travel(-1);
      equal(await address(), "");
      await travel(1);
      equal(await filling(), FILLED);
    },
    PHONE,
  ),
);

test(
  "closing notes that a link opened stays in the page, and a hint outlasts the notes",
  onLesson(
    "3",
    async ({ tap, text, address, notesClosed }) => {
      await tap("Close");
      await notesClosed();
      equal(await address(), "#mode=try");
      await tap("Hint");
      await tap("Why it works");
      await tap("Close");
      await notesClosed();
      match(await text("#sentence"), /^Disk 3 must reach C/);
    },
    { ...PHONE, link: "#mode=try&notes" },
  ),
);

test(
  "Back from the end of a run keeps a blank that was changed since",
  onLesson(
    "3",
    async ({ page, tap, travel, address }) => {
      await tap("End");
      await page.select("select.number", "2");
      await travel(-1);
      equal(await address(), "#mode=write&code=1313212321");
    },
    { ...PHONE, link: "#mode=write&code=1213212321&step=4" },
  ),
);

test(
  "blanks that a button or a link has emptied can be brought back",
  onLesson(
    "3",
    async ({ tap, travel, filling, news }) => {
      for (const empty of [() => tap("Empty the blanks"), () => travel("#mode=write")]) {
        for (const bringBack of [() => travel(-1), () => tap("Bring it back")]) {
          await empty();
          deepEqual(
            [await filling(), await news()],
            [EMPTY, "The function that you had is put aside."],
          );
          await bringBack();
          deepEqual([await filling(), await news()], [FILLED, ""]);
        }
      }
    },
    { ...PHONE, link: "#mode=write&code=1213212321" },
  ),
);
