// What stands behind the odds: each side's strength, column, shifts and modifiers, and the flank roll.

import { html } from "./dom.js";
import { titled } from "./facts.js";
import { tableHead, tableRow } from "./widgets.js";
import { plainly, signed } from "./words.js";

const FACES = [1, 2, 3, 4, 5, 6];

const reasons = (items, wordFor) =>
  items.length ? items.map(({ value, reason }) => html("div", {}, `${wordFor(value)}, ${reason}`)) : "none";

const shift = (value) => `${Math.abs(value)} ${value < 0 ? "left" : "right"}`;

/** `reply` is that of `odds`, for a legal attack. */
export function fireTables({ fire }) {
  if (!fire.length) return html("p", {}, "The attack is called off, so neither side fires.");
  const roles = ["Attacker", "Defender"].slice(0, fire.length);
  const row = (title, cell) => tableRow(title, fire.map(cell));
  return [
    html(
      "table",
      { id: "fire" },
      tableHead(roles),
      row("Strength", ({ strength }) => String(strength)),
      row("Table", ({ table }) => titled(table)),
      row("Column shifts", ({ shifts }) => reasons(shifts, shift)),
      row("Column", ({ column }) => html("b", {}, column)),
      row("Die modifiers", ({ modifiers }) => reasons(modifiers, signed)),
    ),
    html(
      "table",
      { id: "by-die" },
      html("caption", {}, "Loss Number inflicted for each roll, before any loss"),
      tableHead(FACES.map(String)),
      fire.map(({ loss_numbers: losses }, index) => tableRow(roles[index], losses.map(String))),
    ),
  ];
}

export function flankInWords({ no_flank: noFlank, flank_modifier: modifier, with_flank: flanked }) {
  if (!flanked) return noFlank.map(({ message }) => html("p", { id: "no-flank" }, plainly(message)));
  const roll =
    modifier === null ? "A card makes the flank attempt succeed." : `Flank roll modifier: ${signed(modifier)}.`;
  return html("p", { id: "flank-roll" }, roll);
}
