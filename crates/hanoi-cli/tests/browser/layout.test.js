import { deepEqual, equal, match, ok } from "node:assert/strict";
import { test } from "node:test";

import { onLesson, PHONE } from "./lesson.js";

const SMALL = [
  [360, 640],
  [640, 360],
  [390, 844],
  [768, 1024],
];
const LARGE = [
  [800, 600],
  [1024, 500],
  [1024, 768],
  [1280, 560],
  [1280, 720],
  [1920, 1080],
];

const NAMES = [
  "Tower_One,Tower_Two,Tower_Three",
  "左の柱,真ん中の柱,右の柱",
  [1, 2, 3].map((peg) => `North_station_${peg}_eastern_platform`).join(),
];

/** In each mode, a link and the buttons that then lead through its longest sentences. */
const WALKS = [
  [
    "",
    [
      "next-line",
      "next-line",
      "next-line",
      "next-line",
      "finish",
      "next-line",
      "next-line",
      "finish",
      "last",
    ],
  ],
  ["&move=1", []],
  ["&mode=try", ["hint", "peg-1", "peg-2", "peg-1", "peg-2"]],
  ["&mode=write&code=1", ["run"]],
  ["&mode=write&code=1113212321", ["next-line", "next-move", "run"]],
];

/** Runs in the page. Presses each button in turn, and says what is hidden, cut, covered or moved. */
function flawsOnWalk(presses) {
  const flaws = new Set();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element) => element.id || element.textContent.slice(0, 30);
  const holds = (outer, inner) => {
    const [a, b] = [outer, inner].map((each) => each.getBoundingClientRect());
    return (
      a.left - 1 <= b.left &&
      b.right <= a.right + 1 &&
      a.top - 1 <= b.top &&
      b.bottom <= a.bottom + 1
    );
  };
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const points = [
      [x + 4, y + height / 2],
      [x + width - 4, y + height / 2],
      [x + width / 2, y + 2],
      [x + width / 2, y + height - 2],
    ];
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const places = () =>
    JSON.stringify(shown("button, #board, #sentence").map((each) => each.getBoundingClientRect()));

  // The word that the last walk's work is put aside lies over the board until the next press.
  document.getElementById("news").hidden = true;
  const start = places();
  for (const id of [undefined, ...presses]) {
    if (id) document.getElementById(id).click();
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) flaws.add("the page scrolls");
    if (places() !== start) flaws.add(`${id} moves things`);
    for (const each of shown(
      "button, select, #rules, #board, #sentence, #stack, [aria-current=true], #views > *",
    )) {
      if (!isOnTop(each)) flaws.add(`hidden: ${nameOf(each)}`);
    }
    for (const each of shown("header, button, #sentence, #code, #values, #frames td, #labels b")) {
      if (each.scrollWidth > each.clientWidth + 1) flaws.add(`too wide: ${nameOf(each)}`);
    }
    for (const each of shown("#sentence")) {
      if (each.scrollHeight > each.clientHeight + 1) flaws.add(`too long: ${nameOf(each)}`);
    }
    for (const text of shown("#tree text, #graph text")) {
      const box = text.closest("g")?.querySelector("rect") ?? text.closest("svg");
      const [outer, inner] = [box, text].map((each) => each.getBoundingClientRect());
      if (inner.left < outer.left - 1 || inner.right > outer.right + 1)
        flaws.add(`spills: ${nameOf(text)}`);
    }
    for (const row of shown("#frames tr[aria-current]")) {
      const cells = [...row.querySelectorAll("td:has(bdi)")];
      if (new Set(cells.map((cell) => cell.textContent)).size < 3) flaws.add("pegs read alike");
    }
    for (const label of shown("#labels b, #goal-sign")) {
      if (!holds(document.getElementById("board"), label))
        flaws.add(`off the board: ${nameOf(label)}`);
    }
  }
  return [...flaws];
}

for (const names of NAMES) {
  test(
    `six disks on ${names} show everything at every size, and nothing moves`,
    onLesson(`6 --pegs ${names}`, async ({ page, travel }) => {
      const flaws = [];
      for (const size of [...SMALL, ...LARGE]) {
        const [width, height] = size;
        await page.setViewport({ width, height });
        // A small screen has no room for the views, and scrolls its panels to show them.
        for (const views of LARGE.includes(size) ? ["", "tree,binary,graph"] : [""]) {
          for (const [fields, presses] of WALKS) {
            const link = `#views=${views}${fields}&size=${size}`;
            await travel(link);
            flaws.push(
              ...(await page.evaluate(flawsOnWalk, presses)).map((flaw) => `${link} ${flaw}`),
            );
          }
        }
      }
      deepEqual(flaws, []);
    }),
  );
}

test(
  "the failure on three disks fits a phone and a short window",
  onLesson(
    `1 --pegs ${NAMES[0]}`,
    async ({ page, text }) => {
      match(await text("#sentence"), /^It works for 1 disk, but not for 3. Move 2 is illegal/);
      for (const [width, height] of [SMALL[0], ...LARGE]) {
        await page.setViewport({ width, height });
        deepEqual(await page.evaluate(flawsOnWalk, []), [], `${width} by ${height}`);
      }
    },
    { link: "#mode=write&code=1213232321&disks=3&step=99" },
  ),
);

test(
  "on a phone, the blanks suit a finger, and the function and the stack can be read",
  onLesson(
    "6",
    async ({ page }) => {
      const heights = await page.$$eval("select", (blanks) =>
        blanks.map((each) => each.offsetHeight),
      );
      ok(Math.min(...heights) >= 24, `${heights}`);
      const sizes = await page.$$eval("#rules, #code, #stack :is(th, td)", (parts) =>
        parts.map((each) => parseFloat(getComputedStyle(each).fontSize)),
      );
      ok(Math.min(...sizes) >= 12, `${sizes}`);
    },
    { ...PHONE, link: "#mode=write&code=1213212321&step=20" },
  ),
);

test(
  "every mode shows the rules, and a sign over the goal peg",
  onLesson(
    "3 --to B",
    async ({ page, press, text }) => {
      for (const key of "wyi") {
        await press(key);
        equal(
          await text("#rules"),
          "Move the tower to B, one top disk at a time. Never put a disk on a smaller one.",
        );
        const sign = await page.$("#goal-sign");
        const { x, width } = await sign.boundingBox();
        ok(x < PHONE.width / 2 && PHONE.width / 2 < x + width, key);
      }
    },
    PHONE,
  ),
);

test(
  "on a phone, a view opens in sight while the board and the controls stay",
  onLesson(
    "6",
    async ({ page, click }) => {
      for (const view of ["Tree", "Binary", "Graph"]) {
        await click(view);
        const hidden = await page.$$eval(
          `#${view.toLowerCase()}-view, #board, #sentence, #controls`,
          (parts) =>
            parts
              .filter((part) => {
                const { x, top, bottom } = part.getBoundingClientRect();
                return [top + 2, bottom - 2].some(
                  (y) => !part.contains(document.elementFromPoint(x + 50, y)),
                );
              })
              .map(({ id }) => id),
        );
        deepEqual(hidden, []);
      }
    },
    { width: 360, height: 640 },
  ),
);
