// The ways to begin a plan, and the list of those that are kept.

import { fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES, mostOps } from "./facts.js";
import { folded, hint, lines, link, section } from "./widgets.js";

const field = (title, control) => html("label", { class: "field" }, html("span", {}, title), control);

export class PlanForm {
  #page;
  #position;
  #side = html("select", { id: "plan-side" });
  #means = html(
    "select",
    { id: "plan-means" },
    html("option", { value: "card" }, "A card"),
    Array.from({ length: mostOps() }, (_, i) =>
      html("option", { value: i + 1, selected: i + 1 === mostOps() }, `${i + 1} OPS, with no card`),
    ),
  );

  #form = html(
    "form",
    { id: "plan-start", onsubmit: (event) => this.#begin(event) },
    field("Side", this.#side),
    field("With", this.#means),
    html("button", { class: "primary" }, "Start the plan"),
  );

  constructor(page) {
    this.#page = page;
  }

  parts() {
    const { board, source, log, plan } = this.#page;
    const { position } = board;
    if (position !== this.#position) {
      const option = (side) => html("option", { value: side, selected: side === position.active }, SIDE_NAMES[side]);
      fill(this.#side, SIDES.map(option));
      this.#position = position;
    }
    const way = (text, onclick, explanation) =>
      html("p", {}, html("button", { type: "button", onclick, "data-key": text }, text), " ", explanation);
    const isOwed = !log.actionsLeft && source.report.now?.owed.length > 0;
    if (isOwed && !source.report.record) {
      return [
        hint("The last log stops while something is still owed, so this board is not yet final."),
        way("Play it out on the map", () => plan.goOn(), "and go on from there."),
        folded("Or plan on the board as it lies", this.#form),
      ];
    }
    return [
      hint("Try moves for both sides on this board. The game that you opened stays as it is."),
      this.#form,
      source.report.record && !log.actionsLeft
        ? way("Open it as a plan", () => plan.goOn(), "with each of its steps to undo.")
        : !position.result && way("Go on from here", () => plan.goOn(), "with whatever is due next."),
      source.isSetUp && way("Deal a game", () => plan.deal(), "for two players at this screen."),
    ];
  }

  #begin(event) {
    event.preventDefault();
    this.#page.plan.suppose(this.#side.value, Number(this.#means.value) || undefined);
  }
}

/** `shownId` is that of the plan on the map, if one is. */
export function planList(plan, shownId) {
  const row = ({ id, name, from, turn, vp, gist, isUnkept }) =>
    html(
      "li",
      { class: "kept-plan", "aria-current": String(id === shownId) },
      html(
        "p",
        { class: "row heading" },
        id === shownId ? html("b", {}, name) : link(name, () => plan.open(id), `open ${id}`),
        html(
          "button",
          { type: "button", class: "link", "aria-label": `Forget ${name}`, onclick: () => plan.forget(id) },
          "Forget",
        ),
      ),
      html("p", { class: "muted" }, `From ${from}. Now turn ${turn}, VP ${vp}.`),
      isUnkept && html("p", { class: "doubtful" }, "The browser does not keep this plan. Save it before you reload."),
      lines(gist),
    );
  return plan.headings.length > 0 && section("Your plans", html("ul", {}, plan.headings.map(row)));
}
