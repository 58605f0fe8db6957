// The fronts that the header's buttons go to. Each follows the fighting as it moves.

import { facts, unitOf } from "./facts.js";
import { pointOf } from "./layout.js";

/** Spaces that frame each front as the war begins. */
export const FRONTS = {
  West: ["calais", "antwerp", "essen", "mulhouse", "belfort", "paris"],
  East: ["konigsberg", "kovno", "breslau", "czernowitz", "kamenets-podolski"],
  Italy: ["turin", "innsbruck", "trieste", "florence"],
  Balkans: ["sarajevo", "timisvar", "galatz", "gallipoli", "salonika"],
  "Near East": ["adana", "batum", "erivan", "basra", "port-said"],
};

function frontOf(id) {
  if (facts.spaces.get(id).near_east) return "Near East";
  const { x, y } = pointOf(id);
  const distance = (name) => Math.min(...FRONTS[name].map(pointOf).map((p) => Math.hypot(p.x - x, p.y - y)));
  return Object.keys(FRONTS).reduce((best, name) => (distance(name) < distance(best) ? name : best));
}

/** The spaces of a front whose units stand next to enemy ground. */
export function spacesOfFront(name, { position, holders }) {
  const faces = (id, other) => {
    const [unit] = position.units[id] ?? [];
    return unit && ![unitOf(unit).side, "neutral"].includes(holders.get(other));
  };
  const engaged = facts.lines.flatMap(({ ends }) => ends.filter((id, i) => faces(id, ends[1 - i])));
  const own = engaged.filter((id) => frontOf(id) === name);
  return own.length ? own : FRONTS[name];
}
