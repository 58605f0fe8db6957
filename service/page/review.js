// The game's report, folded away in the Game tab until it is asked for. The service gives every figure and sentence.

import { post } from "./api.js";
import { fill, html } from "./dom.js";
import { hint, link, section, tableHead, tableRow } from "./widgets.js";
import { plainly } from "./words.js";

const KEPT_WITHOUT_DICE = "An earlier release kept this report without its dice. Open the game's files again.";

/** Gives the request for a report of `validate`, or nothing if an earlier release made that. */
function requestFor({ position, start = position, actions = [], ledger, log }) {
  if (ledger) return { position, ledgers: [ledger] };
  const ledgers = actions.map((action) => action.ledger);
  return log || ledgers.includes(undefined) ? null : { position, start, ledgers };
}

function showCombat(page, { turn, round, attacker, space }) {
  const isIt = (action) => action.turn === turn && action.round === round && action.side === attacker;
  const action = page.source.report.actions?.find(isIt);
  if (action) page.log.showFinding({ file: action.file, step: action.first_step });
  page.map.centre(space);
}

function drawPart(page, { id, title, columns, rows, sentences, items }, swings) {
  const item = (text, i) =>
    html("li", {}, plainly(text), id === "swings" && [" ", link("Show", () => showCombat(page, swings[i]))]);
  const row = ([heading, ...cells]) => tableRow(plainly(heading), cells);
  return html(
    "div",
    { "data-part": id },
    section(
      title,
      rows.length > 0 && html("table", {}, columns.length > 0 && tableHead(columns), rows.map(row)),
      sentences.map((text) => html("p", {}, text)),
      html("ul", {}, items.map(item)),
    ),
  );
}

export function gameReview(page) {
  const { report, isSetUp } = page.source;
  const body = html("div", { "aria-live": "polite" });
  let isAsked = false;
  async function ontoggle({ target }) {
    if (!target.open || isAsked) return;
    const request = requestFor(report);
    if (!request) return fill(body, hint(KEPT_WITHOUT_DICE));
    isAsked = true;
    fill(body, hint("Counting the dice…"));
    try {
      const incomplete = report.unjudged.length > 0 || report.status === "illegal";
      const { caveat, parts, swings } = await post("review", { ...request, incomplete });
      const drawn = parts.map((part) => drawPart(page, part, swings));
      fill(body, caveat && html("p", { class: "doubtful" }, caveat), drawn);
    } catch (error) {
      isAsked = false;
      fill(body, html("p", { class: "bad" }, `${error.message} Close this and open it to try again.`));
    }
  }
  const summary = html("summary", {}, "The game's report: luck, losses, VPs and cards");
  return !isSetUp && html("details", { id: "review", ontoggle }, summary, body);
}
