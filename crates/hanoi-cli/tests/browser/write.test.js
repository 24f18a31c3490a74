import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson } from "./lesson.js";

const TEXTBOOK = "== 1 source spare target source target spare target source".split(" ");
const ROLES = ["source", "target", "spare"];
const CHOICES = [["==", "!=", "<", "<=", ">", ">="], [..."0123"], ...Array(8).fill(ROLES)];

const SOLVED = "solves the puzzle";

/** Chooses these words in the blanks. */
function fill({ page }, words) {
  return page.evaluate((values) => {
    const blanks = document.querySelectorAll("select");
    blanks.forEach((blank, index) => (blank.value = values[index]));
    blanks[0].dispatchEvent(new Event("change"));
  }, words);
}

async function run(user, words) {
  await fill(user, words);
  await user.page.evaluate(() => document.getElementById("run").click());
}

/** The run on these disks, or on three if only that one fails. */
function decisiveModel(disks, words) {
  const own = model(disks, words);
  const trial = model(3, words);
  return own.ending === SOLVED && trial.ending !== SOLVED ? trial : own;
}

/** What the function does to three plain stacks: how it ends, after how many moves, and where. */
function model(disks, [comparison, bound, ...words]) {
  const stacks = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
  const isBase = new Function("n", `return n ${comparison} ${bound}`);
  let [moves, ending] = [0, undefined];
  const move = (disk, [from, to]) => {
    if (from === to || from.at(-1) !== disk || to.at(-1) < disk) ending ??= "is illegal";
    if (ending) return;
    to.push(from.pop());
    moves++;
  };
  const hanoi = (n, own) => {
    if (isBase(n)) return move(1, own);
    if (n === 0) ending ??= "has not stopped";
    if (ending) return;
    const pegs = words.map((word) => own[ROLES.indexOf(word)]);
    hanoi(n - 1, pegs.slice(0, 3));
    move(n, pegs.slice(3, 5));
    hanoi(n - 1, pegs.slice(5));
  };
  hanoi(disks, [stacks[0], stacks[2], stacks[1]]);
  ending ??= stacks[2].length === disks ? SOLVED : "without the tower";
  return { ending, moves, position: stacks.join("/") };
}

test(
  "the keyboard alone fills the blanks, runs the function and steps through it",
  onLesson("3", async ({ press, text, texts, board }) => {
    await press("i");
    await press("ArrowRight", "p", "r");
    deepEqual(
      [await text("#sentence"), await board()],
      ["Fill every blank first: 10 to go.", "3,2,1//"],
    );
    // "Run" has put the focus on the first blank, where letters choose words and are no shortcuts.
    for (const word of TEXTBOOK) await press(...word.slice(0, 2), "Tab");
    await press("Enter");
    deepEqual(
      [await text("#sentence"), await board()],
      ["Your function solves the puzzle, in 7 moves.", "//3,2,1"],
    );
    await press("Home", "Shift+ArrowRight", "Shift+ArrowRight");
    deepEqual(await texts("#frames tr[aria-current]"), [
      "3 A C B waits at line 5",
      "2 A B C running",
    ]);
  }),
);

test(
  "a run stops at the first illegal move, with its line, its stack and its reason",
  onLesson("3 --pegs left,mid,right", async (user) => {
    const { press, text, count, board } = user;
    await press("i", "t");
    await run(user, "== 1 source target spare source target spare target source".split(" "));
    equal(
      await text("#sentence"),
      "Move 2 is illegal. Line 6 would take disk 2 from left to right, but disk 2 cannot go on disk 1.",
    );
    deepEqual(
      [await text("#values"), await board()],
      ["Stopped at move(2, left, right)", "3,2//1"],
    );
    deepEqual([await count("#frames tr[aria-current]"), await count("#tree g")], [2, 3]);
    await press("ArrowRight", "ArrowLeft");
    match(await text("#values"), /^Back from hanoi\(1/);
    await press("Home", "ArrowRight", "f");
    match(await text("#values"), /^Stopped/);
  }),
);

test(
  "a run that ends elsewhere says where the disks are",
  onLesson("2", async (user) => {
    await user.press("i");
    await run(user, "== 1 source spare target source target spare source target".split(" "));
    equal(
      await user.text("#sentence"),
      "Your function ends after 3 moves, without the tower on C: A has disk 1; C has disk 2.",
    );
  }),
);

test(
  "changing a blank takes the run back to its start, and leaves the textbook's alone",
  onLesson(
    "3",
    async ({ page, press, board, text }) => {
      equal(await board(), "//3,2,1");
      await page.select("select.number", "2");
      equal(await board(), "3,2,1//");
      await press("w", "End");
      deepEqual([await text("#code li:nth-child(2)"), await board()], ["if n == 1:", "//3,2,1"]);
    },
    { link: "#mode=write&code=1213212321&step=99" },
  ),
);

test(
  "a function that solves two disks but not three is shown failing on three",
  onLesson("2 --from B --to A", async (user) => {
    const { page, press, text, board, address, count } = user;
    await press("i", "t", "g");
    await run(user, "== 1 source spare source source target spare target source".split(" "));
    const failure = ["/3,2,1/", "hanoi(3, B, A, C)", 1];
    const sight = async () => [await board(), await text("#outer-call"), await count(".wrong")];
    match(await text("#sentence"), /^It works for 2 disks, but not for 3\. Move 1 is illegal/);
    deepEqual(await sight(), failure);
    match(await page.$eval("#graph", ({ ariaLabel }) => ariaLabel), /27 positions/);
    await page.reload();
    deepEqual(await sight(), failure);

    await page.select("select.comparison", "<=");
    equal(await board(), "/2,1/");
    await press("End");
    deepEqual([await board(), await count(".right")], ["2,1//", 0]);
    match(await text("#sentence"), /works for 2 disks, but not for 3/);
    await press("r", "y");
    deepEqual([await board(), await address()], ["/2,1/", "#mode=try&views=tree,graph"]);
  }),
);

test(
  "until a run has ended, a wrong function looks like the right one",
  onLesson("3", async (user) => {
    const { page, press, text } = user;
    await press("i", "t", "g");
    const sights = new Set();
    for (const words of [TEXTBOOK, TEXTBOOK.with(1, "0"), TEXTBOOK.with(7, "source")]) {
      await fill(user, words);
      await press("ArrowRight");
      const parts = "#board, #sentence, #stack, #views, #controls";
      sights.add(await page.$$eval(parts, (found) => found.map((each) => each.outerHTML).join()));
    }
    deepEqual([sights.size, await text("#count")], [1, "Move 0"]);
    await fill(user, TEXTBOOK);
    await press("r", "Home");
    equal(await text("#count"), "Move 0 of 7");
  }),
);

test(
  "the keys that step never change a blank, and after a pointer's choice no key does",
  onLesson(
    "3",
    async ({ page, press, text, filling }) => {
      // No test can click in a blank's list, which the system draws.
      const last = (await page.$$("select")).at(-1);
      await last.evaluate((blank) =>
        blank.dispatchEvent(new Event("pointerdown", { bubbles: true })),
      );
      await last.focus();
      await last.select("source");
      await press("t", "ArrowRight");
      deepEqual(
        [await filling(), await text("#values")],
        [TEXTBOOK.join(" "), "Now in hanoi(3, A, C, B)"],
      );

      await last.focus();
      await press("End", "Home", "ArrowRight", "PageDown", "ArrowRight", "ArrowLeft");
      deepEqual([await filling(), await text("#values")], [TEXTBOOK.join(" "), "3 == 1 is False"]);
      await press("ArrowDown", "ArrowDown");
      match(await filling(), /target spare$/);
    },
    { link: "#mode=write&code=1213212320" },
  ),
);

for (const disks of [1, 2, 4]) {
  test(
    `with ${disks} disks, every test and every wrong peg ends as a plain model says`,
    onLesson(`${disks}`, async (user) => {
      await user.press("i");
      const tests = CHOICES[0].flatMap((sign) =>
        CHOICES[1].map((bound) => [sign, bound, ...TEXTBOOK.slice(2)]),
      );
      const slips = CHOICES.flatMap((choices, blank) =>
        choices.map((word) => TEXTBOOK.with(blank, word)),
      );
      const accepted = [];
      for (const filling of new Set([...tests, ...slips].map((each) => each.join(" ")))) {
        const words = filling.split(" ");
        await run(user, words);
        const { ending, moves, position } = decisiveModel(disks, words);
        const expected = new RegExp(`${ending}.*Move ${moves} of`);
        match(await user.text("#sentence, #count"), expected, filling);
        equal(await user.board(), position, filling);
        if (ending === SOLVED) accepted.push(`n ${words[0]} ${words[1]}`);
      }
      deepEqual(accepted, ["n == 1", "n < 2", "n <= 1"]);
    }),
  );
}
