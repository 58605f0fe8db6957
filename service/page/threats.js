// The Threats tab: the moves by which the next action could cut units off. The search runs only while it is open.

import { post } from "./api.js";
import { betweenActions } from "./board.js";
import { byId, fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES, mostOps } from "./facts.js";
import { routesOf } from "./overlay.js";
import { Lane } from "./progress.js";
import { hint, link, section } from "./widgets.js";

const movesOf = (threat) => threat.orders.filter((order) => order.do === "move");

/** Draws a threat's moves on one of the map's layers, with all its movers and victims in view. */
export function showThreat({ board, map }, layer, threat) {
  const [victims, moves] = [Object.keys(threat.cut_off), movesOf(threat)];
  map.annotate(layer, {
    marks: victims.map((space) => ({ kind: "cut", space })),
    routes: routesOf(moves),
    counters: moves.map(({ units: [unit], path: [space] }) => ({
      space,
      index: board.position.units[space].indexOf(unit),
    })),
  });
  map.revealAll([...victims, ...moves.flatMap(({ path }) => path)]);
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
    fill(byId("threats"), html("label", { class: "row" }, "Cuts by movement, for up to", limit), this.#results);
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
      this.#reply = await post(
        "threats",
        { position: board.plan ? betweenActions(board.position) : board.position, ops: this.#ops },
        signal,
      );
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

  /** With no threat chosen, the map marks every stack that some threat cuts off. */
  #show(chosen) {
    const { threats, caveat } = this.#reply;
    const ofSide = (side) => {
      const own = threats.filter((threat) => threat.side === side);
      const list = own.length
        ? html(
            "ul",
            {},
            own.map((threat) => this.#entry(threat, chosen)),
          )
        : html("p", {}, "None found.");
      return section(`Against the ${SIDE_NAMES[side]}`, list);
    };
    fill(this.#results, caveat && html("p", { class: "finding warning" }, caveat), SIDES.map(ofSide));
    if (chosen) return showThreat(this.#page, "threats", chosen);
    const marks = threats.flatMap((threat) => Object.keys(threat.cut_off)).map((space) => ({ kind: "risk", space }));
    this.#page.map.annotate("threats", { marks });
  }

  #entry(threat, chosen) {
    const onclick = () => this.#show(threat === chosen ? null : threat);
    const key = this.#reply.threats.indexOf(threat);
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
