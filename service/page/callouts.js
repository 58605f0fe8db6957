// Names that stay readable when the map is too small for its counters. Each is tied to its space by a line.

import { byId, fill, svg } from "./dom.js";
import { pointOf } from "./layout.js";

const READABLE = 0.7; // from this zoom on, the counters and the spaces name themselves
const [HEIGHT, PADDING, GAP, STEP] = [18, 4, 2, 10]; // in pixels of the screen
const STACK = 56; // how far a stack reaches from its space's point, on the map

const layer = svg("g", { id: "callouts", "aria-hidden": "true" });
let callouts = [];

const overlap = (a, b) =>
  a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP && a.y < b.y + b.height + GAP && b.y < a.y + a.height + GAP;

const nearest = ({ x, y }, box) => ({
  x: Math.max(box.x, Math.min(x, box.x + box.width)),
  y: Math.max(box.y, Math.min(y, box.y + box.height)),
});

/** The place in the frame that covers fewest of the `taken` boxes, and of those the nearest to the point. */
function bestPlace(point, width, frame, taken) {
  let best = { box: { x: GAP, y: GAP, width, height: HEIGHT }, cost: Infinity };
  for (let y = GAP; y + HEIGHT + GAP <= frame.height; y += STEP) {
    for (let x = GAP; x + width + GAP <= frame.width; x += STEP) {
      const box = { x, y, width, height: HEIGHT };
      const end = nearest(point, box);
      const distance = Math.hypot(end.x - point.x, end.y - point.y);
      if (distance >= best.cost) continue;
      const cost = distance + frame.width * 10 * taken.filter((other) => overlap(box, other)).length;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

function draw() {
  fill(layer);
  if (!callouts.length) return;
  const view = byId("world").getCTM();
  if (!view || view.a >= READABLE) return;
  const frame = byId("map").getBoundingClientRect();
  const inView = callouts
    .map((callout) => ({ ...callout, point: DOMPoint.fromPoint(pointOf(callout.space)).matrixTransform(view) }))
    .filter(({ point: { x, y } }) => x >= 0 && x <= frame.width && y >= 0 && y <= frame.height);
  const size = 2 * STACK * view.a;
  const taken = inView.map(({ point: { x, y } }) => ({ x: x - size / 2, y: y - size / 2, width: size, height: size }));
  for (const chip of byId("board").querySelectorAll(":scope > :not(#map, #notices)")) {
    const { x, y, width, height } = chip.getBoundingClientRect();
    taken.push({ x: x - frame.x, y: y - frame.y, width, height });
  }
  for (const { kind, space, text, point } of inView) {
    const words = svg("text", {}, text);
    const group = layer.appendChild(svg("g", { class: `callout ${kind}`, "data-names": space }, words));
    const box = bestPlace(point, words.getComputedTextLength() + 2 * PADDING, frame, taken);
    const end = nearest(point, box);
    const start = nearest(end, { x: point.x - size / 4, y: point.y - size / 4, width: size / 2, height: size / 2 });
    taken.push(box);
    words.setAttribute("x", box.x + box.width / 2);
    words.setAttribute("y", box.y + HEIGHT - 5);
    group.prepend(svg("rect", { ...box, rx: 3 }));
    layer.prepend(svg("path", { class: `callout ${kind}`, d: `M${start.x} ${start.y}L${end.x} ${end.y}` }));
  }
}

/** Each of `wanted` is `{kind, space, text}`. They replace the ones before, and follow the map as it moves. */
export function showCallouts(wanted) {
  callouts = wanted;
  draw();
}

export const hasCallouts = () => callouts.length > 0;

byId("map").append(layer);
new MutationObserver(draw).observe(byId("world"), { attributeFilter: ["transform"] });
