// The supply warning that a player owes his opponent. It is searched for only when he asks.

import { post } from "./api.js";
import { fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES } from "./facts.js";
import { Lane } from "./progress.js";
import { copyable } from "./widgets.js";

/** A button that gives the warning for an action of `side`, from the positions `before` and `after` it. */
export function warningOffer(side, before, after) {
  const opponent = SIDES.find((other) => other !== side);
  const answer = html("div", { "aria-live": "polite" });
  const lane = new Lane();
  const job = async (signal) => {
    const question = { position: after, since: { position: before }, side: opponent };
    const { warning, caveat } = await post("threats", question, signal);
    const nothing = "No warning is due: no threat to their supply by movement is new or cheaper.";
    fill(answer, warning ? copyable("Supply warning", warning) : html("p", {}, nothing, caveat && ` ${caveat}`));
  };
  const onclick = () => lane.run("Searching for supply threats", job);
  const button = html("button", { type: "button", onclick }, `Supply warning for the ${SIDE_NAMES[opponent]}`);
  return html("div", { class: "supply-warning" }, html("div", { class: "row" }, button), answer);
}

/** The same for the last action in a report on a log, if it has one. */
export function lastActionWarning({ start, actions = [], position }) {
  const last = actions.findLastIndex(({ side }) => side);
  return last >= 0 && warningOffer(actions[last].side, last ? actions[last - 1].position : start, position);
}
