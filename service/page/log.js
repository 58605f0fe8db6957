// The Game tab: what is owed, the note, the chart, and the actions turn by turn, to step through on the map.

import { change } from "./adding.js";
import { drawChart } from "./chart.js";
import { byId, fill, html } from "./dom.js";
import { RESERVE, counted, facts } from "./facts.js";
import { routesOf } from "./overlay.js";
import { noteFor, owedNow } from "./owed.js";
import { gameReview } from "./review.js";
import { slipsFirst } from "./slips.js";
import { lastActionWarning } from "./supply_warning.js";
import { finding, folded, hint, lines, link, section, spaceLinks } from "./widgets.js";
import { placeInWords, plainly } from "./words.js";

function marksOf(moments) {
  const [faults, gaps] = ["violations", "gaps"].map((key) => moments.flatMap((moment) => moment[key]).length);
  return [
    faults > 0 && html("b", { class: "bad" }, ` ✗ ${counted(faults, "violation")}`),
    gaps > 0 && html("b", { class: "doubtful" }, " ? gap"),
  ];
}

/** One action in a turn's strip. */
function pip({ side, violations, gaps }) {
  const [tone, sign] = violations.length ? ["fault", "✗"] : gaps.length ? ["gap", "?"] : ["", ""];
  return html("span", { class: `pip ${side ?? ""} ${tone}` }, sign);
}

/** It starts open if a file is left out, and stays as the player had it. */
function fileList(page, files) {
  const takeOut = (id) => () => {
    const game = page.source;
    page.inTurn(() => change(page, game, { remove: id }));
  };
  const row = ({ id, name, cause }) =>
    html(
      "li",
      { class: "kept" },
      html("span", {}, name, cause && html("small", { class: "muted" }, cause)),
      link("Take out", takeOut(id)),
    );
  const list = folded(`The files, in order (${files.length})`, html("ul", { id: "file-list" }, files.map(row)));
  list.open = byId("file-list")?.parentElement.open || files.some(({ cause }) => cause);
  return list;
}

export class Log {
  #page;
  #moments = []; // the start, then each action
  #shown = 0;
  #wanted = 0; // ahead of `#shown` while a board is on its way
  #chart = html("div");
  #timeline = html("div", { id: "timeline" });
  #place = html("b", { id: "step" });

  constructor(page) {
    this.#page = page;
  }

  /** How many actions come after the board that is shown. */
  get actionsLeft() {
    return Math.max(0, this.#moments.length - 1 - this.#shown);
  }

  /** Starts at the end, which is what the map shows when a file is opened. */
  open({ report, files = [], isSetUp }) {
    const { start, actions = [], log, now, note, unjudged } = report;
    const opening = {
      summary: "Start",
      turn: actions[0]?.turn,
      position: start,
      lines: [],
      orders: [],
      violations: [],
    };
    this.#moments = (actions.length ? [opening, ...actions] : []).map((moment) => ({ ...moment, gaps: [] }));
    for (const gap of unjudged) this.#moments[this.#indexOf(gap)]?.gaps.push(gap);
    this.#shown = this.#wanted = actions.length;
    const button = (text, count) => html("button", { type: "button", onclick: () => this.stepBy(count) }, text);
    const invitation = "Drop a log, or a game's whole folder, to step through its actions.";
    fill(
      byId("log"),
      slipsFirst(this.#page),
      now && owedNow(now, (spaces) => this.#showOwed(spaces), () => this.#page.plan.goOn(true)),
      note && !isSetUp && noteFor(note),
      gameReview(this.#page),
      lastActionWarning(report),
      actions.length > 0 && [
        this.#chart,
        html("div", { class: "row stepper" }, button("Previous", -1), this.#place, button("Next", 1)),
        this.#timeline,
      ],
      log?.length > 0 && section("What the record's orders did", lines(log)),
      !actions.length && !log?.length && hint(start ? "This log holds no actions." : invitation),
      files.length > 0 && fileList(this.#page, files),
    );
    byId("log").scrollTop = 0;
  }

  stepBy(count) {
    if (this.#moments.length) this.#go(Math.max(0, Math.min(this.#moments.length - 1, this.#wanted + count)));
  }

  /** Goes to the action that a finding is about, and says whether there is one. */
  showFinding(item) {
    const index = this.#indexOf(item);
    if (index >= 0) this.#go(index);
    return index >= 0;
  }

  #indexOf({ step, file, message }) {
    if (step == null || !this.#moments.length) return -1;
    const isIt = (other) => other.message === message && other.step === step && other.file === file;
    const hasBegun = (moment) => moment.file < file || (moment.file === file && moment.first_step <= step);
    const index = this.#moments.findIndex((moment) => moment.violations.some(isIt));
    return index >= 0 ? index : Math.max(0, this.#moments.findLastIndex(hasBegun));
  }

  #showOwed(spaces) {
    this.#page.map.annotate("log", { marks: spaces.map((space) => ({ kind: "here", space })) });
    this.#page.map.reveal(spaces);
  }

  /**
   * At the end it shows the board of the file, as when that was opened. Earlier boards get its options, since the audit
   * allows more of them wherever it cannot see the cards.
   */
  async #go(index) {
    this.#wanted = index;
    this.#page.tabs.show("log");
    const last = this.#page.source.report.position;
    const isLast = index === this.#moments.length - 1;
    const position = isLast ? last : { ...this.#moments[index].position, options: last.options };
    const hasArrived = await this.#page.visit(
      position,
      () => (this.#shown = index),
      () => (this.#wanted = this.#shown),
    );
    if (!hasArrived) return;
    this.#timeline.querySelector('[aria-current="true"]').parentElement.scrollIntoView({ block: "nearest" });
    this.reveal();
  }

  /** Called whenever the board has been drawn. */
  render() {
    const moments = this.#moments;
    const moment = moments[this.#shown];
    if (!moment) return;
    this.#place.textContent = this.#shown ? `Action ${this.#shown} of ${moments.length - 1}` : "Start";
    const positions = moments.map(({ position }) => position);
    fill(this.#chart, moments.length > 2 && drawChart(positions, this.#shown, (index) => this.#go(index)));
    const turns = [...new Set(moments.map(({ turn }) => turn))];
    fill(
      this.#timeline,
      turns.map((turn) => this.#turn(turn, turn === moment.turn)),
    );
    const marks = moment.violations.flatMap(({ spaces }) => spaces).map((space) => ({ kind: "fault", space }));
    this.#page.map.annotate("log", this.#page.board.plan ? {} : { marks, routes: routesOf(moment.orders) });
  }

  /** Brings the action's fault into view or, if it has none, its orders. */
  reveal() {
    const { orders = [], violations = [] } = this.#moments[this.#shown] ?? {};
    const faults = violations.flatMap(({ spaces }) => spaces);
    this.#page.map.reveal(faults.length ? faults : routesOf(orders).flatMap(({ spaces }) => spaces));
  }

  /** A turn's row goes to its first fault or gap, or else to its first action. Only the open turn lists its actions. */
  #turn(turn, isOpen) {
    const indices = [...this.#moments.keys()].filter((index) => this.#moments[index].turn === turn);
    const own = indices.map((index) => this.#moments[index]);
    const goal =
      indices[
        Math.max(
          0,
          own.findIndex(({ violations, gaps }) => violations.length + gaps.length),
        )
      ];
    const entries = isOpen && indices.map((index) => this.#entry(index));
    return [
      html(
        "button",
        {
          type: "button",
          class: "turn",
          "aria-expanded": String(isOpen),
          "data-key": `turn ${turn}`,
          onclick: () => this.#go(goal),
        },
        html("span", {}, html("b", {}, `Turn ${turn}`), ` ${facts.turns.get(turn)?.name ?? ""}`, marksOf(own)),
        html(
          "span",
          { class: "strip", "aria-hidden": "true" },
          own.filter((each) => each.side || each.violations.length || each.gaps.length).map(pip),
        ),
      ),
      entries && html("ol", {}, entries),
    ];
  }

  /** An action may be spread over several fronts, so each place where it ends or attacks has a link. */
  #places(orders) {
    const ids = new Set(orders.flatMap((order) => order.target ?? order.to ?? order.path?.at(-1) ?? order.space ?? []));
    ids.delete(RESERVE);
    const links = spaceLinks(ids, (id) => this.#page.map.centre(id));
    return ids.size > 0 && html("div", {}, "Go to ", links);
  }

  #entry(index) {
    const moment = this.#moments[index];
    const { sentences = [moment.summary], violations, gaps, orders, lines: texts, file, first_step: step } = moment;
    const { files } = this.#page.source.report;
    const isShown = index === this.#shown;
    const [headline, ...rest] = sentences.map(plainly);
    const place = index > 0 && placeInWords({ file, step }, files);
    const faults = isShown ? violations.map((each) => finding("violation", each, files)) : [];
    const told = [...faults, ...gaps.map((each) => finding("warning", each, files))];
    return html(
      "li",
      { class: "entry" },
      html(
        "button",
        {
          type: "button",
          "aria-current": String(isShown),
          "data-key": `action ${index}`,
          onclick: () => this.#go(index),
        },
        place && html("span", { class: "muted" }, `${place} · `),
        html("b", {}, headline),
        isShown && rest.map((sentence) => ` ${sentence}`),
        marksOf([moment]),
      ),
      told.length > 0 && html("ul", {}, told),
      isShown && this.#places(orders.filter((order) => order.do !== "activate")),
      isShown && texts.length > 0 && lines(texts),
    );
  }
}
