// Names the countries and the chief cities when the map is too small for its plates. The type keeps its size on screen.

import { fill, svg } from "./dom.js";
import { facts, isVpSpace } from "./facts.js";
import { pointOf } from "./layout.js";
import { TOKEN_RADIUS, widthOfText } from "./plates.js";

const SIZES = { country: 13, city: 11 }; // in pixels
const TINY = 0.11; // at a zoom below this, as for the whole map on a phone, the type is smaller and the names fewer
const GREAT = 15; // a country with more spaces than this is named even then
const FEWEST_SPACES = 4; // of a country that is named even if that hides a stack
const COST_OF_A_TOKEN = 250; // a country's name goes this much farther from its middle to keep clear of one stack

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** A name may go at any of its `spots`, each with a cost. Unless it `isChief`, it is left out if it would hide a stack. */
function country([nation, spaces]) {
  const points = spaces.map(({ id }) => pointOf(id));
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const [x, y] = [mean("x"), mean("y")];
  const spots = ({ height }) =>
    [{ x, y }, ...points]
      .flatMap((point) => [0, -1, 1].map((step) => ({ x: point.x, y: point.y + step * (height + TOKEN_RADIUS) })))
      .map((spot) => ({ ...spot, cost: Math.hypot(spot.x - x, spot.y - y) }));
  return { kind: "country", text: facts.nations[nation].toUpperCase(), spots, isChief: true, spaces };
}

function city({ id, name }, isChief) {
  const { x, y } = pointOf(id);
  const spots = ({ width, height }, stacks) => {
    const clear = id in stacks ? TOKEN_RADIUS + 4 : 18;
    const [across, down] = [clear + width / 2, clear + height / 2];
    const ways = [[0, down], [0, -down], [across, 0], [-across, 0]];
    return ways.map(([dx, dy], cost) => ({ x: x + dx, y: y + dy, cost }));
  };
  return { kind: "city", text: name, spots, isChief };
}

/** Gives the names in the order in which they get their room. */
function namesOf(position, isTiny) {
  const spaces = [...facts.spaces.values()];
  const nations = [...new Set(spaces.map(({ nation }) => nation))].filter(Boolean);
  const countries = nations
    .map((nation) => country([nation, spaces.filter((space) => space.nation === nation)]))
    .sort((a, b) => b.spaces.length - a.spaces.length);
  const isLarge = (name) => name.spaces.length >= FEWEST_SPACES;
  const others = spaces.filter((space) => !space.capital && (space.source || isVpSpace(position, space)));
  const capitals = spaces.filter(({ capital }) => capital).map((space) => city(space, true));
  if (isTiny) return [...countries.filter((name) => name.spaces.length > GREAT), ...capitals];
  return [
    ...capitals,
    ...countries.filter(isLarge),
    ...countries.filter((name) => !isLarge(name)).map((name) => ({ ...name, isChief: false })),
    ...others.map((space) => city(space, false)),
  ];
}

export function drawPlaceNames(layer, position, zoom) {
  const side = 2 * TOKEN_RADIUS;
  const tokens = Object.keys(position.units).map((id) => ({ ...pointOf(id), width: side, height: side }));
  const isTiny = zoom < TINY;
  const placed = [];
  for (const { kind, text, spots, isChief } of namesOf(position, isTiny)) {
    const pixels = SIZES[kind] - (isTiny ? 2.5 : 0);
    const box = { width: (widthOfText(text, pixels) + 4) / zoom, height: (pixels + 1) / zoom };
    const [best] = spots(box, position.units)
      .map((spot) => ({ ...spot, ...box }))
      .filter((spot) => !placed.some((other) => overlap(spot, other)))
      .map((spot) => ({ ...spot, hidden: tokens.filter((token) => overlap(spot, token)).length }))
      .filter(({ hidden }) => isChief || !hidden)
      .sort((a, b) => a.cost - b.cost + COST_OF_A_TOKEN * (a.hidden - b.hidden));
    if (best) placed.push({ ...best, kind, text, size: pixels / zoom });
  }
  const draw = ({ kind, text, x, y, size }) =>
    svg("text", { class: kind, x, y: y + 0.35 * size, "font-size": size, "stroke-width": size / 4 }, text);
  fill(layer, placed.map(draw));
}
