// The Plan tab: the ways to begin a plan, and then the decision that it waits for, what it exposes, and its steps.

import { byId, fill, html } from "./dom.js";
import { exposureOf } from "./exposure.js";
import { SIDE_NAMES } from "./facts.js";
import { routesOf } from "./overlay.js";
import { question } from "./plan_choices.js";
import { PlanForm, planList } from "./plan_form.js";
import { verbOf } from "./plan_picking.js";
import { latestAction, ordersOf, textOf } from "./plan_record.js";
import { Lane } from "./progress.js";
import { reserve } from "./report.js";
import { showThreat } from "./threats.js";
import { copyable, finding, hint, lines, refusals, section } from "./widgets.js";
import { plainly } from "./words.js";

const button = (text, onclick) => html("button", { type: "button", "data-key": text, onclick }, text);

function save(record) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(record, null, 1)], { type: "application/json" }));
  html("a", { href, download: "plan.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** It promises only what the referee has among its options. */
function adviceOnOperations({ next, now }) {
  const offers = (...verbs) => next.options.some((option) => verbs.includes(verbOf(option)));
  const pick = "Pick a unit, or a space's name for its stack; then where it";
  if (now.pending.length || offers("space", "activate", "move", "on")) return `${pick} moves or attacks.`;
  const unspent = now.points_left > 0 ? "No more spaces can be activated. " : "";
  return unspent + (offers("attack") ? `${pick} attacks.` : "No move or attack is left to make.");
}

export class PlanPanel {
  #page;
  #plan;
  #form;
  #lane = new Lane();
  #exposure = html("div", { id: "exposure" });
  #list = html("div", { id: "plans" });
  #surveyed = null; // the board that the exposure is about

  constructor(page, plan) {
    [this.#page, this.#plan, this.#form] = [page, plan, new PlanForm(page)];
  }

  render() {
    const { board, tabs, map } = this.#page;
    const plan = this.#plan;
    if (board !== this.#surveyed) this.#lane.cancel();
    if (tabs.current !== "plan") return;
    const refused = html("div", { id: "refused", role: "alert" }, refusals(board.plan ? plan.refusals : []));
    this.relist();
    fill(byId("plan"), refused, board.plan ? this.#underWay() : this.#form.parts(), this.#list);
    map.annotate("plan", board.plan ? this.#overlay() : {});
    byId("plan").scrollTop = 0;
    const steps = byId("steps")?.querySelector("pre");
    steps?.scrollTo(0, steps.scrollHeight);
    if (board.plan) this.#survey(board);
  }

  relist() {
    fill(this.#list, planList(this.#plan, this.#page.board?.plan && this.#plan.record.id));
  }

  /** Draws the latest action's orders and activations, and over them the choices that are open. */
  #overlay() {
    const { record, reply, picking } = this.#plan;
    const { before = 0 } = latestAction(record.steps) ?? {};
    const orders = ordersOf(record.steps.slice(before && before + 1), reply);
    const { marks, counters } = picking.overlay;
    const activated = marks.length ? [] : Object.entries(reply.now.activated).map(([space, kind]) => ({ space, kind }));
    return { routes: routesOf(orders), marks: [...activated, ...marks], counters };
  }

  #advice() {
    const { mover } = this.#plan;
    const { action } = this.#page.board.position;
    if (mover && action.stage) return hint(adviceOnOperations(this.#plan.reply));
    if (!mover || action.as !== "sr" || !action.points) return null;
    return [
      hint("Pick a unit, or a space's name for its stack; then the space to SR to."),
      html("div", { role: "group", "aria-label": "Reserve Box" }, reserve(this.#page, [mover])),
    ];
  }

  #underWay() {
    const plan = this.#plan;
    const { record, reply } = plan;
    const { next, now, result } = reply;
    const told = now.combat.length ? now.combat : record.steps.at(-1).told;
    const cautions = [...(plan.canUndo ? [] : record.cautions), ...now.pending.slice(1)];
    const text = textOf(record);
    const actor = SIDE_NAMES[latestAction(record.steps)?.side];
    const ending = result in SIDE_NAMES ? `The ${SIDE_NAMES[result]} have won.` : "The game is a draw.";
    return [
      next ? question(plan, this.#advice()) : html("p", { id: "result" }, html("b", {}, ending)),
      html(
        "ul",
        {},
        cautions.map(({ message }) => finding("warning", { message })),
      ),
      told.length > 0 &&
        section(now.combat.length ? "The combat so far" : "The last step", lines(told.map((each) => each.text))),
      this.#hasExposure && section(`What the action of the ${actor} leaves exposed`, this.#exposure),
      text !== "" && html("div", { id: "steps" }, copyable("Steps to carry out", plainly(text))),
      this.#naming(),
      html(
        "div",
        { class: "row" },
        button("Try another line", () => plan.branch()),
        button("Save as a record", () => save(plan.asSaved)),
      ),
    ];
  }

  #naming() {
    const plan = this.#plan;
    const name = html("input", {
      type: "text",
      value: plan.record.name,
      maxlength: 60,
      "data-key": "name",
      onchange: ({ target }) => plan.rename(target.value),
      onkeydown: (event) => event.stopPropagation(), // or its letters would be the page's keys
    });
    return html("label", { class: "field" }, html("span", {}, "Name"), name);
  }

  /** A board in the middle of a combat, a roll or the end of a turn is not one that the enemy will ever play on. */
  get #hasExposure() {
    const { next, now } = this.#plan.reply;
    const isAtRest = next?.asks === "other" && now.phase === "action" && !now.attack;
    return isAtRest && latestAction(this.#plan.record.steps) !== null;
  }

  #survey(board) {
    if (board === this.#surveyed || !this.#hasExposure) return;
    this.#surveyed = board;
    fill(this.#exposure, hint("Searching…"));
    const job = async (signal) => {
      const draw = (threat) => showThreat(this.#page, "plan", threat);
      fill(this.#exposure, await exposureOf(await this.#plan.beforeTheAction(signal), board, draw, signal));
    };
    this.#lane.run("Searching for supply threats", job, (message) => {
      this.#surveyed = null;
      const again = button("Try again", () => this.render());
      fill(this.#exposure, html("p", { class: "bad", role: "alert" }, message, " ", again));
    });
  }
}
