// Where a game stands at its end: what each side still owes, and the note for the opponent.

import { html } from "./dom.js";
import { SIDE_NAMES } from "./facts.js";
import { copyable, folded, link, section } from "./widgets.js";
import { lossesInWords, plainly } from "./words.js";

function debt({ side, message, choices = [], spaces }, onShow) {
  const ways = choices.map((choice) => html("li", {}, lossesInWords(choice)));
  return html(
    "li",
    { class: "finding warning" },
    html("b", {}, `${SIDE_NAMES[side]}: `),
    plainly(message),
    spaces.length > 0 && [" ", link("Show", () => onShow(spaces))],
    ways.length > 1 && folded(`The ${ways.length} legal ways`, html("ul", { class: "lines" }, ways)),
  );
}

/** `onShow` is given the spaces that a debt is about. */
export function owedNow({ message, owed, fire, side }, onShow) {
  if (!owed.length) return html("p", { id: "now" }, plainly(message));
  const shots = fire.map(({ text }) => html("li", {}, text));
  const debts = owed.map((each) => debt(each, onShow));
  return html(
    "div",
    { id: "now" },
    section("Owed now", html("ul", {}, debts)),
    shots.length > 0 && folded("The fire", html("ul", { class: "lines" }, shots)),
    side && html("p", {}, `To mail next: the ${SIDE_NAMES[side]}.`),
  );
}

export const noteFor = (note) => html("div", { id: "note" }, copyable("Note for your opponent", note));
