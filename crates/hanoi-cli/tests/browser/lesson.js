// Opens a lesson made by the program that `HANOI` names, in the browser that `CHROMIUM` names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const { HANOI, CHROMIUM } = process.env;
assert(HANOI && CHROMIUM, "run these tests with .ci/lesson");

const folder = mkdtempSync(join(tmpdir(), "hanoi-lesson-"));
const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function hanoi(args) {
  return execFileSync(HANOI, args.split(" "), { encoding: "utf8", cwd: folder });
}

/** The moves that `hanoi` prints, each as its disk and its two pegs. */
export function solution(args) {
  const moves = hanoi(args).matchAll(/disk (\d) from (\S+) to (\S+)/g);
  return [...moves].map((move) => move.slice(1));
}

/** A test of the page, which also fails if the page logs, throws or loads anything. */
export function onLesson(args, check, options = {}) {
  return async () => {
    hanoi(`lesson ${args} -o lesson.html`);
    const url = pathToFileURL(join(folder, "lesson.html")).href;
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, offline: true, ...options });
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url() === url || problems.push(request.url()));
    await page.clock.install({ time: 0 });
    await page.goto(url);
    try {
      await check(asUser(page));
    } finally {
      await page.close();
      assert.deepEqual(problems, []);
    }
  };
}

function asUser(page) {
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const texts = async (selector) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
  return {
    page,
    button,
    texts,
    text: async (selector) => (await texts(selector)).join(" | "),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The position as it is drawn, read from where the disks come to rest: `3,2//1`. */
    board: () =>
      page.locator("#disks").evaluate((board) => {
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
