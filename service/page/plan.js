// A plan: play on a copy of a board, for both sides and for as long as the player likes. Each step is one request to
// `/v1/play`. Undo goes back to the `game` of the step before, so it reaches past dice and the ends of actions.

import { get, post } from "./api.js";
import { betweenActions, survey } from "./survey.js";
import { stackAt, unitOf } from "./facts.js";
import { PlanPanel } from "./plan_panel.js";
import { Picking, isPick, verbOf } from "./plan_picking.js";
import { firstStepOf, headingOf, latestAction, newId, ordersOf, stepOf, stepsIn } from "./plan_record.js";
import { Lane, showError } from "./progress.js";
import { showsAHand } from "./sources.js";
import { forgetPlan, keepPlan, onOtherTab, planHeadings, stored } from "./storage.js";

const play = (body, signal) => post("play", { ...body, show: true }, signal);

export class Plan {
  record = null; // of the plan that is shown, or was last
  headings = []; // of all the plans
  refusals = []; // of the step that was last tried
  picking;
  #page;
  #panel;
  #lane = new Lane({ mayBeStopped: true });
  #isBusy = false;
  #undoing = Promise.resolve();
  #unkept = new Map(); // the record and heading of each plan that the browser does not keep
  #origins = new WeakMap(); // the board at a step from which an action began
  #shownBeforeReload = history.state?.plan;

  constructor(page) {
    this.#page = page;
    this.picking = new Picking(page, this);
    this.#panel = new PlanPanel(page, this);
  }

  /** The referee's latest reply, while the plan is shown. */
  get reply() {
    return this.#page.board.reply;
  }

  get canUndo() {
    return this.record.steps.length > 1;
  }

  /** The side whose units may now be sent anywhere on the map, if there is one. */
  get mover() {
    const { next, now } = this.reply;
    return next?.asks === "other" && next.side === now.acting ? now.acting : null;
  }

  get standing() {
    const { next, now } = this.reply;
    if (!next) return "the game is over";
    const { action } = this.#page.board.position;
    if (!this.mover || !(action.stage || action.as === "sr")) return `${next.side.toUpperCase()} to choose`;
    return `${now.points_left} ${action.stage ? "OPS" : "SR"} left`;
  }

  get asSaved() {
    return { format: 1, position: this.record.start, orders: ordersOf(this.record.steps, this.reply) };
  }

  /** Called whenever a board has been drawn, and when the tab is opened. */
  render() {
    const plan = this.#page.board.plan && this.record.id;
    if (history.state?.plan !== plan) history.replaceState({ ...history.state, plan }, "");
    this.#panel.render();
  }

  /** Lists the kept plans, and shows the one that this tab had before a reload. */
  async restore() {
    onOtherTab((id) => this.#catchUp(id));
    await this.#relist();
    if (this.headings.some(({ id }) => id === this.#shownBeforeReload)) await this.open(this.#shownBeforeReload);
  }

  /** Begins with an action of a side on the board that is shown. With `ops` it has that many, and no card. */
  suppose(side, ops) {
    return this.#begin(() => ({ position: this.#page.opened.position, suppose: { side, ops } }));
  }

  /** Begins where play stands: at the game's end, even inside a combat, or else on the board that is shown. */
  goOn(isFromTheEnd = !this.#page.log.actionsLeft) {
    const { source, opened } = this.#page;
    const { record, position } = source.report;
    if (!isFromTheEnd) return this.#begin(() => ({ position: opened.position }));
    if (record) return this.#begin(() => ({ position: record.position, ...source.settings }), stepsIn(record.orders));
    return this.#begin(() => (source.bookmark ? { bookmark: source.bookmark } : { position }));
  }

  /** Begins the scenario that is shown, with hands that the referee deals and dice that it rolls. */
  deal() {
    const { scenario, options } = this.#page.opened.position;
    const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const query = new URLSearchParams({ seed, ...(options.length && { options }) });
    return this.#begin(async (signal) => ({ position: await get(`scenarios/${scenario}?${query}`, signal), seed }));
  }

  /**
   * Makes gestures as one step. If they are refused, `onRefusal` is given the violations.
   * A step that `isHalfMade` only says which card or unit the next is about.
   */
  take(gestures, { onRefusal = (violations) => this.refuse(violations), isHalfMade = false } = {}) {
    const { record } = this;
    return this.#run(async (signal) => {
      const reply = await play({ game: record.steps.at(-1).game, gestures }, signal);
      if (!reply.accepted) return onRefusal(reply.violations);
      return this.#arrive({ ...record, steps: [...record.steps, { ...stepOf(reply), isHalfMade }] }, reply, signal);
    });
  }

  /** An attack is made from its odds, however it is begun. */
  choose(option) {
    if (verbOf(option) === "attack") return this.#page.selection.aimAt(option.spaces[0]);
    return this.take([{ do: "choose", option: option.id }], { isHalfMade: isPick(option, this.reply.next) });
  }

  /** Drops a choice that is half made. It never takes back play. */
  back() {
    if (!this.#page.board.plan || this.#page.tabs.current !== "plan" || this.picking.widen()) return;
    this.undo(({ isHalfMade }) => isHalfMade);
  }

  /** Asks the referee why a gesture is not among its options. */
  whyNot(gesture) {
    return this.#run(async (signal) => this.refuse((await this.trial([gesture], signal)).violations));
  }

  /** A side that has no card ticked in the odds is asked for its cards in the combat, as is a dealt defender. */
  attack({ cards, ...order }) {
    const ticked = Object.entries(cards).filter(
      ([role, ids]) => ids.length && !(this.record.isDealt && role === "defender"),
    );
    return this.take([{ ...order, cards: Object.fromEntries(ticked) }]);
  }

  refuse(violations) {
    this.refusals = violations;
    this.#page.tabs.show("plan");
  }

  /** Gives the referee's reply to gestures, without making them. */
  trial(gestures, signal) {
    return post("play", { game: this.reply.game, gestures }, signal);
  }

  /** Each call takes back one step, however fast they come, provided that the step `isWanted` when its turn comes. */
  undo(isWanted = () => true) {
    const isDue = () => this.#page.board.plan && this.canUndo && isWanted(this.record.steps.at(-1));
    const back = () => isDue() && this.#show({ ...this.record, steps: this.record.steps.slice(0, -1) });
    return (this.#undoing = this.#undoing.then(back));
  }

  /** Goes on with a copy, so that another line can be tried beside this one. */
  branch() {
    return this.#show({ ...this.record, id: newId(), name: this.#newName() });
  }

  async rename(name) {
    this.record = { ...this.record, name: name.trim() || this.record.name };
    await this.#keep(this.record, this.#page.board.position);
    this.#panel.relist();
  }

  async open(id) {
    const record = this.#unkept.get(id)?.record ?? (await stored(id));
    return record ? this.#show(record, false) : showError("This browser no longer keeps that plan.");
  }

  /** Goes back to the board that was opened. The plan is kept. */
  leave() {
    this.#lane.cancel();
    this.refusals = [];
    this.#page.show(this.#page.opened);
    this.#page.tabs.show("plan");
  }

  async forget(id) {
    this.#unkept.delete(id);
    await forgetPlan(id);
    await this.#relist();
    if (this.#page.board.plan && id === this.record.id) this.leave();
  }

  /** Gives the `side` of the latest action and the board before it, or null if the plan has had no action. */
  async beforeTheAction(signal) {
    const action = latestAction(this.record.steps);
    if (!action) return null;
    const step = this.record.steps[action.before];
    if (!this.#origins.has(step)) {
      this.#origins.set(step, await survey((await play({ game: step.game }, signal)).shown.board, signal));
    }
    const origin = this.#origins.get(step);
    return { origin, start: origin.position, side: action.side };
  }

  /** While the referee has one step in hand, another is dropped, since it was chosen on a board that is about to go. */
  async #run(job) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.#lane.run("Trying the plan", job);
    this.#isBusy = false;
  }

  #newName() {
    const numbers = this.headings.map(({ name }) => Number(name.match(/^Plan (\d+)$/)?.[1] ?? 0));
    return `Plan ${Math.max(0, ...numbers) + 1}`;
  }

  /** `first(signal)` gives the first request. A saved plan's `later` steps are made as far as they are legal. */
  #begin(first, later = []) {
    const from = this.#page.source.name;
    return this.#run(async (signal, tell) => {
      const request = await first(signal);
      let reply = await play(request, signal);
      const isDealt = "seed" in request;
      const record = {
        id: newId(),
        name: this.#newName(),
        from,
        start: reply.start,
        cautions: reply.warnings.filter(({ code }) => code === "combat-unfinished"),
        isDealt,
        isSecret: !isDealt && showsAHand(request.position),
        steps: [firstStepOf(reply)],
      };
      for (const [index, gestures] of later.entries()) {
        tell("Playing the record", index / later.length);
        reply = await play({ game: reply.game, gestures }, signal);
        if (!reply.accepted) break;
        record.steps.push(stepOf(reply));
      }
      await this.#arrive(record, reply, signal);
    });
  }

  #show(record, isChanged = true) {
    return this.#run(async (signal) => {
      await this.#arrive(record, await play({ game: record.steps.at(-1).game }, signal), signal, isChanged);
    });
  }

  /** Nothing changes until the referee has said all about the new board, so a failed request loses nothing. */
  async #arrive(record, reply, signal, isChanged = true) {
    const board = await survey(reply.shown.board, signal);
    if (isChanged) await this.#keep(record, board.position);
    signal.throwIfAborted();
    [this.record, this.refusals] = [record, reply.violations];
    const given = (spaces, purpose, asking) => this.#given(spaces, purpose, asking);
    this.picking.begin(reply.next);
    this.#page.show({ ...board, plan: this, reply, given });
    this.#page.tabs.show("plan");
    this.picking.reveal();
  }

  async #keep(record, position) {
    const heading = { ...headingOf(record, position), when: Date.now() };
    if (!record.isSecret && (await keepPlan(record, heading))) this.#unkept.delete(record.id);
    else this.#unkept.set(record.id, { record, heading: { ...heading, isUnkept: true } });
    await this.#relist();
  }

  async #relist() {
    const kept = (await planHeadings()).filter(({ id }) => !this.#unkept.has(id));
    const all = [...kept, ...[...this.#unkept.values()].map(({ heading }) => heading)];
    this.headings = all.sort((one, other) => other.when - one.when);
    this.#panel.relist();
  }

  /** Another tab has written. If it has played on in the plan that is shown, this one follows. */
  async #catchUp(id) {
    await this.#relist();
    if (this.#page.board?.plan && id === this.record.id) await this.open(id);
  }

  /** The mover's units are asked about in the game, as if activated. Any others are asked about between actions. */
  async #given(spaces, purpose, signal) {
    const { position } = this.#page.board;
    const { game, now } = this.reply;
    if (unitOf(stackAt(position, spaces[0])[0]).side !== this.mover) return { position: betweenActions(position) };
    const hasArrivalsAlone = (space) => position.action.moved?.[space]?.length === stackAt(position, space).length;
    const due = spaces.filter((space) => !now.activated[space] && !hasArrivalsAlone(space));
    const seat = this.record.isDealt ? this.mover : undefined; // or the odds would list the other player's hand
    if (!due.length) return { game, seat };
    const marks = due.map((space) => ({ do: "mark", marker: purpose, space }));
    const trial = await this.trial(marks, signal);
    return trial.accepted ? { game: trial.game, seat } : { refused: trial.violations };
  }
}
