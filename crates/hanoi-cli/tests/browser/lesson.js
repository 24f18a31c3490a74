// Opens a lesson made by the program that `HANOI` names, and uses it as a student would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { newPage } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi-lesson-"));
after(() => rmSync(folder, { recursive: true }));

export function hanoi(args) {
  return execFileSync(process.env.HANOI, args.split(" "), { encoding: "utf8", cwd: folder });
}

/** The moves that `hanoi` prints, each as its disk and its two pegs. */
export function solution(args) {
  const moves = hanoi(args).matchAll(/disk (\d) from (\S+) to (\S+)/g);
  return [...moves].map((move) => move.slice(1));
}

export const PHONE = { width: 360, height: 640, hasTouch: true };

/** A test of the page, which also fails if the page logs, throws or loads anything. */
export function onLesson(args, check, options = {}) {
  return () => {
    hanoi(`lesson ${args} -o lesson.html`);
    return visit(check, options);
  };
}

/** Opens the lesson that was made last, in a fresh profile. */
export async function visit(check, { link = "", settings = "light and still", ...viewport }) {
  const url = pathToFileURL(join(folder, "lesson.html")).href;
  const page = await newPage(settings);
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    if (![url, "data:,"].includes(request.url().split("#")[0])) problems.push(request.url());
  });
  try {
    await page.setViewport({ width: 1280, height: 720, ...viewport });
    await page.goto(url + link);
    await check(asUser(page));
  } finally {
    await page.browserContext().close();
    assert.deepEqual(problems, []);
  }
}

function asUser(page) {
  const texts = (selector) =>
    page.evaluate(
      (query) =>
        [...document.querySelectorAll(query)].map((each) =>
          (each.innerText ?? "").replace(/\s+/g, " ").trim(),
        ),
      selector,
    );

  /** The middle of the visible button whose name begins so. */
  const spotOf = (name) =>
    page.evaluate((start) => {
      const isNamed = (each) => (each.ariaLabel ?? each.textContent).startsWith(start);
      const button = [...document.querySelectorAll("button")].find(
        (each) => each.checkVisibility() && isNamed(each),
      );
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, name);

  /** Goes by a number of entries through the history, or else to a link within the page. */
  const travel = (way) =>
    page.evaluate(
      (to) =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          if (typeof to === "number") history.go(to);
          else location.hash = to;
        }),
      way,
    );

  const press = async (...chords) => {
    for (const chord of chords) {
      const isShifted = chord.startsWith("Shift+");
      if (isShifted) await page.keyboard.down("Shift");
      await page.keyboard.press(chord.replace("Shift+", "").replace("Space", " "));
      if (isShifted) await page.keyboard.up("Shift");
    }
  };

  /** Presses on one button and moves to another. It returns the way to let go. */
  const drag = async (device, from, to) => {
    const start = await spotOf(from);
    const end = await spotOf(to);
    const waypoint = [start[0] + 20, start[1] - 20];
    if (device === "touch") {
      await page.touchscreen.touchStart(...start);
      for (const spot of [waypoint, end]) await page.touchscreen.touchMove(...spot);
      return () => page.touchscreen.touchEnd();
    }
    await page.mouse.move(...start);
    await page.mouse.down();
    for (const spot of [waypoint, end]) await page.mouse.move(...spot);
    return () => page.mouse.up();
  };

  return {
    page,
    drag,
    texts,
    press,
    travel,
    text: async (selector) => (await texts(selector)).join(" | "),
    count: async (selector) => (await texts(selector)).length,
    click: async (name) => page.mouse.click(...(await spotOf(name))),
    tap: async (name) => page.touchscreen.tap(...(await spotOf(name))),
    address: () => page.evaluate(() => location.hash),
    /** What the blanks hold, with a `?` for each that is empty. */
    filling: () =>
      page.$$eval("select", (blanks) => blanks.map(({ value }) => value || "?").join(" ")),
    /** The word that work was put aside, if the page shows it. */
    news: async () => (await texts("#news:not([hidden]) span:not([hidden])")).join(),
    /** Closing the notes goes back in the history, which takes a moment. */
    notesClosed: () =>
      page.waitForFunction(() => !location.hash.includes("notes"), { polling: 20 }),
    async tabTo(selector) {
      for (let tabs = 0; tabs < 40; tabs++) {
        await press("Tab");
        if ((await texts(`${selector}:focus`)).length) return;
      }
      assert.fail(`Tab does not reach ${selector}`);
    },
    /** The position as it is drawn, read from where the disks come to rest: `3,2//1`. */
    board: () =>
      page.evaluate(() => {
        const board = document.getElementById("disks");
        for (const animation of document.getAnimations()) animation.finish();
        const stacks = [[], [], []];
        const disks = [...board.querySelectorAll(".disk")];
        for (const disk of disks.sort((one, other) => other.offsetTop - one.offsetTop)) {
          stacks[Math.floor((3 * disk.offsetLeft) / board.offsetWidth)].push(disk.textContent);
        }
        return stacks.join("/");
      }),
  };
}
