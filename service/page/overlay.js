// Draws an answer on the map: marks around spaces, and routes between them.
// An overlay is {marks: [{kind, space}], routes: [{kind, spaces}], counters: [{space, index}]}, each part optional.
// It may also have the `callouts` that `callouts.js` draws.

import { svg } from "./dom.js";
import { trace } from "./land.js";
import { pointOf } from "./layout.js";
import { TOKEN_RADIUS } from "./plates.js";

/** Marks carry a word, so that colour is never needed to tell them apart. */
const TAGS = {
  move: "move",
  attack: "attack",
  sr: "SR",
  retreat: "retreat",
  advance: "advance",
  source: "source",
  fault: "fault",
  cut: "cut off",
  risk: "at risk",
  refused: "no",
};

const WAYS = ["move", "attack", "sr"];
const MARGIN = 4;

/** The last of a space's `kinds` shapes the ring. The tag lists every way that a unit has of acting there. */
export function drawMark(kinds, id, box) {
  const kind = kinds.at(-1);
  const told = kind === "source" ? ["source", "sr"] : WAYS.includes(kind) ? WAYS : [kind];
  const tag = told.flatMap((each) => (kinds.includes(each) && TAGS[each]) || []).join(", ");
  const { x, y } = id ? pointOf(id) : { x: box.x + box.width / 2, y: box.y }; // a mark in the Key has no space
  const margin = kind === "cursor" ? 2 * MARGIN : MARGIN;
  const frame = {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
  const [width, bottom] = [6 * tag.length + 10, frame.y + frame.height];
  return svg(
    "g",
    { class: `mark ${kind}`, "data-at": id, "data-kinds": kinds.join(" ") },
    svg(
      "g",
      { class: "detail" },
      svg("rect", { class: "ring", ...frame, rx: 7 }),
      tag !== "" && svg("rect", { class: "tag", x: x - width / 2, y: bottom - 2, width, height: 14, rx: 3 }),
      tag !== "" && svg("text", { x, y: bottom + 9 }, tag),
    ),
    svg("circle", { class: "token ring", cx: x, cy: y, r: kind === "sr" ? 30 : TOKEN_RADIUS + 20 }),
  );
}

/** Where the way from `from` to `to` meets the box around `to`. */
function landing(from, to, box) {
  const share = (start, end, low, size) => {
    const edge = start < end ? low - MARGIN : low + size + MARGIN;
    return start === end ? 0 : (edge - start) / (end - start);
  };
  const t = Math.max(share(from.x, to.x, box.x, box.width), share(from.y, to.y, box.y, box.height));
  return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
}

export function drawRoute({ kind, spaces }, boxes) {
  const points = spaces.map(pointOf);
  const attributes = { class: `route ${kind}`, "data-spaces": spaces.join(" ") };
  if (kind === "supply" || kind === "sea") return svg("g", attributes, svg("path", { d: trace(points) }));
  const before = points.at(-2);
  const tip = landing(before, points.at(-1), boxes.get(spaces.at(-1)));
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const neck = { x: tip.x - 12 * Math.cos(angle), y: tip.y - 12 * Math.sin(angle) };
  const transform = `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    attributes,
    svg("path", { d: trace([...points.slice(0, -1), neck]) }),
    svg("path", { class: "head", d: "M0 0L-18 -11V11Z", transform }),
  );
}

/** The routes that show some orders: moves, SR, and attacks with their retreats and advances. */
export const routesOf = (orders) =>
  orders.flatMap((order) => {
    if (order.do === "move") return [{ kind: "move", spaces: order.path ?? [order.from, order.to] }];
    if (order.do === "sr") return [{ kind: "sr", spaces: [order.from, order.to] }];
    if (order.do !== "attack") return [];
    return [
      ...(order.retreat ?? []).map(({ path }) => ({ kind: "retreat", spaces: [order.target, ...path] })),
      ...(order.advance ?? []).map(({ from, path }) => ({ kind: "move", spaces: [from, ...path] })),
      ...Object.keys(order.from).map((from) => ({ kind: "attack", spaces: [from, order.target] })),
    ];
  });
