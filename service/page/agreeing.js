// Lets the players agree that a game's slips so far stand, and take that back.

import { change } from "./adding.js";
import { html } from "./dom.js";
import { link } from "./widgets.js";

const HINT = "Press this once both players accept the board as it lies. It covers only the play so far.";

export function agreements(page) {
  const game = page.source;
  if (!game.agreements) return false;
  const isNeeded = game.report.verdict !== "legal" && Boolean(game.report.actions);
  const agree = () => change(page, game, { agree: true });
  const withdraw = () => change(page, game, { withdraw: true });
  return [
    game.agreements.length > 0 &&
      html(
        "p",
        { class: "split", id: "agreed" },
        html("span", {}, `Agreed: play stands as far as ${game.agreements.at(-1)}.`),
        link("Withdraw", withdraw, "withdraw"),
      ),
    isNeeded &&
      html("p", {}, html("button", { type: "button", "data-key": "agree", title: HINT, onclick: agree }, "Let it stand")),
  ];
}
