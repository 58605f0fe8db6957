// The Threats tab: how the next action could cut units off. The search runs only while it is open.

import { post } from "./api.js";
import { hasCallouts } from "./callouts.js";
import { byId, fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES, mostOps, nameOf } from "./facts.js";
import { placesOf } from "./odds.js";
import { routesOf } from "./overlay.js";
import { Lane } from "./progress.js";
import { hint, link, section } from "./widgets.js";

/** The units that move or attack in a threat, by the space where they start. */
function actorsOf({ orders }) {
  const actors = {};
  for (const order of orders) {
    if (order.do === "move") (actors[order.path[0]] ??= []).push(...order.units);
    if (order.do === "attack") Object.assign(actors, order.from);
  }
  return actors;
}

const named = (kind, stacks) =>
  Object.entries(stacks).map(([space, units]) => ({ kind, space, text: `${nameOf(space)}: ${units.join(" ")}` }));

/** Draws a threat on one of the map's layers, with all its movers and victims in view and named. */
export function showThreat({ board, map, selection }, layer, threat) {
  const [victims, actors] = [Object.keys(threat.cut_off), actorsOf(threat)];
  const routes = routesOf(threat.orders).filter(({ kind }) => kind === (threat.target ? "attack" : "move"));
  const counters = Object.entries(actors).flatMap(([space, units]) =>
    placesOf(units, board.position.units[space]).map((index) => ({ space, index })),
  );
  selection.clear(); // its chip would cover part of the map
  map.annotate(layer, {
    marks: [
      ...victims.map((space) => ({ kind: "cut", space })),
      ...(threat.target ? [{ kind: "attack", space: threat.target }] : []),
    ],
    routes,
    counters,
    callouts: [...named("cut", threat.cut_off), ...named("move", actors)],
  });
  map.revealAll([...victims, ...routes.flatMap(({ spaces }) => spaces)]);
}

export class Threats {
  #page;
  #lane = new Lane();
  #results = html("div", { id: "threat-list" });
  #ops = mostOps();
  #searched = null;
  #reply;

  constructor(page) {
    this.#page = page;
    const onchange = ({ target }) => {
      this.#ops = Number(target.value);
      this.reset();
    };
    const option = (_, i) => html("option", { value: i + 1, selected: i + 1 === this.#ops }, `${i + 1} OPS`);
    const limit = html("select", { onchange }, Array.from({ length: this.#ops }, option));
    fill(byId("threats"), html("label", { class: "row" }, "Cuts for up to", limit), this.#results);
  }

  reset() {
    this.#lane.cancel();
    this.#searched = null;
    if (this.#page.tabs.current === "threats") this.search();
  }

  search() {
    const { board, map } = this.#page;
    if (this.#searched === board) return;
    this.#searched = board;
    map.annotate("threats", {});
    fill(this.#results, hint("Searching…"));
    const job = async (signal) => {
      this.#reply = await post("threats", { position: board.position, ops: this.#ops, attacks: true }, signal);
      this.#show(null);
    };
    this.#lane.run("Searching for supply threats", job, (message) =>
      fill(
        this.#results,
        html(
          "p",
          { class: "bad", role: "alert" },
          message,
          " ",
          link("Try again", () => this.reset()),
        ),
      ),
    );
  }

  /** Takes a chosen threat off the map, and says whether there was one. */
  drop() {
    const { map, plan, tabs } = this.#page;
    if (!hasCallouts()) return false;
    if (tabs.current === "threats") this.#show(null);
    else {
      map.annotate(tabs.current, {});
      plan.render();
    }
    return true;
  }

  /** With no threat chosen, the map marks every stack that some threat by movement cuts off. */
  #show(chosen) {
    const { threats, caveat, attack_threats: attacks, attacks_caveat: attacksCaveat } = this.#reply;
    const ofSide = (found, how) => (side) => {
      const own = found.filter((threat) => threat.side === side);
      const list = own.length
        ? html(
            "ul",
            {},
            own.map((threat) => this.#entry(threat, chosen)),
          )
        : html("p", {}, "None found.");
      return section(`Against the ${SIDE_NAMES[side]}, by ${how}`, list);
    };
    const caution = (text) => text && html("p", { class: "finding warning" }, text);
    fill(
      this.#results,
      html("div", { id: "by-movement" }, caution(caveat), SIDES.map(ofSide(threats, "movement"))),
      html("div", { id: "by-attack" }, caution(attacksCaveat), SIDES.map(ofSide(attacks, "an attack"))),
    );
    if (chosen) return showThreat(this.#page, "threats", chosen);
    const marks = threats.flatMap((threat) => Object.keys(threat.cut_off)).map((space) => ({ kind: "risk", space }));
    this.#page.map.annotate("threats", { marks });
  }

  #entry(threat, chosen) {
    const onclick = () => this.#show(threat === chosen ? null : threat);
    const key = [...this.#reply.threats, ...this.#reply.attack_threats].indexOf(threat);
    const move = (text) => html("li", {}, text);
    return html(
      "li",
      { class: "entry" },
      html(
        "button",
        { type: "button", "aria-current": String(threat === chosen), "data-key": `threat ${key}`, onclick },
        threat.text,
      ),
      html("ul", { class: "lines muted" }, threat.moves.map(move)),
    );
  }
}
