// The lines above the tabs, which are in view whichever is open: the verdict, the moment, and how the file was read.

import { KEPT_BY_RELEASE_1 } from "./adding.js";
import { agreements } from "./agreeing.js";
import { byId, fill, html } from "./dom.js";
import { SIDE_NAMES, counted, facts, titled } from "./facts.js";
import { showGames } from "./games_dialog.js";
import { readingOf, showReadingForm } from "./reading.js";
import { findings } from "./report.js";
import { link } from "./widgets.js";

function moment({ phase, active, result }, round) {
  if (phase === "over") return result in SIDE_NAMES ? `The ${SIDE_NAMES[result]} have won` : "The game is over";
  if (phase !== "action") return `${titled(phase)} phase`;
  return `Round ${round}, ${active.toUpperCase()} to act`;
}

function verdictOf({ verdict, violations, warnings, unchecked, now }) {
  if (verdict === "illegal") return ["bad", `✗ ${counted(violations.length, "violation")}`];
  const isUnmended = unchecked.some(({ mendable }) => mendable) || now?.owed.some(({ kind }) => kind === "mending");
  if (verdict === "legal" && isUnmended) return ["doubtful", "? To be mended"];
  if (verdict === "legal" && warnings.some(({ doubt }) => doubt)) return ["doubtful", "✓ No certain violation"];
  return verdict === "legal" ? ["good", "✓ No violations"] : ["doubtful", "? Unverified"];
}

function title({ name, report, isPlaceholder }) {
  const [tone, verdict] = verdictOf(report);
  return html(
    "p",
    { class: "title" },
    html("span", { id: "source", title: name }, name),
    !isPlaceholder && html("span", { id: "verdict", class: tone }, verdict),
  );
}

function reading(page) {
  const words = readingOf(page.board.position);
  return html(
    "p",
    { class: "split muted" },
    html("span", { id: "in-force", title: words }, words),
    link("Change", () => showReadingForm(page), "reading"),
  );
}

function placeInLog(log) {
  const toEnd = link("Go to the end", () => log.stepBy(Infinity), "end");
  return html("p", { class: "split" }, html("b", {}, `${counted(log.actionsLeft, "action")} before the end.`), toEnd);
}

function otherGames(page) {
  const [other] = page.others;
  return (
    page.headings.length + page.others.length > 0 &&
    html(
      "p",
      { class: "split", id: "earlier" },
      other ? link(`Back to ${other.name}`, () => page.reopen(other), "back") : html("span"),
      link(`Games (${page.games.length})`, () => showGames(page), "games"),
    )
  );
}

function notJudged(page) {
  const { unjudged } = page.source.report;
  return (
    unjudged.length > 0 &&
    html(
      "div",
      { id: "unjudged", role: "group", "aria-label": "Not judged", tabindex: 0 },
      html("b", {}, `Not judged (${unjudged.length})`),
      findings(page, "warning", unjudged),
    )
  );
}

function planBar({ plan }) {
  return html(
    "div",
    { id: "plan-bar" },
    html("b", {}, `Plan: ${plan.standing}`),
    html("button", { type: "button", "data-key": "undo", disabled: !plan.canUndo, onclick: () => plan.undo() }, "Undo"),
    html("button", { type: "button", "data-key": "leave", onclick: () => plan.leave() }, "Leave"),
  );
}

export function showStatus(page) {
  const { position, report, plan } = page.board;
  const turn = html(
    "p",
    {},
    `Turn ${position.turn}, ${facts.turns.get(position.turn).name} · `,
    html("b", {}, `VP ${position.vp}`),
    ` · ${moment(position, report.action_round)}`,
  );
  if (plan) return fill(byId("status"), planBar(page), turn);
  return fill(
    byId("status"),
    title(page.source),
    page.source.report.caveats && html("p", { id: "caveats", class: "doubtful" }, page.source.report.caveats),
    turn,
    reading(page),
    page.log.actionsLeft > 0 && placeInLog(page.log),
    otherGames(page),
    page.source.stamps && html("p", { class: "doubtful" }, KEPT_BY_RELEASE_1),
    notJudged(page),
    agreements(page),
  );
}
