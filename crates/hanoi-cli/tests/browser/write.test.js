import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";

import { onLesson } from "./lesson.js";

const TEXTBOOK = "== 1 source spare target source target spare target source".split(" ");
const ROLES = ["source", "target", "spare"];
const CHOICES = [["==", "!=", "<", "<=", ">", ">="], [..."0123"], ...Array(8).fill(ROLES)];

/** Chooses these words in the blanks, and presses "Run". */
function run({ page }, words) {
  return page.evaluate((values) => {
    const blanks = document.querySelectorAll("select");
    blanks.forEach((blank, index) => (blank.value = values[index]));
    blanks[0].dispatchEvent(new Event("change"));
    document.getElementById("run").click();
  }, words);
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
  ending ??= stacks[2].length === disks ? "solves the puzzle" : "without the tower";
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

for (const disks of [2, 4]) {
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
      const endings = new Set();
      for (const words of new Set([...tests, ...slips].map((each) => each.join(" ")))) {
        await run(user, words.split(" "));
        const { ending, moves, position } = model(disks, words.split(" "));
        match(
          await user.text("#sentence, #count"),
          new RegExp(`${ending}.*Move ${moves} of`),
          words,
        );
        equal(await user.board(), position, words);
        endings.add(ending);
      }
      equal(endings.size, 4);
    }),
  );
}
