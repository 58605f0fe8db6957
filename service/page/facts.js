// The map, counters and cards as the API gives them, and the words that the page uses for its names.

import { get, request } from "./api.js";

export const RESERVE = "reserve";
export const SIDES = ["cp", "ap"];
export const SIDE_NAMES = { cp: "Central Powers", ap: "Allies" };

export const facts = {};

const index = (things, key) => new Map(things.map((thing) => [thing[key], thing]));

export async function loadFacts(signal) {
  const [map, health] = await Promise.all([get("map", signal), request("healthz", { signal })]);
  Object.assign(facts, map, {
    release: health.version,
    spaces: index(map.spaces, "id"),
    units: index(map.units, "name"),
    cards: index(map.cards, "id"),
    turns: index(map.turns, "turn"),
    scenarios: index(map.scenarios, "name"),
  });
}

/** `(GE7)` gives the counter GE7 with the factors of its reduced face. */
export function unitOf(name) {
  const isReduced = name.startsWith("(");
  const counter = facts.units.get(isReduced ? name.slice(1, -1) : name);
  return { ...counter, name, isReduced, factors: isReduced ? counter.reduced : counter.full };
}

export const strengthOf = (names) => names.reduce((sum, name) => sum + unitOf(name).factors[0], 0);

export const stackAt = (position, id) => (id === RESERVE ? position.reserve : (position.units[id] ?? []));

export const nameOf = (id) => (id === RESERVE ? "Reserve Box" : facts.spaces.get(id).name);

export function trenchAt(position, id) {
  const side = SIDES.find((each) => position.trenches[each][id]);
  return side && { side, level: position.trenches[side][id] };
}

export const hasFort = (position, id) => facts.spaces.get(id).fort > 0 && position.forts[id] !== "destroyed";

export const isVpSpace = (position, space) => space.vp.includes(facts.scenarios.get(position.scenario).map);

export const mostOps = () => Math.max(...[...facts.cards.values()].map((card) => card.ops));

export const titled = (word) => word.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A space in words, for the panel and for screen readers. */
export function describe({ position, holders }, id) {
  const space = facts.spaces.get(id);
  const holder = holders.get(id);
  const trench = trenchAt(position, id);
  return [
    facts.nations[space.nation],
    space.terrain,
    holder === "neutral" ? holder : `held by the ${SIDE_NAMES[holder]}`,
    isVpSpace(position, space) && "VP space",
    space.capital && "capital",
    space.source && "supply source",
    space.port && `${space.port.toUpperCase()} port`,
    space.fort && [position.forts[id], "fort", space.fort].filter(Boolean).join(" "),
    trench && `${trench.side.toUpperCase()} trench ${trench.level}`,
    position.beachhead === id && "beachhead",
    ...facts.lines
      .filter(({ ends, only }) => only.length && ends.includes(id))
      .map(({ ends, only }) => `line to ${nameOf(ends.find((end) => end !== id))} for ${only.join(" and ")} only`),
  ]
    .filter(Boolean)
    .join(", ");
}
