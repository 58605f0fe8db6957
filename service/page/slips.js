// The top of the Game tab: the latest of what needs the players' attention, which the timeline would bury or leave out.

import { html } from "./dom.js";
import { findings, isSettled } from "./report.js";
import { link, section } from "./widgets.js";

const MOST = 3;

export function slipsFirst(page) {
  const { violations, warnings, corrections = [], actions = [] } = page.source.report;
  const latest = (title, kind, list) =>
    list.length > 0 &&
    section(
      title,
      findings(page, kind, list.slice(-MOST)),
      list.length > MOST && link(`These are the last ${MOST}. See all ${list.length}`, () => page.tabs.show("report")),
    );
  const doubts = warnings.filter(({ doubt }) => doubt);
  return (
    actions.length > 0 &&
    html(
      "div",
      { id: "slips" },
      latest("Violations", "violation", violations),
      latest("Doubts", "warning", doubts),
      latest("Markers to correct", "warning", corrections),
      latest("Put right or agreed", "note", warnings.filter(isSettled)),
    )
  );
}
