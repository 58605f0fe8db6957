// The odds of one attack, as the player changes its attackers, its pinning space and each side's combat cards.

import { post } from "./api.js";
import { fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES, facts, nameOf, stackAt, unitOf } from "./facts.js";
import { fireTables, flankLine, textTable } from "./fire.js";
import { cautions, checkbox, folded, hint, link, refusals, unitChoice, warningsOn } from "./widgets.js";
import { plainly } from "./words.js";

/** Where in a stack some units are, alike corps each taking a place of their own. */
export function placesOf(names, stack) {
  const left = [...stack];
  return names.map((name) => {
    const index = left.indexOf(name);
    left[index] = null;
    return index;
  });
}

export class Odds {
  element = html("div", { id: "odds" });
  #attackers = html("fieldset", { "aria-label": "Attackers" });
  #strength = html("p");
  #outcome = html("div", { id: "outcome" });
  #chances = html("div");
  #losses = html("div");
  #assumptions = html("div", { class: "muted" });
  #chosen;
  #pin = "";
  #cards = { attacker: new Set(), defender: new Set() };
  #cardLists = { attacker: html("div", { class: "cards" }), defender: html("div", { class: "cards" }) };

  /** `groups` are the API's largest, and `from` the attackers to begin with. */
  constructor(board, target, { groups, from }, lane, onDraw) {
    const { position } = board;
    const side = unitOf(Object.values(from)[0][0]).side;
    const own = groups.filter((group) => unitOf(Object.values(group.from)[0][0]).side === side);
    Object.assign(this, { board, position, target, lane, onDraw, strongest: own[0] });
    this.sides = { attacker: side, defender: SIDES.find((other) => other !== side) };
    this.candidates = [
      ...new Map([...own.map((group) => group.from), from].flatMap((each) => this.#fighters(each))),
    ].map(([, one]) => one);
    this.#choose(from);
    // All that can be ticked stands above all that a tick changes, so that nothing moves under the pointer.
    fill(
      this.element,
      this.#attackers,
      this.#strength,
      this.#cardFolder("attacker"),
      this.#cardFolder("defender"),
      this.#outcome,
      this.#chances,
      folded("The chance of each Loss Number", this.#losses),
      folded("What is assumed", this.#assumptions),
    );
  }

  /** Pairs of a key and a unit with its place. */
  #fighters(from) {
    return Object.entries(from).flatMap(([space, names]) =>
      placesOf(names, stackAt(this.position, space)).map((index, i) => {
        const key = `${space} ${index}`;
        return [key, { key, space, index, name: names[i] }];
      }),
    );
  }

  #choose(from) {
    this.#chosen = new Set(this.#fighters(from).map(([key]) => key));
  }

  #toggler(set, member) {
    return (checked) => {
      if (checked) set.add(member);
      else set.delete(member);
      this.update();
    };
  }

  #faceUp(role) {
    return this.position.cards[this.sides[role]].face_up;
  }

  #cardFolder(role) {
    const kept = this.#faceUp(role).length;
    const title = `Combat cards of the ${SIDE_NAMES[this.sides[role]]}${kept ? ` (${kept} face up)` : ""}`;
    return folded(title, this.#cardLists[role]);
  }

  /** A ticked card stays on offer when other attackers make it unusable, so that it can be unticked. */
  #showCards(role, usable) {
    const ticked = this.#cards[role];
    const offered = [...facts.cards.values()].filter(({ id }) => usable.includes(id) || ticked.has(id));
    const choice = ({ id, name }) =>
      html(
        "label",
        {},
        checkbox(id, ticked.has(id), this.#toggler(ticked, id)),
        this.#faceUp(role).includes(id) ? html("b", {}, `${name} (face up)`) : name,
      );
    fill(this.#cardLists[role], offered.length ? offered.map(choice) : hint("None can be used in this combat."));
  }

  #showAttackers() {
    const row = (space) =>
      html(
        "div",
        { class: "row", role: "group", "aria-label": nameOf(space) },
        html("span", { class: "origin" }, nameOf(space)),
        this.candidates
          .filter((unit) => unit.space === space)
          .sort((a, b) => a.index - b.index)
          .map(({ name, key }) => unitChoice(name, key, this.#chosen.has(key), this.#toggler(this.#chosen, key))),
      );
    fill(this.#attackers, [...new Set(this.candidates.map(({ space }) => space))].map(row));
  }

  #showStrength(strength, cost) {
    const useStrongest = () => {
      this.#choose(this.strongest.from);
      this.update();
    };
    fill(
      this.#strength,
      html(
        "b",
        { id: "strength" },
        strength === undefined ? "\u00a0" : `Strength ${strength}`,
        cost !== null && `, ${cost} OPS`,
      ),
      this.strongest?.strength > strength && [
        " · ",
        link(`Use the strongest group (${this.strongest.strength})`, useStrongest),
      ],
    );
  }

  /** The heart of the answer, which stays in view while cards are ticked. In a plan it has the buttons that attack. */
  #showOutcome(reply, checked, order) {
    const { plan } = this.board;
    const ways = [reply.without_flank, reply.with_flank].filter(Boolean);
    const button = ({ pin }) => {
      const onclick = () => plan.attack({ ...order, flank: pin ? { pin } : null });
      return html(
        "button",
        { type: "button", class: "primary", onclick },
        pin ? "Attack with a flank attempt" : "Attack",
      );
    };
    const warnings = [...warningsOn(checked), ...warningsOn(reply)];
    fill(
      this.#outcome,
      cautions({ warnings }),
      reply.legal ? html("p", {}, html("b", {}, reply.words.headline)) : refusals(reply.violations),
      plan?.mover === this.sides.attacker && reply.legal && html("div", { class: "row" }, ways.map(button)),
    );
  }

  #showChances(reply, origins) {
    const { words } = reply;
    const onchange = ({ target }) => {
      this.#pin = target.value;
      this.update();
    };
    const option = (id) => html("option", { value: id, selected: id === reply.with_flank.pin }, nameOf(id));
    const pinning = () =>
      html(
        "label",
        { class: "row" },
        "Pinning space",
        html("select", { "data-key": "pin", onchange }, origins.map(option)),
      );
    // A refusal is shorter than the tables. If the panel shrank, the browser would scroll it.
    this.#chances.style.minHeight = reply.legal ? "" : `${this.#chances.offsetHeight}px`;
    fill(
      this.#chances,
      words && [textTable("chances", words.chances), reply.with_flank && pinning(), flankLine(reply), fireTables(words)],
    );
    fill(this.#losses, words && textTable("losses", words.losses));
    fill(
      this.#assumptions,
      reply.assumptions.map((line) => html("p", {}, plainly(line))),
    );
  }

  update() {
    const { target } = this;
    const counters = this.candidates.filter(({ key }) => this.#chosen.has(key));
    const from = {};
    for (const { space, name } of counters) (from[space] ??= []).push(name);
    const origins = Object.keys(from);
    const routes = origins.map((space) => ({ kind: "attack", spaces: [space, target] }));
    this.onDraw({ marks: [{ kind: "attack", space: target }], routes, counters });
    this.#showAttackers();
    if (!origins.length) {
      this.lane.cancel();
      for (const part of [this.#losses, this.#chances]) fill(part);
      this.#showStrength(undefined, null);
      return fill(this.#outcome, hint("Tick the units that attack."));
    }
    this.element.setAttribute("aria-busy", true);
    this.lane.run("Working out the odds", async (signal) => {
      const { refused, ...given } = await this.board.given(origins, "attack", signal);
      if (refused) {
        for (const part of [this.#losses, this.#chances]) fill(part);
        this.element.setAttribute("aria-busy", false);
        return fill(this.#outcome, refusals(refused));
      }
      const declared = { do: "attack", target, from };
      const order = {
        ...declared,
        cards: { attacker: [...this.#cards.attacker], defender: [...this.#cards.defender] },
      };
      let [reply, checked] = await Promise.all([
        post("odds", { ...given, order }, signal),
        post("check", { ...given, order: declared }, signal),
      ]);
      if (reply.with_flank && this.#pin in from && this.#pin !== reply.with_flank.pin) {
        reply = await post("odds", { ...given, order: { ...order, flank: { pin: this.#pin } } }, signal);
      }
      this.#showStrength(reply.fire[0]?.strength, reply.fire.length ? checked.cost : null);
      this.#showOutcome(reply, checked, order);
      this.#showChances(reply, origins);
      for (const [role, usable] of Object.entries(reply.usable_cards)) this.#showCards(role, usable);
      this.element.setAttribute("aria-busy", false);
    });
  }
}
