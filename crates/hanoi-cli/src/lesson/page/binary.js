// The number of the latest move in binary, with each bit above the disk that it stands for.

/** @import { Move } from "./data.js" */
import { disks, paint } from "./data.js";
import { byId, html } from "./dom.js";

/**
 * @param {number} moves How many moves have been made.
 * @param {Move} [latest]
 */
export function drawBinary(moves, latest) {
  const moved = latest?.disk;
  const digits = moves.toString(2).padStart(disks.length, "0");
  const bits = [...digits].map((digit, index) => {
    const disk = disks.length - index;
    const look = { class: disk === moved ? "lowest" : "", style: paint(disk) };
    return html("div", look, html("b", {}, digit), html("span", { class: "chip" }, `${disk}`));
  });
  byId("bits").replaceChildren(...bits);
  byId("bits-meaning").textContent = moved
    ? `Move ${moves} is ${digits}. Its rightmost 1 names the disk that moved: disk ${moved}.`
    : "Count the moves with a bit for each disk, and watch which bit turns to 1.";
}
