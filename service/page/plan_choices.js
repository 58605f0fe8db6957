// The decision that a plan waits for, as buttons. Every option is the referee's.

import { html } from "./dom.js";
import { RESERVE, SIDE_NAMES, facts, nameOf } from "./facts.js";
import { isArrival, verbOf } from "./plan_picking.js";
import { counterIcon, hint, link } from "./widgets.js";
import { plainly } from "./words.js";

const MOST_BUTTONS = 8;
const USES = { ops: "for OPS", sr: "for SR", rp: "for RPs", event: "as an event" };
const PAUSE_MS = 500; // a die that is given again sooner than this is one roll made twice

let rolledAt = -Infinity;

/** All have one key, so that after a choice the focus goes to the first of the next. */
const button = (text, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": "choice", onclick, ...attributes }, text);

const fold = (title, content) => html("details", {}, html("summary", { "data-key": "choice" }, title), content);

function dice(faces, plan) {
  const isPausing = () => performance.now() < rolledAt + PAUSE_MS;
  const give = (face) => () => {
    if (isPausing()) return;
    rolledAt = performance.now();
    plan.choose(face ?? faces[Math.floor(Math.random() * faces.length)]);
  };
  const buttons = [
    button("Roll", give(null), { class: "primary" }),
    ...faces.filter((face) => verbOf(face) === "die").map((face) => button(face.label, give(face))),
  ];
  const showPause = () => {
    const wait = rolledAt + PAUSE_MS - performance.now(); // read once, or the pause could end between two buttons
    for (const each of buttons) each.setAttribute("aria-disabled", wait > 0);
    if (wait > 0) setTimeout(showPause, wait);
  };
  showPause();
  return html("div", { class: "row dice", role: "group", "aria-label": "The die" }, buttons);
}

function labelOf(option, asks) {
  if (verbOf(option) !== "card" || asks !== "other") return plainly(option.label);
  const { id, name, ops, sr } = facts.cards.get(option.cards[0]);
  return `${id.slice(2)} ${name} (${ops}/${sr})`;
}

function movers(picking) {
  const toggle = (option) =>
    html(
      "button",
      {
        type: "button",
        class: "mover",
        "aria-pressed": String(picking.isInHand(option)),
        "data-key": `mover ${option.units} ${option.origin}`,
        onclick: () => picking.takeInHand(option),
      },
      option.units.map(counterIcon),
      nameOf(option.origin),
    );
  const all = picking.movers;
  return all.length > 1 && html("div", { class: "row", role: "group", "aria-label": "Which unit" }, all.map(toggle));
}

function buttonsFor(plan, { side, asks }) {
  const { offered, onTheMap } = plan.picking;
  const list = (options) =>
    options.length > 0 &&
    html(
      "div",
      { class: options.length > MOST_BUTTONS ? "row" : "stacked" },
      options.map((option) => button(labelOf(option, asks), () => plan.choose(option))),
    );
  const cards = offered.filter((option) => ["card", "discard"].includes(verbOf(option)));
  const last = offered.filter(({ id }) => id === "end");
  // No counter on the map stands for a unit that has yet to arrive, so its button is never folded away.
  const seen = onTheMap.filter((option) => !isArrival(option) && !option.spaces.includes(RESERVE));
  const many = onTheMap.length > MOST_BUTTONS ? seen : [];
  const rest = offered.filter((option) => ![cards, last, many].some((group) => group.includes(option)));
  // In a dealt game the fold is there even with nothing in it, so that the other player learns nothing from it.
  const isHidden = plan.record.isDealt && (cards.length > 0 || asks === "cards");
  return [
    onTheMap.length > 0 && hint("Choose on the map, where it is lit, or here."),
    movers(plan.picking),
    isHidden && fold(`Show the cards of the ${SIDE_NAMES[side]}`, list(cards) || hint("None can be played.")),
    many.length > 0 && fold(`The choices on the map (${many.length})`, list(many)),
    list(rest),
    !isHidden && list(cards),
    list(last),
    missingUses(plan, offered),
  ];
}

/** For a card that is picked, it offers the referee's reason against each use that it has left out. */
function missingUses(plan, offered) {
  const [card] = offered.find((option) => verbOf(option) === "play")?.cards ?? [];
  const isMissing = ([use]) => card && !offered.some(({ id }) => id.endsWith(`:${use}`));
  const ask = ([use, words]) =>
    html("p", {}, link(`Why not ${words}?`, () => plan.whyNot({ do: "card", card, as: use }), `why ${use}`));
  return Object.entries(USES).filter(isMissing).map(ask);
}

/** Tells a player who has sent units somewhere out of turn why nothing has happened, and leads back to the plan. */
export function asideNote({ plan, selection, tabs }) {
  const { next } = plan.reply;
  const back = () => {
    selection.clear();
    tabs.show("plan");
  };
  return html(
    "p",
    { id: "aside", class: "finding note" },
    `This is only a question: ${next ? `the plan is waiting for the ${SIDE_NAMES[next.side]}` : "the game is over"}. `,
    next && link(plainly(next.prompt), back),
  );
}

/** `advice` stands between the referee's words and its options. */
export function question(plan, advice) {
  const { next } = plan.reply;
  const onkeydown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();
  return html(
    "div",
    { id: "question", "data-asks": next.asks, onkeydown },
    html(
      "p",
      { role: "status" },
      html("span", { class: `whose ${next.side}` }, SIDE_NAMES[next.side]),
      " ",
      html("b", {}, plainly(next.prompt)),
    ),
    advice,
    next.asks === "die" ? dice(next.options, plan) : buttonsFor(plan, next),
  );
}
