// Starts the page, and holds what its parts share: the opened file (`source`) and the position shown (`board`).

import { post } from "./api.js";
import { byId, html } from "./dom.js";
import { loadFacts } from "./facts.js";
import { startFinder } from "./finder.js";
import { FRONTS } from "./fronts.js";
import { showKey } from "./key.js";
import { ZOOM_STEP, startKeyboard } from "./keyboard.js";
import { Log } from "./log.js";
import { BoardMap } from "./map.js";
import { Lane, showError } from "./progress.js";
import { showReport } from "./report.js";
import { Selection } from "./selection.js";
import { openScenario, startSources } from "./sources.js";
import { Tabs } from "./tabs.js";
import { Threats } from "./threats.js";
import { follow } from "./watch.js";

/**
 * A position with its supply and its own findings, as against those of the file that it came from.
 * `holders` gives `cp`, `ap` or `neutral` for each space.
 */
async function survey(position, signal) {
  const [supply, report] = await Promise.all(["supply", "validate"].map((route) => post(route, { position }, signal)));
  const holders = new Map(Object.entries(report.holders).flatMap(([holder, ids]) => ids.map((id) => [id, holder])));
  return { position, supply, report, holders };
}

class Page {
  source = null;
  board = null;
  #opening = new Lane();
  #visiting = new Lane();

  constructor() {
    this.map = new BoardMap((space, index) => this.selection.pick(space, index));
    this.tabs = new Tabs((name) => {
      this.map.showLayer(name);
      if (name === "threats" && this.board) this.threats.search();
    });
    this.selection = new Selection(this);
    this.threats = new Threats(this);
    this.log = new Log(this);
    this.tabs.show("report");
  }

  /** `read` gives a reply of `validate`. If it fails the board stays. `quietly` keeps the tab and the view. */
  open(name, read, { quietly = false } = {}) {
    const job = async (signal) => {
      const report = await read(signal);
      const board = await survey(report.position, signal);
      const alerts = new Set(board.report.warnings.map(({ message }) => message));
      this.source = { name, report, doubts: report.warnings.filter(({ message }) => !alerts.has(message)) };
      this.#visiting.cancel();
      this.log.open(report);
      if (!quietly) this.tabs.show(report.actions?.length && report.valid ? "log" : "report");
      this.#show(board);
      if (!quietly && report.valid) this.log.reveal();
      else if (!quietly) this.map.reveal(report.violations[0].spaces);
      showError("");
    };
    return this.#opening.run(`Reading ${name}`, job, (message) => showError(`${name}: ${message}`));
  }

  /** Shows another position of the open log. */
  visit(position, onArrival) {
    this.#visiting.run("Tracing supply", async (signal) => {
      const board = await survey(position, signal);
      onArrival();
      this.#show(board);
      this.log.reveal();
    });
  }

  #show(board) {
    this.board = board;
    this.map.draw(board);
    this.selection.clear();
    this.threats.reset();
    this.log.render();
    showReport(this);
  }
}

function startControls({ map }) {
  const view = (name) => html("button", { type: "button", onclick: () => map.view(name) }, name);
  byId("views").prepend(...[...Object.keys(FRONTS), "All"].map(view));
  byId("zoom-in").addEventListener("click", () => map.viewport.zoomBy(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => map.viewport.zoomBy(1 / ZOOM_STEP));
}

new Lane().run("Loading the map", async (signal) => {
  await loadFacts(signal);
  const page = new Page();
  showKey();
  for (const start of [startControls, startSources, startFinder, startKeyboard]) start(page);
  await openScenario(page, "historical");
  if ("watching" in document.body.dataset) follow(page);
});
