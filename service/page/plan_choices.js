// The dice and choices that a plan waits for, and the orders that need no click on the map. All come from the referee.

import { html } from "./dom.js";
import { nameOf } from "./facts.js";
import { capitalised } from "./words.js";

const MOST_BUTTONS = 6;

const button = (text, key, onclick, kind) =>
  html("button", { type: "button", class: kind, "data-key": key, onclick }, text);

/** A few things as buttons, or many as a menu. The first control always has the `key`, and so keeps the focus. */
function choice(label, key, things, wordFor, onChoose, onPreview) {
  if (things.length <= MOST_BUTTONS) {
    const each = (thing, index) => button(wordFor(thing, index), index ? null : key, () => onChoose(thing));
    return html("div", { class: "stacked", role: "group", "aria-label": label }, things.map(each));
  }
  const options = things.map((thing, index) => html("option", {}, wordFor(thing, index)));
  const onchange = ({ target }) => onPreview?.(things[target.selectedIndex]);
  const menu = html("select", { "aria-label": label, "data-key": key, onchange }, options);
  return html(
    "div",
    { class: "row menu" },
    menu,
    button("Choose", null, () => onChoose(things[menu.selectedIndex]), "primary"),
  );
}

function dice(faces, onChoose) {
  const roll = () => onChoose(faces[Math.floor(Math.random() * faces.length)]);
  const each = (face) => button(String(face), null, () => onChoose(face));
  return html(
    "div",
    { class: "row dice", role: "group", "aria-label": "The die" },
    button("Roll", "choice", roll, "primary"),
    faces.map(each),
  );
}

/** `onPreview` hears of an option in a menu before it is chosen. */
export function question({ field, prompt: label, options, labels }, onChoose, onPreview) {
  const wordFor = (_, index) => labels[index];
  return html(
    "div",
    { id: "question", "data-field": field },
    html("p", {}, html("b", {}, label)),
    options.every(Number.isInteger)
      ? dice(options, onChoose)
      : choice(label, "choice", options, wordFor, onChoose, onPreview),
  );
}

const ORDERS = {
  place: ({ unit, space }) => `place ${unit} in ${nameOf(space)}`,
  flip: ({ unit, space }) => `flip ${unit} in ${nameOf(space)}`,
  dig: ({ space }) => `put the trench in ${nameOf(space)}`,
  remove: ({ unit, space }) => `remove ${unit} from ${nameOf(space)}`,
  entrench: ({ unit, space }) => `entrench with ${unit} in ${nameOf(space)}`,
};

/** `next` is that of the reply of `legal`. With `space`, only the orders there. */
export function otherSteps(next, onChoose, space) {
  const orders = next.filter((kind) => kind.do in ORDERS).flatMap((kind) => kind.orders);
  const offered = orders.filter((order) => !space || order.space === space);
  const wordFor = (order) => capitalised(ORDERS[order.do](order));
  return offered.length > 0 && choice("Other steps", "other", offered, wordFor, onChoose);
}
