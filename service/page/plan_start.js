// The form that begins a plan: the side, and a card or just a number of OPS.

import { post } from "./api.js";
import { startFor, waitsForNextTurn } from "./board.js";
import { fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES, facts, mostOps } from "./facts.js";
import { Lane } from "./progress.js";
import { hint } from "./widgets.js";

const UNDER_WAY = "under way";

/** RPs are left out, since they give nothing to try on the map. */
const USES = { ops: (card) => `${card.ops} OPS`, sr: (card) => `${card.sr} SR`, event: () => "the event" };

const field = (title, control) => html("label", { class: "field" }, html("span", {}, title), control);

export class PlanStart {
  #plan;
  #position;
  #plays = {};
  #lane = new Lane();
  #side = html("select", { id: "plan-side", onchange: () => this.#offerCards() });
  #means = html("select", { id: "plan-means", onchange: () => this.#offerUses() });
  #use = html("select", { id: "plan-use" });
  #useField = field("For", this.#use);
  #supposing = html("p", { class: "muted" });

  element = html(
    "form",
    { id: "plan-start", onsubmit: (event) => this.#begin(event) },
    hint("Try an action on this board before you play it. The game that you opened stays as it is."),
    field("Side", this.#side),
    field("With", this.#means),
    this.#useField,
    this.#supposing,
    html("button", { class: "primary" }, "Start the plan"),
  );

  constructor(plan) {
    this.#plan = plan;
  }

  offerFor(position) {
    if (position === this.#position) return;
    this.#position = position;
    const option = (side) => html("option", { value: side, selected: side === position.active }, SIDE_NAMES[side]);
    fill(this.#side, SIDES.map(option));
    this.#offerCards();
  }

  #offerCards() {
    const [position, side] = [this.#position, this.#side.value];
    const bare = (_, index) =>
      html("option", { value: index + 1, selected: index + 1 === mostOps() }, `${index + 1} OPS`);
    const isUnderWay = position.action?.side === side;
    fill(this.#means, html("optgroup", { label: "No card" }, Array.from({ length: mostOps() }, bare)));
    if (isUnderWay) {
      this.#means.prepend(html("option", { value: UNDER_WAY }, "The action under way"));
      this.#means.value = UNDER_WAY;
    }
    const isTheirs = position.phase === "action" && position.active === side;
    const when = waitsForNextTurn(position, side) ? "at the start of the next turn, on this board" : "now";
    this.#supposing.textContent = isTheirs ? "" : `The plan supposes that the ${SIDE_NAMES[side]} act ${when}.`;
    this.#offerUses();
    const job = async (signal) => {
      this.#plays = (await post("legal", { position: startFor(position, side) }, signal)).plays;
      const cards = Object.keys(this.#plays)
        .filter((id) => this.#plays[id].some((use) => use in USES))
        .map((id) => facts.cards.get(id))
        .map(({ id, name, ops, sr }) => html("option", { value: id }, `${id.slice(2)} ${name} (${ops}/${sr})`));
      if (cards.length) this.#means.append(html("optgroup", { label: "Cards that may be in the hand" }, cards));
    };
    this.#lane.run("Finding the cards", job);
  }

  #offerUses() {
    const card = facts.cards.get(this.#means.value);
    const uses = card ? this.#plays[card.id].filter((use) => use in USES) : [];
    this.#useField.hidden = !card;
    fill(
      this.#use,
      uses.map((use) => html("option", { value: use }, USES[use](card))),
    );
  }

  /** With no card, the action is the cardless operation, given more points. */
  #begin(event) {
    event.preventDefault();
    const [side, means] = [this.#side.value, this.#means.value];
    const position = this.#position;
    const start = startFor(position, side);
    if (facts.cards.has(means))
      return this.#plan.begin(start, side, [{ do: "play", card: means, as: this.#use.value }]);
    const bare = { side, as: "one_op", points: Number(means), stage: "activate" };
    return this.#plan.begin({ ...start, action: means === UNDER_WAY ? position.action : bare }, side, []);
  }
}
