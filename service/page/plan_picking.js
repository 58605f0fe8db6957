// The referee's options on the map: which spaces and counters light up, and what a click on one chooses.

import { byId } from "./dom.js";
import { RESERVE, stackAt } from "./facts.js";

/** The options that a player makes by picking units and then a space, as he asks a question outside a plan. */
const MADE_BY_SELECTION = ["space", "move", "on", "sr"];
const BUTTONS_ONLY = ["die", "attack", "activate", "entrench"];

export const verbOf = ({ id }) => id.split(":")[0];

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
    const marks = new Map(this.onTheMap.map((one) => [one.spaces[0], travels(one) ? "move" : "here"]));
    const countersOf = ({ units, origin, spaces: [here] }) =>
      units.map((unit) => ({ space: origin ?? here, index: stackAt(position, origin ?? here).indexOf(unit) }));
    return { marks: [...marks].map(([space, kind]) => ({ space, kind })), counters: this.onTheMap.flatMap(countersOf) };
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
    else return this.#explain(space);
    return true;
  }

  /** A click on one counter never costs its neighbour a step. */
  #isOfAnotherUnit(option, space, unit) {
    const stack = stackAt(this.#page.board.position, space);
    const isAnArrival = option.origin || ["place", "rebuild"].includes(verbOf(option));
    return unit && !isAnArrival && option.units.some((name) => stack.includes(name));
  }

  #narrowTo(space) {
    this.#narrowedTo = space;
    this.#page.tabs.show("plan");
    byId("question").querySelector("button").focus();
  }

  /** The unit in hand is sent there all the same, so that the referee finds it a way or gives the rule against it. */
  #explain(space) {
    if (!this.mover || this.#page.tabs.current !== "plan") return false;
    this.#plan.take([{ do: "drag", units: this.mover.units, from: this.mover.origin, to: space }]);
    return true;
  }
}
