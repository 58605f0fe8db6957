// The Log tab: a log's actions, to step through on the map.

import { byId, fill, html } from "./dom.js";
import { RESERVE, counted } from "./facts.js";
import { routesOf } from "./overlay.js";
import { finding, hint, section, spaceLinks, stepInWords } from "./widgets.js";

const lines = (texts) =>
  html(
    "ul",
    { class: "lines" },
    texts.map((text) => html("li", {}, text)),
  );

export class Log {
  #page;
  #moments = []; // the start, then each action
  #shown = 0;
  #wanted = 0; // ahead of `#shown` while a board is on its way

  constructor(page) {
    this.#page = page;
  }

  /** How many actions come after the board that is shown; null if there is no log. */
  get actionsLeft() {
    return this.#moments.length ? this.#moments.length - 1 - this.#shown : null;
  }

  /** Starts at the end, which is what the map shows when a file is opened. */
  open({ start, actions = [], log }) {
    const opening = { summary: "Start of the log", position: start, lines: [], orders: [], violations: [] };
    this.#moments = actions.length ? [opening, ...actions] : [];
    this.#shown = this.#wanted = actions.length;
    if (log?.length) fill(byId("log"), section("What the record's orders did", lines(log)));
    else if (!actions.length)
      fill(
        byId("log"),
        hint(start ? "This log holds no actions." : "Open a VASSAL log, or two saves, to step through the actions."),
      );
  }

  stepBy(count) {
    if (this.#moments.length) this.#go(Math.max(0, Math.min(this.#moments.length - 1, this.#wanted + count)));
  }

  /** Goes to the action that a finding is about, and says whether there is one. */
  showFinding({ step, file, message }) {
    if (step == null) return false;
    const holds = (moment) => moment.violations.some((other) => other.message === message && other.step === step);
    const hasBegun = (moment) => moment.file < file || (moment.file === file && moment.first_step <= step);
    const index = this.#moments.some(holds) ? this.#moments.findIndex(holds) : this.#moments.findLastIndex(hasBegun);
    if (index >= 0) this.#go(index);
    return index >= 0;
  }

  #go(index) {
    this.#wanted = index;
    this.#page.tabs.show("log");
    this.#page.visit(this.#moments[index].position, () => (this.#shown = index));
  }

  /** Called whenever the board has been drawn. */
  render() {
    const moment = this.#moments[this.#shown];
    if (!moment) return;
    const button = (text, count) =>
      html("button", { type: "button", "data-key": text, onclick: () => this.stepBy(count) }, text);
    const place = this.#shown ? `Action ${this.#shown} of ${this.#moments.length - 1}` : "Start";
    fill(
      byId("log"),
      html(
        "div",
        { class: "row stepper" },
        button("Previous", -1),
        html("b", { id: "step" }, place),
        button("Next", 1),
      ),
      html(
        "ol",
        {},
        this.#moments.map((each, i) => this.#entry(each, i)),
      ),
    );
    byId("log").querySelector('[aria-current="true"]').parentElement.scrollIntoView({ block: "nearest" });
    const marks = moment.violations.flatMap(({ spaces }) => spaces).map((space) => ({ kind: "fault", space }));
    this.#page.map.annotate("log", { marks, routes: routesOf(moment.orders) });
  }

  /** Brings the action's fault into view or, if it has none, its orders. */
  reveal() {
    const { orders = [], violations = [] } = this.#moments[this.#shown] ?? {};
    const faults = violations.flatMap(({ spaces }) => spaces);
    this.#page.map.reveal(faults.length ? faults : routesOf(orders).flatMap(({ spaces }) => spaces));
  }

  /** An action may be spread over several fronts, so each place where it ends or attacks has a link. */
  #places(orders) {
    const ids = new Set(orders.flatMap((order) => order.target ?? order.to ?? order.path?.at(-1) ?? order.space ?? []));
    ids.delete(RESERVE);
    return (
      ids.size > 0 &&
      html(
        "div",
        {},
        "Go to ",
        spaceLinks(ids, (id) => this.#page.map.centre(id)),
      )
    );
  }

  #entry({ summary, violations, orders, lines: texts, file, first_step: step }, index) {
    const isShown = index === this.#shown;
    const [headline, ...rest] = summary.split(/(?<=\.)(?= [A-Z(])/);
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
        step != null && html("span", { class: "muted" }, `${stepInWords(file, step)} · `),
        html("b", {}, headline),
        rest,
        violations.length > 0 && html("b", { class: "bad" }, ` ✗ ${counted(violations.length, "violation")}`),
      ),
      isShown &&
        violations.length > 0 &&
        html(
          "ul",
          {},
          violations.map((each) => finding("violation", each)),
        ),
      isShown && this.#places(orders.filter((order) => order.do !== "activate")),
      isShown && texts.length > 0 && lines(texts),
    );
  }
}
