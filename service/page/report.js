// The Report tab: violations, supply, alerts, the VP total and the boxes off the map.

import { byId, fill, html } from "./dom.js";
import { RESERVE, SIDES, SIDE_NAMES, titled, unitOf } from "./facts.js";
import { counterIcon, finding, folded, link, section, spaceLinks, tableHead, tableRow } from "./widgets.js";
import { capitalised, plainly } from "./words.js";

const FEW = 6; // a longer list of doubts starts folded

/** An agreement that is also a doubt is listed with the doubts. */
export const isSettled = ({ code, doubt }) => ["put-right", "agreed"].includes(code) && !doubt;

export function findings(page, kind, list) {
  const show = (item) => () => {
    if (page.log.showFinding(item)) return;
    page.map.annotate("report", {
      marks: item.spaces.map((space) => ({ kind: kind === "violation" ? "fault" : "here", space })),
    });
    page.map.reveal(item.spaces);
  };
  const canShow = (item) => item.step > 0 || item.file > 0 || item.spaces?.some((id) => id !== RESERVE);
  return html(
    "ul",
    {},
    list.map((item) => finding(kind, item, page.source.report.files, canShow(item) && link("Show", show(item)))),
  );
}

function supply(page) {
  const stacks = Object.entries(page.board.supply.out_of_supply);
  const go = (id) => {
    page.map.centre(id);
    page.selection.select(id);
  };
  const row = ([id, units]) => {
    const { spared } = page.board.supply.units.find((line) => line.space === id && line.spared) ?? {};
    return html("li", {}, html("b", {}, units.join(", ")), " in ", spaceLinks([id], go), spared && `. ${spared}`);
  };
  return stacks.length
    ? section("Out of supply", html("ul", { id: "unsupplied" }, stacks.map(row)))
    : section("Supply", html("p", {}, "Every unit is in supply."));
}

function vpTable({ report, position }) {
  const row = ({ vp, reason }, i) =>
    tableRow(plainly(capitalised(reason)), [vp < 0 ? `−${-vp}` : `${i ? "+" : ""}${vp}`]);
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
      needs.length > 0 && html("p", { class: "muted" }, `For the next step: ${plainly(needs.join(" "))}`),
    ]),
  );

export function reserve({ board, selection }, sides = SIDES) {
  const names = board.position.reserve;
  const button = (name) =>
    html(
      "button",
      { type: "button", class: "unit", onclick: () => selection.select(RESERVE, [names.indexOf(name)]) },
      counterIcon(name),
      `×${names.filter((other) => other === name).length}`,
    );
  const ofSide = (side) => [...new Set(names)].filter((name) => unitOf(name).side === side);
  return sides.map((side) => html("div", { class: "row" }, ofSide(side).map(button)));
}

export function showReport(page) {
  const { source, board } = page;
  const { violations, unchecked, needs, corrections = [] } = source.report;
  const { position, report } = board;
  const listed = (title, kind, list) => list.length > 0 && section(title, findings(page, kind, list));
  const tucked = (title, list) => list.length > 0 && folded(`${title} (${list.length})`, findings(page, "note", list));
  const { doubts } = source;
  const isAboutPlay = ({ rule }) => rule !== "file";
  const aboutPlay = doubts.filter((one) => isAboutPlay(one) && !one.doubt && !isSettled(one));
  const box = (title, key) =>
    position[key].length > 0 && section(title, html("p", { id: `box-${key}` }, position[key].join(", ")));
  fill(
    byId("report"),
    listed(board.plan ? "Violations in the opened game" : "Violations", "violation", violations),
    listed(
      "Doubts",
      "warning",
      source.report.warnings.filter(({ doubt }) => doubt),
    ),
    listed("Markers to correct", "warning", corrections),
    listed("Put right or agreed", "note", source.report.warnings.filter(isSettled)),
    needs?.text && section("Unfinished", html("p", {}, needs.text)),
    supply(page),
    listed("Alerts and warnings", "warning", report.warnings),
    aboutPlay.length > FEW
      ? tucked("Warnings about the play", aboutPlay)
      : listed("Warnings about the play", "warning", aboutPlay),
    tucked(
      "Assumed in reading the file",
      doubts.filter((doubt) => !isAboutPlay(doubt)),
    ),
    tucked("Not checked", unchecked),
    section("Victory points", vpTable(board)),
    section(`${titled(position.scenario)} scenario`, tracks(position)),
    section("The United States and Russia", stages(report)),
    position.reserve.length > 0 && section("Reserve Box", html("div", { id: "reserve" }, reserve(page))),
    box("Eliminated", "eliminated"),
    box("Removed for good", "removed"),
  );
  const faults = [...report.violations, ...(page.log.actionsLeft || board.plan ? [] : violations)].flatMap(
    (violation) => violation.spaces,
  );
  page.map.annotate("report", { marks: faults.map((space) => ({ kind: "fault", space })) });
}
