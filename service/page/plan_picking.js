// The referee's options on the map: which spaces and counters light up, and what a click on one chooses.

import { byId } from "./dom.js";
import { RESERVE, stackAt, unitOf } from "./facts.js";

/** The options that a player makes by picking units and then a space, as he asks a question outside a plan. */
const MADE_BY_SELECTION = ["space", "move", "on", "sr"];
const BUTTONS_ONLY = ["die", "attack", "activate", "entrench"];
const JOURNEYS = { retreat: "retreat", advance: "advance" }; // the kind of mark for each verb

export const verbOf = ({ id }) => id.split(":")[0];

export const isArrival = (option) => ["place", "rebuild"].includes(verbOf(option));

/** Says whether an option only takes up a card or a unit, whose use or place is then asked for. */
export const isPick = (option, { asks }) =>
  asks === "other" && (verbOf(option) === "card" || (isArrival(option) && !option.spaces.length));

const travels = ({ origin }) => Boolean(origin) && origin !== RESERVE;

const moverOf = ({ units, origin }) => `${units} ${origin}`;

export class Picking {
  options = []; // of the decision that is due
  mover = null; // an option of the unit whose retreat or advance is shown
  #page;
  #plan;
  #narrowedTo = null; // a space in which several options stand

  constructor(page, plan) {
    [this.#page, this.#plan] = [page, plan];
    // The first click of two has made a choice, and the second would fall on the next.
    const ignoreSecondClick = (event) => {
      const isOnAChoice = event.target.closest("#map, #question, #outcome");
      if (page.board?.plan && event.detail > 1 && isOnAChoice) event.stopPropagation();
    };
    addEventListener("click", ignoreSecondClick, { capture: true });
  }

  begin(decision) {
    this.options = (decision?.options ?? []).filter((option) => !MADE_BY_SELECTION.includes(verbOf(option)));
    this.mover = this.options.find(travels) ?? null;
    this.#narrowedTo = null;
  }

  /** Has one option for each unit that may retreat or advance. */
  get movers() {
    const first = (option, index, all) => all.findIndex((other) => moverOf(other) === moverOf(option)) === index;
    return this.options.filter(travels).filter(first);
  }

  /** The options of the unit that is in hand, and all that are no unit's journey. */
  get offered() {
    const isAway = ({ spaces }) => this.#narrowedTo && spaces.length > 0 && !spaces.includes(this.#narrowedTo);
    return this.options.filter((option) => (travels(option) ? this.isInHand(option) : !isAway(option)));
  }

  get onTheMap() {
    return this.offered.filter((option) => option.spaces.length > 0 && !BUTTONS_ONLY.includes(verbOf(option)));
  }

  get overlay() {
    const { position } = this.#page.board;
    const kindOf = (option) => (travels(option) ? (JOURNEYS[verbOf(option)] ?? "move") : "here");
    const marks = new Map(this.onTheMap.map((one) => [one.spaces[0], kindOf(one)]));
    const countersOf = ({ units, origin, spaces: [here] }) =>
      units.map((unit) => ({ space: origin ?? here, index: stackAt(position, origin ?? here).indexOf(unit) }));
    const counters = this.onTheMap.filter((option) => !isArrival(option)).flatMap(countersOf);
    return { marks: [...marks].map(([space, kind]) => ({ space, kind })), counters };
  }

  isInHand(option) {
    return moverOf(option) === moverOf(this.mover);
  }

  takeInHand(option) {
    this.mover = option;
    this.#page.tabs.show("plan");
    this.reveal();
  }

  reveal() {
    const spaces = this.onTheMap.flatMap((option) => [...option.spaces, option.origin ?? RESERVE]);
    if (this.#plan.reply.next?.asks === "other") this.#page.map.revealSome(spaces);
    else this.#page.map.reveal(spaces);
  }

  /** Takes a click on a space, or on the counter at `index` in it, and says whether the click was the plan's. */
  pick(space, index) {
    const unit = stackAt(this.#page.board.position, space)[index];
    const here = this.options.filter((one) => one.spaces.includes(space) && !BUTTONS_ONLY.includes(verbOf(one)));
    const open = here.filter((option) => !travels(option) || this.isInHand(option));
    const ofUnit = open.filter((option) => !travels(option) && option.units.includes(unit));
    const meant = ofUnit.length ? ofUnit : open.filter((one) => !this.#isOfAnotherUnit(one, space, unit));
    const mover = this.movers.find(({ origin, units }) => origin === space && (!unit || units.includes(unit)));
    if (meant.length === 1) this.#plan.choose(meant[0]);
    else if (meant.length) this.#narrowTo(space);
    else if (mover) this.takeInHand(mover);
    else return this.#explain(space, unit);
    return true;
  }

  /** A click on one counter never costs its neighbour a step. */
  #isOfAnotherUnit(option, space, unit) {
    const stack = stackAt(this.#page.board.position, space);
    return unit && !option.origin && !isArrival(option) && option.units.some((name) => stack.includes(name));
  }

  #narrowTo(space) {
    this.#narrowedTo = space;
    this.#page.tabs.show("plan");
    byId("question").querySelector("button").focus();
  }

  /** Offers the choices of every space again, and says whether they were those of one. */
  widen() {
    if (!this.#narrowedTo) return false;
    this.#narrowedTo = null;
    this.#page.tabs.show("plan");
    return true;
  }

  /**
   * The unit in hand is sent there all the same, so that the referee finds it a way or gives the rule against it.
   * It also gives the rule against a loss or a replacement for a counter that is not lit.
   */
  #explain(space, unit) {
    const { mover } = this;
    if (this.#page.tabs.current !== "plan") return false;
    if (mover) this.#plan.take([{ do: "drag", units: mover.units, from: mover.origin, to: space }]);
    else if (unit && this.#isMeantToFlip(unitOf(unit))) this.#plan.whyNot({ do: "flip", unit, space });
    else return false;
    return true;
  }

  #isMeantToFlip({ side, isReduced }) {
    const { next, now } = this.#plan.reply;
    return next?.side === side && (next.asks === "losses" || (now.phase === "replacement" && isReduced));
  }
}
