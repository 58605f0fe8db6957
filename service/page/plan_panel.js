// The Plan tab: the form that begins a plan, and then its steps, the choice that it waits for, and what it exposes.

import { post } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { exposureOf } from "./exposure.js";
import { SIDE_NAMES } from "./facts.js";
import { routesOf } from "./overlay.js";
import { otherSteps, question } from "./plan_choices.js";
import { PlanStart } from "./plan_start.js";
import { Lane } from "./progress.js";
import { reserve } from "./report.js";
import { showThreat } from "./threats.js";
import { copyable, finding, hint, lines, refusals, section } from "./widgets.js";

const button = (text, onclick, kind) =>
  html("button", { type: "button", class: kind, "data-key": text, onclick }, text);

function save(record) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(record, null, 1)], { type: "application/json" }));
  html("a", { href, download: "plan.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const CARRIED_OUT = ["action_begun", "activated", "moved", "redeployed", "attack_declared", "placed", "flipped"];

/** What the player does is numbered. What comes of it, with the dice that were tried, stands below. */
function stepsOf({ effects, log }) {
  let count = 0;
  return effects
    .filter(({ text }) => log.includes(text))
    .map(({ kind, text }) => (CARRIED_OUT.includes(kind) || !count ? `${++count}. ${text}` : `    - ${text}`))
    .join("\n");
}

/** What has happened so far in the combat that waits for a choice. */
function combatSoFar({ effects }) {
  const begun = effects.findLastIndex(({ kind }) => kind === "attack_declared");
  return begun >= 0 && lines(effects.slice(begun).map(({ text }) => text));
}

export class PlanPanel {
  #page;
  #plan;
  #start;
  #lane = new Lane();
  #others = html("div");
  #exposure = html("div", { id: "exposure" });
  #surveyed = null; // the board that those two are about

  constructor(page, plan) {
    [this.#page, this.#plan, this.#start] = [page, plan, new PlanStart(plan)];
  }

  render() {
    const { board, tabs, map } = this.#page;
    const plan = this.#plan;
    if (tabs.current !== "plan") return;
    const refused = html("div", { id: "refused", role: "alert" }, refusals(plan.refusals));
    if (board.plan) {
      fill(byId("plan"), refused, this.#underWay());
      map.annotate("plan", { routes: routesOf(plan.reply.orders) });
      this.#survey(board);
    } else {
      this.#start.offerFor(board.position);
      fill(byId("plan"), refused, plan.exists && this.#setAside(), this.#start.element);
      map.annotate("plan", {});
    }
    if (plan.refusals.length || (board.plan && plan.reply.needs)) byId("plan").scrollTop = 0;
  }

  #setAside() {
    const plan = this.#plan;
    const whose = `Your turn ${plan.start.turn} plan for the ${SIDE_NAMES[plan.side]} is kept until you start another.`;
    return html(
      "div",
      { class: "row" },
      html("p", {}, whose),
      button("Back to the plan", () => plan.resume()),
    );
  }

  #underWay() {
    const plan = this.#plan;
    const { needs, pending, warnings, log, position } = plan.reply;
    if (needs) {
      const preview = (value) => this.#page.map.annotate("plan", { routes: routesOf(plan.answered(value)) });
      return [question(needs, (value) => plan.answer(value), preview), combatSoFar(plan.reply)];
    }
    const isSr = position.action?.as === "sr";
    const how = isSr ? "then the space to SR to." : "then the space to move to or attack.";
    const owed = pending.map(({ message }) =>
      finding("warning", { message: `Mend this before you finish: ${message}` }),
    );
    const doubts = warnings.map(({ message }) => finding("warning", { message }));
    return [
      html("ul", {}, owed, doubts),
      (isSr || position.action?.stage) && hint(`Pick a unit, or a space's name for its stack; ${how}`),
      isSr && html("div", { role: "group", "aria-label": "Reserve Box" }, reserve(this.#page, [plan.side])),
      this.#others,
      section("What it leaves exposed", this.#exposure),
      log.length > 0 && html("div", { id: "steps" }, copyable("Steps to carry out", stepsOf(plan.reply))),
      html(
        "div",
        { class: "row" },
        button("Save as a record", () => save(plan.record)),
        button("Discard the plan", () => plan.discard()),
      ),
    ];
  }

  #survey(board) {
    const plan = this.#plan;
    if (board === this.#surveyed || plan.reply.needs) return;
    this.#surveyed = board;
    fill(this.#others);
    fill(this.#exposure, hint("Searching…"));
    const job = async (signal) => {
      const { next } = await post("legal", { position: board.position }, signal);
      fill(
        this.#others,
        otherSteps(next, (order) => plan.take([], null, [order])),
      );
      const draw = (threat) => showThreat(this.#page, "plan", threat);
      fill(this.#exposure, await exposureOf(plan, board, draw, signal));
    };
    this.#lane.run("Searching for supply threats", job, (message) => {
      this.#surveyed = null;
      fill(
        this.#exposure,
        html(
          "p",
          { class: "bad", role: "alert" },
          message,
          " ",
          button("Try again", () => this.render()),
        ),
      );
    });
  }
}
