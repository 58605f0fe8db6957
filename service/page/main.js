// Starts the page, and holds what its parts share: what is open (`source`), and the position shown (`board`).

import { survey } from "./board.js";
import { byId, html } from "./dom.js";
import { loadFacts } from "./facts.js";
import { startFinder } from "./finder.js";
import { FRONTS } from "./fronts.js";
import { showKey } from "./key.js";
import { ZOOM_STEP, startKeyboard } from "./keyboard.js";
import { Log } from "./log.js";
import { BoardMap } from "./map.js";
import { Plan } from "./plan.js";
import { Lane, showError } from "./progress.js";
import { showReport } from "./report.js";
import { Selection } from "./selection.js";
import { openLinkedBoard, openScenario, startSources } from "./sources.js";
import { showStatus } from "./status.js";
import { keep, kept } from "./storage.js";
import { Tabs } from "./tabs.js";
import { Threats } from "./threats.js";
import { startWatching } from "./watch.js";

const isLongGame = (source) => source?.report.files?.length > 1;

class Page {
  source = null;
  earlier = null; // the source to go back to
  board = null;
  opened = null; // the board of the source, which a plan leaves as it is
  defaults = {}; // the settings with which a file is first read
  nextSettings = null; // or those that were chosen for the next files
  #opening = new Lane({ mayBeStopped: true });
  #visiting = new Lane();

  constructor() {
    this.map = new BoardMap((space, index) => this.selection.pick(space, index));
    this.tabs = new Tabs((name) => {
      this.map.showLayer(name);
      if (name === "threats" && this.board) this.threats.search();
      if (name === "plan" && this.board) this.plan.render();
    });
    this.selection = new Selection(this);
    this.threats = new Threats(this);
    this.log = new Log(this);
    this.plan = new Plan(this);
    this.tabs.show("report");
  }

  /** `read` gives a reply of `validate`, and `more` is the rest of the source. `quietly` keeps the tab and the view. */
  open(name, read, { quietly = false, ...more } = {}) {
    return this.load(
      name,
      async ({ signal }) => ({ name, settings: {}, ...more, report: await read(signal) }),
      quietly,
    );
  }

  /** `make({signal, tell})` gives a source. Resolves to whether it is shown: if it fails, the board stays. */
  load(name, make, quietly = false) {
    const job = async (signal, tell) => {
      const { trouble = "", replaces, absorbs, ...source } = await make({ signal, tell });
      const { report } = source;
      const board = await survey(report.position, signal);
      const alerts = new Set(board.report.warnings.map(({ message }) => message));
      const isOutdated = (old) => (old.game ? [replaces, absorbs].includes(old.game) : old.name === source.name);
      const others = [this.source, this.earlier].filter((old) => old?.isKept && !isOutdated(old));
      const earlier = others.find(isLongGame) ?? others[0] ?? null;
      const isSafe = (await keep([source, earlier])) || !source.isKept;
      signal.throwIfAborted();
      this.earlier = earlier;
      this.source = { ...source, doubts: report.warnings.filter(({ message }) => !alerts.has(message)) };
      this.#visiting.cancel();
      this.log.open(this.source);
      this.show(board);
      if (!quietly) this.#lead(report);
      showError(
        trouble || (isSafe ? "" : "This browser does not let the page keep the game, so a reload will lose it."),
      );
    };
    return this.#opening.run(`Reading ${name}`, job, (message) => showError(`${name}: ${message}`));
  }

  #lead({ actions = [], verdict, violations }) {
    const isFaultless = verdict !== "illegal";
    this.tabs.show(actions.length && (isFaultless || isLongGame(this.source)) ? "log" : "report");
    if (isFaultless) this.log.reveal();
    else this.map.reveal(violations[0].spaces);
  }

  goBack() {
    const { earlier } = this;
    return this.load(earlier.name, () => ({ ...earlier, replaces: earlier.game }));
  }

  /** Shows another position of the open log, and resolves to whether it did. */
  visit(position, onArrival, onFailure) {
    const job = async (signal) => {
      const board = await survey(position, signal);
      onArrival();
      this.show(board);
    };
    return this.#visiting.run("Tracing supply", job, (message) => {
      onFailure();
      this.#visiting.showError(message);
    });
  }

  show(board) {
    this.board = board;
    if (!board.plan) this.opened = board;
    this.map.draw(board);
    this.selection.clear();
    this.threats.reset();
    this.log.render();
    this.plan.render();
    showStatus(this);
    showReport(this);
  }
}

function startControls({ map }) {
  const view = (name) => html("button", { type: "button", onclick: () => map.view(name) }, name);
  byId("views").prepend(...[...Object.keys(FRONTS), "All"].map(view));
  byId("zoom-in").addEventListener("click", () => map.viewport.zoomBy(ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => map.viewport.zoomBy(1 / ZOOM_STEP));
}

/** Opens the board of a link `#board=…`, and takes it out of the address so that a reload does not open it again. */
function openLink(page) {
  const data = location.hash.match(/^#board=(.*)/)?.[1];
  if (data === undefined) return null;
  history.replaceState(null, "", location.pathname + location.search);
  return openLinkedBoard(page, data);
}

/** What was open before a reload, or else a set-up. Under `pog watch` that is only there to go back to. */
async function openFirst(page, isWatching) {
  const [last, earlier] = await kept();
  page.earlier = (isWatching && last) || earlier || null;
  if (isWatching) return startWatching(page);
  const isBack = last && (await page.load(last.name, () => last));
  return isBack || openScenario(page, "historical");
}

new Lane().run("Loading the map", async (signal) => {
  await loadFacts(signal);
  const page = new Page();
  showKey();
  for (const start of [startControls, startSources, startFinder, startKeyboard]) start(page);
  await openFirst(page, "watching" in document.body.dataset);
  await openLink(page);
  addEventListener("hashchange", () => openLink(page));
  if ("desktop" in document.body.dataset) (await import("./desktop.js")).startDesktop(page);
});
