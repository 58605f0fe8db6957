// The dice and choices that a plan waits for, and the orders that need no click on the map. All come from the referee.

import { html } from "./dom.js";
import { SIDE_NAMES, nameOf } from "./facts.js";
import { capitalised, cardName, dutyOf, lossInWords, lossesInWords } from "./words.js";

const MOST_BUTTONS = 6;

function marchInWords({ units, from, path, eliminated }) {
  const origin = from ? ` from ${nameOf(from)}` : "";
  const way = path.length ? ` to ${path.map(nameOf).join(" → ")}` : "";
  return `${units.join(", ")}${origin}${way}${eliminated ? ", eliminated" : ""}`;
}

function holdInWords(way) {
  if (!way) return "Retreat";
  return way === true ? "Stand fast" : `Stand fast, and ${lossInWords(way)}`;
}

const WORDS = {
  flank: (flank) => (flank ? `Pin from ${nameOf(flank.pin)}` : "No flank attempt"),
  cards: (ids) => ids.map(cardName).join(", ") || "No card",
  losses: lossesInWords,
  restore: ({ unit }) => `The step that ${unit} lost`,
  hold: holdInWords,
  retreat: (marches) => marches.map(marchInWords).join("; ") || "No retreat",
  advance: (marches) => marches.map(marchInWords).join("; ") || "No advance",
};

const button = (text, key, onclick, kind) =>
  html("button", { type: "button", class: kind, "data-key": key, onclick }, text);

/** A few things as buttons, or many as a menu. The first control always has the `key`, and so keeps the focus. */
function choice(label, key, things, wordFor, onChoose, onPreview) {
  if (things.length <= MOST_BUTTONS) {
    const each = (thing, index) => button(wordFor(thing), index ? null : key, () => onChoose(thing));
    return html("div", { class: "stacked", role: "group", "aria-label": label }, things.map(each));
  }
  const options = things.map((thing) => html("option", {}, wordFor(thing)));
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
export function question({ field, side, options }, onChoose, onPreview) {
  const label = `The ${SIDE_NAMES[side]} ${dutyOf(field)}`;
  const wordFor = WORDS[field.split(".")[0]] ?? ((answer) => (answer ? "Yes" : "No"));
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
