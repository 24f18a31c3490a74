import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { onLesson } from "./lesson.js";

/** Keys that lead, in turn, to each layout: plain, with all views, and the game with a refusal. */
const LAYOUTS = [["Shift+ArrowRight"], [..."tbg"], [..."y1313"], ["g"]];

for (const colorScheme of ["light", "dark"]) {
  const audit = async ({ page, press, board }) => {
    await page.evaluate(axe.source);
    for (const keys of LAYOUTS) {
      await press(...keys);
      await board();
      const { violations } = await page.evaluate(() => window.axe.run());
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id} ${html}`),
      );
      deepEqual(faults, []);
    }
  };
  test(`names, roles and contrast pass, ${colorScheme}`, onLesson("6", audit, { colorScheme }));
}

for (const [width, height] of [
  [320, 640],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  const measure = async ({ page, press }) => {
    for (const keys of LAYOUTS) {
      await press(...keys);
      equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      // A phone scrolls downwards, and a projector must not.
      if (width > height) equal((await page.locator("#lesson").boundingBox()).height, height);
    }
  };
  const viewport = { width, height };
  test(`six disks fit ${width} by ${height}`, onLesson("6", measure, { viewport }));
}

for (const [reducedMotion, count] of [
  ["no-preference", 1],
  ["reduce", 0],
]) {
  const countAnimations = async ({ page }) => {
    const running = await page.evaluate(() => {
      document.getElementById("next-move").click();
      return document.getAnimations().length;
    });
    equal(running, count);
  };
  test(`motion follows "${reducedMotion}"`, onLesson("3", countAnimations, { reducedMotion }));
}
