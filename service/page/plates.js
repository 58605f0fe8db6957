// Draws a space: a plate with its name, badges and counters, and the token that stands for it from afar.

import { BADGE_HEIGHT, badgesOf } from "./badges.js";
import { svg } from "./dom.js";
import { describe, stackAt, strengthOf, unitOf } from "./facts.js";
import { pointOf } from "./layout.js";

export const COUNTER = { width: 38, height: 31 };
export const TOKEN_RADIUS = 46;
const GAP = 2;
const PADDING = 3;
const NAME_HEIGHT = 19;
const WARNING_HEIGHT = 13;
const WARNING_WIDTH = 78;
const PER_ROW = 3;
const MOST_SHOWN = 6;
const WIDEST = PER_ROW * (COUNTER.width + GAP) - GAP;
const FONT = '"Liberation Sans", Arial, Helvetica, sans-serif'; // as in map.css

const ruler = document.createElement("canvas").getContext("2d");

export function widthOfText(text, size) {
  ruler.font = `bold ${size}px ${FONT}`;
  return ruler.measureText(text).width;
}

/** Bold text, squeezed if the reader's font would make it wider than `most`. */
function label(text, size, most, attributes) {
  const width = widthOfText(text, size);
  const squeeze = width > most ? { textLength: most, lengthAdjust: "spacingAndGlyphs" } : {};
  return [svg("text", { ...attributes, ...squeeze, "font-size": size }, text), Math.min(width, most)];
}

export function drawCounter(name, { x = 0, y = 0, index, unsupplied } = {}) {
  const unit = unitOf(name);
  const { width, height } = COUNTER;
  const { side, nation, kind, isReduced } = unit;
  const kinds = ["counter", side, nation, kind, isReduced && "reduced", unsupplied && "unsupplied"];
  const face = kind === "army" ? { x: 0, y: 0, width, height } : { x: 3, y: 6, width: width - 6, height: height - 6 };
  const [size, nameLine, factorsLine] = kind === "army" ? [12, 13, 27] : [11, 16.5, 28];
  const stripe = { x: face.x + 2, y: factorsLine - size + 2, width: face.width - 4, height: size };
  const rx = unit.side === "ap" ? 5 : 0;
  return svg(
    "g",
    {
      class: kinds.filter(Boolean).join(" "),
      transform: `translate(${x} ${y})`,
      "data-unit": name,
      "data-index": index,
    },
    svg("rect", { class: "face", ...face, rx }),
    isReduced && svg("rect", { class: "stripe", ...stripe, rx: rx / 2 }),
    label(name, size, face.width - 3, { x: width / 2, y: nameLine })[0],
    svg("text", { class: "factors", x: width / 2, y: factorsLine }, unit.factors.join("-")),
  );
}

function drawStack(stack, cutOff, top) {
  const shown = stack.length > MOST_SHOWN ? stack.slice(0, MOST_SHOWN - 1) : stack;
  const left = -(Math.min(stack.length, PER_ROW) * (COUNTER.width + GAP) - GAP) / 2;
  const slot = (i) => ({
    x: left + (i % PER_ROW) * (COUNTER.width + GAP),
    y: top + Math.floor(i / PER_ROW) * (COUNTER.height + GAP),
  });
  const last = slot(shown.length);
  return [
    shown.map((name, index) => drawCounter(name, { ...slot(index), index, unsupplied: cutOff.includes(name) })),
    shown !== stack &&
      svg("text", { x: last.x + COUNTER.width / 2, y: last.y + 20 }, `+${stack.length - shown.length}`),
  ];
}

const widthOf = (badges) => badges.reduce((sum, badge) => sum + badge.width + GAP, 0);

const drawBadges = (badges, top) =>
  badges.map((badge, i) => badge.draw(widthOf(badges.slice(0, i)) - (widthOf(badges) - GAP) / 2, top));

export function drawToken(stack, cutOff) {
  const side = stack.length ? unitOf(stack[0]).side : "empty";
  const r = stack.length ? TOKEN_RADIUS : 14;
  return svg(
    "g",
    { class: `token ${side}${cutOff.length ? " unsupplied" : ""}` },
    svg("rect", { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: side === "cp" ? 0 : r }),
    stack.length > 0 && svg("text", { y: 21 }, cutOff.length ? "!" : String(strengthOf(stack))),
  );
}

/** Gives the element, and the box that its plate and badges take up on the map. */
export function drawSpace(space, board, cutOff) {
  const { position, holders } = board;
  const stack = stackAt(position, space.id);
  const holder = holders.get(space.id);
  const badges = badgesOf(position, space);
  const rows = Math.ceil(Math.min(stack.length, MOST_SHOWN) / PER_ROW);
  const height = NAME_HEIGHT + rows * (COUNTER.height + GAP) + (rows ? 1 : 0) + (cutOff.length ? WARNING_HEIGHT : 0);
  const above = badges.length ? BADGE_HEIGHT + 1 : 0;
  const top = Math.round((rows ? above : 0) / 2 - height / 2);
  const [name, nameWidth] = label(space.name, 13, WIDEST - 4, { class: "name", y: top + 14 });
  const stackWidth = Math.min(stack.length, PER_ROW) * (COUNTER.width + GAP) - GAP;
  const contents = [nameWidth + 4, stackWidth, widthOf(badges) - 2 * PADDING, cutOff.length ? WARNING_WIDTH : 0];
  const width = Math.ceil(Math.max(...contents) / 2 + PADDING) * 2;
  const { x, y } = pointOf(space.id);
  const kinds = ["space", holder, space.capital && "capital", cutOff.length && "unsupplied"];
  const element = svg(
    "g",
    { class: kinds.filter(Boolean).join(" "), transform: `translate(${x} ${y})`, "data-space": space.id },
    svg("title", {}, `${space.name}: ${describe(board, space.id)}`),
    svg(
      "g",
      { class: "detail" },
      svg("rect", { class: "plate", x: -width / 2, y: top, width, height, rx: holder === "cp" ? 0 : 8 }),
      name,
      drawBadges(badges, top - above),
      drawStack(stack, cutOff, top + NAME_HEIGHT),
      cutOff.length > 0 && svg("text", { class: "warning", y: top + height - 4 }, "NO SUPPLY"),
    ),
    drawToken(stack, cutOff),
  );
  return { element, box: { x: x - width / 2, y: y + top - above, width, height: height + above } };
}
