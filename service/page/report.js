// The status lines and the Report tab: violations, supply, alerts, the VP total and the boxes off the map.

import { byId, fill, html } from "./dom.js";
import { RESERVE, SIDES, SIDE_NAMES, counted, facts, titled, unitOf } from "./facts.js";
import { counterIcon, finding, folded, link, section, spaceLinks, tableHead, tableRow } from "./widgets.js";

function moment({ phase, active, result }, round) {
  if (phase === "over") return result in SIDE_NAMES ? `The ${SIDE_NAMES[result]} have won` : "The game is over";
  if (phase !== "action") return `${titled(phase)} phase`;
  return `Round ${round}, ${active.toUpperCase()} to act`;
}

function placeInLog(log) {
  if (!log.actionsLeft) return html("p", { class: "muted" }, "The board at the end of the log.");
  const toEnd = link("Go to the end", () => log.stepBy(Infinity));
  return html("p", {}, html("b", {}, `${counted(log.actionsLeft, "action")} before the end. `), toEnd);
}

function verdictOf({ verdict, violations }) {
  if (verdict === "illegal") return ["bad", `✗ ${counted(violations.length, "violation")}`];
  return verdict === "legal" ? ["good", "✓ No violations"] : ["doubtful", "? Unverified"];
}

/** It stands above the tabs, so that it is in view whichever is open. */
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

function showStatus(page) {
  const { source, log } = page;
  const { position, report } = page.board;
  const [tone, verdict] = verdictOf(source.report);
  fill(
    byId("status"),
    html(
      "p",
      { class: "title" },
      html("span", { id: "source", title: source.name }, source.name),
      html("span", { id: "verdict", class: tone }, verdict),
    ),
    html(
      "p",
      {},
      `Turn ${position.turn}, ${facts.turns.get(position.turn).name} · `,
      html("b", {}, `VP ${position.vp}`),
      ` · ${moment(position, report.action_round)}`,
    ),
    log.actionsLeft !== null && placeInLog(log),
    notJudged(page),
  );
}

function findings(page, kind, list) {
  const show = (item) => () => {
    if (page.log.showFinding(item)) return;
    page.map.annotate("report", {
      marks: item.spaces.map((space) => ({ kind: kind === "violation" ? "fault" : "here", space })),
    });
    page.map.reveal(item.spaces);
  };
  const canShow = (item) => item.step != null || item.spaces?.some((id) => id !== RESERVE);
  return html(
    "ul",
    {},
    list.map((item) => finding(kind, item, canShow(item) && link("Show", show(item)))),
  );
}

function supply(page) {
  const stacks = Object.entries(page.board.supply.out_of_supply);
  const go = (id) => {
    page.map.centre(id);
    page.selection.select(id);
  };
  const row = ([id, units]) => html("li", {}, html("b", {}, units.join(", ")), " in ", spaceLinks([id], go));
  return stacks.length
    ? section("Out of supply", html("ul", { id: "unsupplied" }, stacks.map(row)))
    : section("Supply", html("p", {}, "Every unit is in supply."));
}

function vpTable({ report, position }) {
  const row = ({ vp, reason }, i) =>
    tableRow(reason[0].toUpperCase() + reason.slice(1), [vp < 0 ? `−${-vp}` : `${i ? "+" : ""}${vp}`]);
  return html("table", { id: "vp" }, report.vp.map(row), tableRow("Total", [String(position.vp)], { class: "strong" }));
}

function tracks(position) {
  const row = (title, cell) => tableRow(title, SIDES.map(cell));
  const points = Object.entries(position.rp).map(([pool, amount]) => `${pool} ${amount}`);
  return [
    html(
      "table",
      {},
      tableHead(SIDES.map((side) => SIDE_NAMES[side])),
      row(`War status (${position.war_status.combined})`, (side) => String(position.war_status[side])),
      row("Commitment", (side) => titled(position.commitment[side])),
      row("Mandate owed", (side) => position.mandates[side]?.replace("_IT", " (Italy)") ?? "none"),
    ),
    points.length > 0 && html("p", {}, `RPs: ${points.join(", ")}`),
  ];
}

const stages = (report) =>
  html(
    "div",
    { id: "stages" },
    report.stages.map(({ name, stage, needs }) => [
      html("p", {}, html("b", {}, `${name}: `), stage),
      needs.length > 0 && html("p", { class: "muted" }, `For the next step: ${needs.join(" ")}`),
    ]),
  );

function reserve({ board, selection }) {
  const names = board.position.reserve;
  const button = (name) =>
    html(
      "button",
      { type: "button", class: "unit", onclick: () => selection.select(RESERVE, [names.indexOf(name)]) },
      counterIcon(name),
      `×${names.filter((other) => other === name).length}`,
    );
  const ofSide = (side) => [...new Set(names)].filter((name) => unitOf(name).side === side);
  return SIDES.map((side) => html("div", { class: "row" }, ofSide(side).map(button)));
}

export function showReport(page) {
  const { source, board } = page;
  const { violations, unchecked, unjudged, needs } = source.report;
  const { position, report } = board;
  const listed = (title, kind, list) => list.length > 0 && section(title, findings(page, kind, list));
  const tucked = (title, list) => list.length > 0 && folded(`${title} (${list.length})`, findings(page, "note", list));
  const isJudged = ({ message }) => !unjudged.some((gap) => gap.message === message);
  const doubts = source.doubts.filter(isJudged);
  const isAboutPlay = ({ rule }) => rule !== "file";
  const box = (title, names) => names.length > 0 && section(title, html("p", {}, names.join(", ")));
  showStatus(page);
  fill(
    byId("report"),
    listed("Violations", "violation", violations),
    needs &&
      section(
        "Unfinished",
        html("p", {}, `Order ${needs.order + 1} waits for the ${SIDE_NAMES[needs.side]} to give ${needs.field}.`),
      ),
    supply(page),
    listed("Alerts and warnings", "warning", report.warnings),
    listed("Doubts about the file", "warning", doubts.filter(isAboutPlay)),
    tucked(
      "Assumed in reading the file",
      doubts.filter((doubt) => !isAboutPlay(doubt)),
    ),
    tucked("Not checked", unchecked.filter(isJudged)),
    section("Victory points", vpTable(board)),
    section(`${titled(position.scenario)} scenario`, tracks(position)),
    section("The United States and Russia", stages(report)),
    position.reserve.length > 0 && section("Reserve Box", html("div", { id: "reserve" }, reserve(page))),
    box("Eliminated", position.eliminated),
    box("Removed for good", position.removed),
  );
  const faults = [...report.violations, ...(page.log.actionsLeft ? [] : violations)].flatMap(
    (violation) => violation.spaces,
  );
  page.map.annotate("report", { marks: faults.map((space) => ({ kind: "fault", space })) });
}
