// Starts the page, and holds what its parts share: what is open (`source`), and the position shown (`board`).

import { change } from "./adding.js";
import { survey } from "./survey.js";
import { byId, html } from "./dom.js";
import { facts, loadFacts } from "./facts.js";
import { startFinder } from "./finder.js";
import { FRONTS } from "./fronts.js";
import { showKey } from "./key.js";
import { ZOOM_STEP, startKeyboard } from "./keyboard.js";
import { hasProgram, startLocal } from "./local.js";
import { Log } from "./log.js";
import { BoardMap } from "./map.js";
import { Plan } from "./plan.js";
import { Lane, showError } from "./progress.js";
import { showReport } from "./report.js";
import { Selection } from "./selection.js";
import { openLinkedBoard, openScenario, setUp, startSources } from "./sources.js";
import { showStatus } from "./status.js";
import { adoptRelease1, bringForward, forget, headings, keep, onOtherTab, stored } from "./storage.js";
import { Tabs } from "./tabs.js";
import { Threats } from "./threats.js";

const isLongGame = (source) => source?.report.files?.length > 1;

class Page {
  source = null;
  local = null; // the game that the program on this computer holds
  headings = []; // of the sources that the browser keeps
  board = null;
  opened = null; // the board of the source, which a plan leaves as it is
  #queue = Promise.resolve();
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

  get games() {
    return this.local ? [this.local, ...this.headings] : this.headings;
  }

  get others() {
    return this.games.filter(({ id, isLocal }) => (isLocal ? !this.source?.isLocal : id !== this.source?.id));
  }

  /** Changes wait for each other, so that a second drop does not abandon the first. */
  inTurn(job) {
    return (this.#queue = this.#queue.then(job, job));
  }

  /**
   * `make({signal, tell})` gives a source, or nothing if the board is to stay. So it does if `make` fails.
   * `quietly` keeps the tab and the view, and `save` stores a source that has an id.
   */
  load(name, make, quietly = false, save = keep) {
    const job = async (signal, tell) => {
      const made = await make({ signal, tell });
      if (!made) return;
      const { trouble = "", ...source } = made;
      const { report } = source;
      const board = await survey(report.position, signal);
      const alerts = new Set(board.report.warnings.map(({ message }) => message));
      const isSafe = !source.id || (await save(source));
      this.headings = await headings();
      signal.throwIfAborted();
      if (source.id) history.replaceState({ id: source.id }, "");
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

  /** Until the program's game has a report, the map shows a set-up, with no verdict. */
  showLocal(quietly = false) {
    const game = this.local;
    const placeholder = async ({ signal }) => {
      return { ...game, report: await setUp(game.settings, signal), isSetUp: true, isPlaceholder: true };
    };
    return this.load(game.name, game.report ? () => game : placeholder, quietly);
  }

  /** Opens one of `games`. It is done `quietly` when another tab has changed the one that is shown. */
  async reopen({ id, name, isLocal }, quietly = false) {
    if (isLocal) return this.showLocal();
    const source = await stored(id);
    if (!source) return showError(`This browser no longer keeps ${name}.`);
    await this.load(name, () => source, quietly, quietly ? () => true : bringForward);
    // A report from another release of the referee is made afresh.
    return source.kept && source.release !== facts.release && change(this, source, {});
  }

  async forget(id) {
    await forget(id);
    await (this.source?.id === id ? openScenario(this, "historical") : this.relist());
  }

  async relist() {
    this.headings = await headings();
    if (this.board) showStatus(this);
  }

  #lead({ actions = [], verdict, violations }) {
    const isFaultless = verdict !== "illegal";
    this.tabs.show(actions.length && (isFaultless || isLongGame(this.source)) ? "log" : "report");
    if (isFaultless) this.log.reveal();
    else this.map.reveal(violations[0].spaces);
  }

  /** Shows another position of the open log, and resolves to whether it did. */
  visit(position, onArrival, onFailure) {
    const job = async (signal) => {
      const board = await survey(position, signal);
      onArrival();
      this.show(board);
    };
    return this.#visiting.run("Tracing supply", job, (message, error) => {
      onFailure();
      this.#visiting.showError(message, error);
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

/** Opens the program's game, or what this tab had before a reload, or what any tab opened last, or else a set-up. */
async function openFirst(page) {
  await adoptRelease1();
  await page.relist();
  const last = page.headings.find(({ id }) => id === history.state?.id) ?? page.headings[0];
  if (hasProgram) await startLocal(page);
  if (!page.source && last) await page.reopen(last);
  if (page.source) return;
  const failure = byId("error-text").textContent;
  await openScenario(page, "historical");
  if (failure) showError(failure);
}

new Lane().run("Loading the map", async (signal) => {
  await loadFacts(signal);
  const page = new Page();
  showKey();
  for (const start of [startControls, startSources, startFinder, startKeyboard]) start(page);
  await page.inTurn(() => openFirst(page).then(() => page.plan.restore()));
  const catchUp = (id) => (id && id === page.source?.id ? page.reopen(page.source, true) : page.relist());
  onOtherTab((id) => page.inTurn(() => catchUp(id)));
  await openLink(page);
  addEventListener("hashchange", () => openLink(page));
  if (hasProgram && "desktop" in document.body.dataset) (await import("./desktop.js")).startDesktop(page);
});
