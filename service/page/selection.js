// The Space tab: the chosen units' supply lines, their activation costs, and where they can move, attack and SR.

import { post } from "./api.js";
import { betweenActions } from "./survey.js";
import { byId, fill, html } from "./dom.js";
import { RESERVE, SIDE_NAMES, counted, describe, hasFort, nameOf, stackAt, unitOf } from "./facts.js";
import { plannedOptions } from "./plan_options.js";
import { Lane } from "./progress.js";
import { reserve } from "./report.js";
import { Target } from "./target.js";
import { counterIcon, folded, hint, refusals, section, spaceLinks, unitChoice } from "./widgets.js";
import { plainly } from "./words.js";

const FEW = 20; // a longer list of spaces starts folded

/** The spaces that a table of the API gives to every one of its units. */
function common(table = {}) {
  const [first = [], ...rest] = Object.values(table);
  return first.filter((id) => rest.every((ids) => ids.includes(id)));
}

function supplyRoutes({ path, sea }) {
  if (!sea) return [{ kind: "supply", spaces: path }];
  const port = path.indexOf(sea[0]) + 1;
  return [
    { kind: "supply", spaces: path.slice(0, port) },
    { kind: "sea", spaces: sea },
    { kind: "supply", spaces: path.slice(port) },
  ];
}

function supplyInWords({ supplied, path, sea, rule, spared }) {
  if (!supplied) return [html("b", { class: "bad" }, `out of supply (${rule})`), spared && `. ${spared}`];
  if (!path.length) return `needs no supply line (${rule})`;
  if (path.length === 1) return `on its source (${rule})`;
  return `${path.map((id) => (id === sea?.[1] ? "by sea to " : "") + nameOf(id)).join(" → ")} (${rule})`;
}

function cost(options, purpose) {
  const [ops, charges] = [options.activation[purpose], options.charges[purpose]];
  const items = charges.map(
    (charge) => `${charge.ops < 0 ? "−" : ""}${Math.abs(charge.ops)} for ${charge.reason} (${charge.rule})`,
  );
  return html(
    "p",
    {},
    `To ${purpose}: `,
    html("b", {}, ops === null ? "not allowed" : `${ops} OPS`),
    items.length > 0 && html("span", { class: "muted" }, ` · ${plainly(items.join("; "))}`),
  );
}

/** What some units may do. In a plan, those that are not to move now are asked about between actions. */
function optionsOf(board, space, units, signal) {
  const { plan, position } = board;
  if (plan?.mover === unitOf(units[0]).side) return plannedOptions(board, space, units, signal);
  return post(`spaces/${space}/legal`, { position: plan ? betweenActions(position) : position, units }, signal);
}

export class Selection {
  #page;
  #lane = new Lane();
  #target;
  #details = html("div", { id: "details" });
  #space = null;
  #indices = [];
  #options = null;

  constructor(page) {
    this.#page = page;
    this.#target = new Target(page, () => this.#annotate());
    fill(byId("space"), this.#target.element, this.#details);
    byId("clear").addEventListener("click", () => {
      this.#drop();
      byId("map").focus();
    });
  }

  get #stack() {
    return this.#space ? stackAt(this.#page.board.position, this.#space) : [];
  }

  get #units() {
    return this.#indices.map((index) => this.#stack[index]);
  }

  /** Whether the chosen units are those of the side that is moving in a plan. */
  get #isPlanned() {
    return this.#units.length > 0 && this.#page.board.plan?.mover === unitOf(this.#units[0]).side;
  }

  clear() {
    this.#lane.cancel();
    [this.#space, this.#indices, this.#options] = [null, [], null];
    this.#target.clear();
    this.#render();
  }

  /** Undoes the last pick, and says whether there was one. */
  back() {
    if (!this.#space) return false;
    if (this.#target.space && (this.#units.length || !this.#page.board.plan)) this.#target.clear();
    else this.#drop();
    return true;
  }

  /** With nothing chosen, a plan shows again what it is waiting for. */
  #drop() {
    const { board, tabs } = this.#page;
    this.clear();
    if (board.plan && tabs.current === "space") tabs.show("plan");
  }

  /** A click on the map. With units chosen, any other space is a question about them, whatever stands in it. */
  pick(space, index) {
    if (!space) return this.#drop();
    if (this.#isAnAnswer(space, index)) return;
    if (this.#units.length && space !== this.#space) return this.#ask(space, this.#units, index);
    this.#choose(space, stackAt(this.#page.board.position, space)[index] && [index]);
  }

  /** Chooses some of a space's units, by default all, unless that answers what a plan is asking. */
  select(space, indices) {
    if (!this.#isAnAnswer(space, indices?.[0])) this.#choose(space, indices);
  }

  /** Shows the odds of an attack on a space. */
  aimAt(space) {
    this.#choose(space, []);
    this.#ask(space, []);
  }

  #isAnAnswer(space, index) {
    return space !== RESERVE && this.#page.board.plan?.picking.pick(space, index);
  }

  #choose(space, indices) {
    const { board, map } = this.#page;
    const isNew = space !== this.#space;
    this.#lane.cancel();
    this.#target.clear();
    [this.#space, this.#options] = [space, null];
    this.#indices = indices ?? (space === RESERVE ? [] : [...this.#stack.keys()]);
    this.#page.tabs.show("space");
    this.#render();
    if (isNew) byId("space").scrollTop = 0;
    if (!this.#units.length) return;
    this.#lane.run("Finding the legal moves", async (signal) => {
      this.#options = await optionsOf(board, space, this.#units, signal);
      this.#render();
      if (space === RESERVE) map.revealSome(common(this.#options.sr));
    });
  }

  #ask(space, units = this.#units, index = undefined) {
    this.#page.tabs.show("space");
    this.#target.ask(space, this.#space, units, index);
    byId("space").scrollTop = 0;
  }

  get #supplyLines() {
    const lines = this.#page.board.supply.units.filter(({ space }) => space === this.#space);
    return [...new Set(this.#units)].flatMap((name) => lines.find(({ unit }) => unit === name) ?? []);
  }

  #annotate() {
    const target = this.#target.overlay;
    if (target.counters) return this.#page.map.annotate("space", target); // an attack is shown by itself
    const lines = this.#target.space ? [] : this.#supplyLines;
    const marked = (kind, ids) => ids.map((space) => ({ kind, space }));
    const { sr, moves, attacks } = this.#options ?? {};
    this.#page.map.annotate("space", {
      marks: [
        ...marked("sr", this.#units.length === 1 || this.#isPlanned ? common(sr) : []),
        ...marked(
          "source",
          lines.flatMap(({ source }) => source ?? []),
        ),
        ...marked("move", common(moves)),
        ...marked("attack", common(attacks)),
        ...marked("chosen", this.#space ? [this.#space] : []),
        ...(target.marks ?? []),
      ],
      routes: [...lines.flatMap(supplyRoutes), ...(target.routes ?? [])],
      counters: this.#indices.map((index) => ({ space: this.#space, index })),
    });
  }

  #render() {
    this.#annotate();
    byId("choice").hidden = !this.#units.length;
    byId("choice-text").textContent = this.#units.length ? `${this.#units.join(", ")} in ${nameOf(this.#space)}` : "";
    if (!this.#space) {
      return fill(
        this.#details,
        hint("Click a unit to see its supply line and where it can go, or a space's name for its whole stack."),
        hint("Then click another space: why it cannot get there, or the odds of attacking it."),
      );
    }
    const { position, supply } = this.#page.board;
    const loser = Object.keys(supply.attrition).find((side) => supply.attrition[side].includes(this.#space));
    const odds = html(
      "button",
      { type: "button", "data-key": "odds", onclick: () => this.#ask(this.#space, []) },
      "Odds of an attack on it",
    );
    fill(
      this.#details,
      html("h2", {}, nameOf(this.#space)),
      this.#space !== RESERVE && html("p", { class: "muted" }, describe(this.#page.board, this.#space)),
      loser && html("p", { class: "bad" }, `Attrition would take this space from the ${SIDE_NAMES[loser]}.`),
      html("div", { class: "row" }, this.#choices()),
      this.#supply(),
      this.#options && this.#destinations(this.#options),
      this.#space !== RESERVE &&
        (this.#stack.length > 0 || hasFort(position, this.#space)) &&
        html("div", { class: "row" }, odds),
    );
  }

  #choices() {
    if (this.#space === RESERVE) return this.#units.length ? this.#units.map(counterIcon) : reserve(this.#page);
    const toggle = (index) => (checked) =>
      this.#choose(
        this.#space,
        [...this.#stack.keys()].filter((i) => (i === index ? checked : this.#indices.includes(i))),
      );
    return this.#stack.map((name, i) => unitChoice(name, `unit ${i}`, this.#indices.includes(i), toggle(i)));
  }

  #supply() {
    const alike = new Map();
    for (const line of this.#supplyLines) {
      const key = `${line.supplied} ${line.rule} ${line.path}`;
      alike.set(key, [...(alike.get(key) ?? []), line]);
    }
    const row = (lines) => html("p", {}, `${lines.map(({ unit }) => unit).join(", ")}: `, supplyInWords(lines[0]));
    return alike.size > 0 && section("Supply", html("div", { id: "supply" }, [...alike.values()].map(row)));
  }

  #destinations(options) {
    const go = (id) => {
      this.#page.map.reveal([id]);
      this.#ask(id);
    };
    const list = (kind, title) => {
      const ids = common(options[kind]);
      const links = html(
        "p",
        { id: kind },
        ids.length ? spaceLinks(ids, go, kind) : "Nowhere. Click a space to see why.",
      );
      return ids.length > FEW ? folded(`${title} ${counted(ids.length, "space")}`, links) : section(title, links);
    };
    const onMap = this.#space !== RESERVE;
    const isPlanned = this.#isPlanned;
    const isPlannedSr = isPlanned && this.#page.board.position.action.as === "sr";
    const mayMarch = onMap && !isPlannedSr;
    return [
      refusals(options.violations),
      options.steps && html("div", { class: "row" }, options.steps),
      mayMarch &&
        section("Activation", html("div", { id: "activation" }, cost(options, "move"), cost(options, "attack"))),
      mayMarch && list("moves", "Can move to"),
      onMap && common(options.attacks).length > 0 && list("attacks", "Can attack"),
      (!isPlanned || isPlannedSr) && list("sr", this.#units.length > 1 ? "Each by itself can SR to" : "Can SR to"),
    ];
  }
}
