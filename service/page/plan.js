// A plan: one action tried on a copy of a board. The referee carries out all its orders anew at each step.

import { post } from "./api.js";
import { survey } from "./board.js";
import { unitOf } from "./facts.js";
import { PlanPanel } from "./plan_panel.js";
import { Lane } from "./progress.js";

function withField(order, [key, ...rest], value) {
  return { ...order, [key]: rest.length ? withField(order[key] ?? {}, rest, value) : value };
}

export class Plan {
  origin = null; // the board that it was begun on
  start = null;
  side = null;
  refusals = []; // of the step that was last tried
  #page;
  #panel;
  #lane = new Lane();
  #stages = []; // after each step: the reply of `apply`, and its board

  constructor(page) {
    this.#page = page;
    this.#panel = new PlanPanel(page, this);
  }

  get exists() {
    return this.#stages.length > 0;
  }

  get reply() {
    return this.#stages.at(-1).reply;
  }

  get standing() {
    const { needs, position } = this.reply;
    if (needs) return "a choice is due";
    if (!position.action) return "the action is over";
    return `${position.action.points} ${position.action.as === "sr" ? "SR" : "OPS"} left`;
  }

  get record() {
    return { format: 1, position: this.start, orders: this.reply.orders };
  }

  render() {
    this.#panel.render();
  }

  /** `start` is the position to play from, and `orders` the card play, if there is one. */
  begin(start, side, orders) {
    Object.assign(this, { origin: this.#page.opened, start, side });
    this.#stages = [];
    return this.#attempt(orders);
  }

  /** Adds orders for the units in some spaces, which are activated for the purpose if they are not yet. */
  take(spaces, purpose, orders) {
    return this.#attempt(this.#ordersWith(this.reply, spaces, purpose, orders));
  }

  /** The orders, with the die or the choice that the last of them waits for. */
  answered(value) {
    const { orders, needs } = this.reply;
    return orders.with(needs.order, withField(orders[needs.order], needs.field.split("."), value));
  }

  answer(value) {
    return this.#attempt(this.answered(value));
  }

  /** Undoing the first step gives the plan up. */
  undo() {
    if (!this.#page.board.plan) return;
    this.#stages.pop();
    if (this.exists) this.resume();
    else this.leave();
  }

  resume() {
    this.#lane.cancel();
    this.refusals = [];
    this.#page.show(this.#stages.at(-1).board);
    this.#page.tabs.show("plan");
  }

  /** Goes back to the board that was opened. The plan is kept. */
  leave() {
    this.#lane.cancel();
    this.refusals = [];
    this.#page.show(this.#page.opened);
    this.#page.tabs.show("plan");
  }

  discard() {
    this.#stages = [];
    this.leave();
  }

  /** Activations come before every other order of an action, however late the player thinks of them. */
  #ordersWith({ orders, position: { action } }, spaces, purpose, more) {
    const isOwn = (space) => this.start.units[space]?.some((unit) => unitOf(unit).side === this.side);
    const due = action?.stage ? spaces.filter((space) => isOwn(space) && !action.activated?.[space]) : [];
    const first = orders.findLastIndex((order) => ["play", "activate"].includes(order.do)) + 1;
    const activations = due.map((space) => ({ do: "activate", space, for: purpose }));
    return [...orders.toSpliced(first, 0, ...activations), ...more];
  }

  #attempt(orders) {
    const { start } = this;
    return this.#lane.run("Trying the plan", async (signal) => {
      const reply = await post("apply", { position: start, orders }, signal);
      if (reply.status === "illegal") {
        this.refusals = reply.violations;
        this.#page.tabs.show("plan");
        return;
      }
      const given = (spaces, purpose, earlier = []) => ({
        position: start,
        orders: this.#ordersWith(reply, spaces, purpose, earlier),
      });
      const board = { ...(await survey(reply.position, signal)), given, plan: this };
      // The action chart need not fit, since a plan may be made out of turn.
      board.report.warnings = board.report.warnings.filter(({ code }) => code !== "action-chart");
      this.#stages.push({ reply, board });
      this.resume();
    });
  }
}
