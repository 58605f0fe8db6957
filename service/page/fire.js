// Draws the tables that come with the odds: the chances, each side's fire, and the flank roll.

import { html } from "./dom.js";
import { tableHead, tableRow } from "./widgets.js";
import { plainly } from "./words.js";

export const textTable = (id, { head, rows }, caption) =>
  html(
    "table",
    { id },
    caption && html("caption", {}, caption),
    tableHead(head),
    rows.map(([title, ...cells], i) => tableRow(title, cells, { class: id === "chances" && !i ? "strong" : null })),
  );

/** Takes the `words` of the reply of `odds`. */
export function fireTables({ fire, order, by_die: byDie, second_fire: second }) {
  if (!fire) return html("p", {}, "The attack is called off, so neither side fires.");
  return [
    html("p", { id: "fire-order" }, plainly(order)),
    textTable("fire", fire),
    textTable("by-die", byDie, "Loss Number inflicted for each roll"),
    second && textTable("second-fire", second, "The side that fires second, by the other's roll"),
  ];
}

export const flankLine = ({ words, with_flank: flanked }) =>
  words.flank && html("p", { id: flanked ? "flank-roll" : "no-flank" }, plainly(words.flank));
