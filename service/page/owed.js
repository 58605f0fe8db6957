// Where a game stands at its end: what each side still owes, and the note for the opponent.

import { html } from "./dom.js";
import { copyable, folded, link, section } from "./widgets.js";
import { plainly } from "./words.js";

function debt({ text, labels, spaces }, onShow) {
  const ways = labels.map((label) => html("li", {}, label));
  return html(
    "li",
    { class: "finding warning" },
    plainly(text),
    spaces.length > 0 && [" ", link("Show", () => onShow(spaces))],
    ways.length > 1 && folded(`The ${ways.length} legal ways`, html("ul", { class: "lines" }, ways)),
  );
}

/** `onShow` is given the spaces that a debt is about, and `onPlan` begins a plan with what is owed. */
export function owedNow({ message, owed, fire, to_mail: toMail }, onShow, onPlan) {
  if (!owed.length) return html("p", { id: "now" }, plainly(message));
  const shots = fire.map(({ text }) => html("li", {}, text));
  const debts = owed.map((each) => debt(each, onShow));
  return html(
    "div",
    { id: "now" },
    section("Owed now", html("ul", {}, debts)),
    html("p", {}, html("button", { type: "button", onclick: onPlan }, "Play it out on the map")),
    shots.length > 0 && folded("The fire", html("ul", { class: "lines" }, shots)),
    toMail && html("p", {}, toMail),
  );
}

export const noteFor = (note) => html("div", { id: "note" }, copyable("Note for your opponent", note));
