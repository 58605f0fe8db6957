// Lets the players agree that a game's slips so far stand, and take that back.

import { change } from "./adding.js";
import { html } from "./dom.js";
import { link } from "./widgets.js";

export function agreements(page) {
  const game = page.source;
  if (!game.agreements) return false;
  const { violations, unjudged, actions } = game.report;
  // A file that was left out has no place in the play, and no agreement covers it.
  const isNeeded = Boolean(actions) && [...violations, ...unjudged].some(({ step }) => step != null);
  const ask = (fields) => () => page.inTurn(() => page.source === game && change(page, game, fields));
  const [agree, withdraw] = [ask({ agree: true }), ask({ withdraw: true })];
  return [
    game.agreements.length > 0 &&
      html(
        "p",
        { class: "split", id: "agreed" },
        html("span", {}, `Agreed: play stands as far as ${game.agreements.at(-1)}.`),
        link("Withdraw", withdraw, "agreement"),
      ),
    isNeeded &&
      html(
        "p",
        { id: "agree" },
        html("button", { type: "button", "data-key": "agreement", onclick: agree }, "Let it stand"),
        html("span", { class: "muted" }, "if both players accept the board as it lies"),
      ),
  ];
}
