// The ground under the spaces: each one's patch of land, the borders between nations, and the connections.

import { svg } from "./dom.js";
import { facts } from "./facts.js";
import { SEA, boundsOf, pointOf } from "./layout.js";

const REACH = 290;
const CORNERS = 20;

/** The part of a polygon nearer to `site` than to `rival`. Each corner names who lies across its next edge. */
function clip(polygon, site, rival) {
  const lead = (p) => (p.x - rival.x) ** 2 + (p.y - rival.y) ** 2 - (p.x - site.x) ** 2 - (p.y - site.y) ** 2;
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [a, b] = [lead(from), lead(to)];
    if (a >= 0 === b >= 0) return a >= 0 ? [from] : [];
    const share = a / (a - b);
    const crossing = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return a >= 0 ? [from, { ...crossing, across: rival }] : [{ ...crossing, across: from.across }];
  });
}

function patchOf(site, sites) {
  const circle = Array.from({ length: CORNERS }, (_, i) => (2 * Math.PI * i) / CORNERS).map((angle) => ({
    x: site.x + REACH * Math.cos(angle),
    y: site.y + REACH * Math.sin(angle),
  }));
  return sites
    .filter((rival) => rival !== site && Math.hypot(rival.x - site.x, rival.y - site.y) < 2 * REACH)
    .reduce((polygon, rival) => clip(polygon, site, rival), circle);
}

export const trace = (points) => `M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join("L")}`;

let patches;

function allPatches() {
  const sites = [...[...facts.spaces.values()].map((space) => ({ ...pointOf(space.id), space })), ...SEA];
  return sites.filter((site) => site.space?.nation).map((site) => [site.space, patchOf(site, sites)]);
}

function nearEast() {
  const ids = [...facts.spaces.values()].filter((space) => space.near_east).map((space) => space.id);
  const frame = boundsOf(ids, { x: 100, y: 90 });
  return [
    svg("rect", { class: "inset", ...frame, rx: 30 }),
    svg("text", { class: "inset-name", x: frame.x + 40, y: frame.y + 80 }, "Near East"),
  ];
}

export function drawLand(holders) {
  const paths = { "land cp": "", "land ap": "", "land neutral": "", border: "", front: "" };
  for (const [space, patch] of (patches ??= allPatches())) {
    const holder = holders.get(space.id);
    paths[`land ${holder}`] += `${trace(patch)}Z`;
    patch.forEach((corner, i) => {
      const other = corner.across?.space;
      if (!other?.nation || other.id < space.id) return;
      const edge = trace([corner, patch[(i + 1) % patch.length]]);
      const both = [holder, holders.get(other.id)];
      if (both.includes("cp") && both.includes("ap")) paths.front += edge;
      else if (other.nation !== space.nation) paths.border += edge;
    });
  }
  return [Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })), nearEast()];
}

/** A line that only some may use is marked with who they are. */
function drawLine({ ends, dashed, only }) {
  const [from, to] = ends.map(pointOf);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + 4 };
  return [
    svg("path", { class: dashed ? "line dashed" : "line", d: trace([from, to]), "data-ends": ends.join(" ") }),
    only.length > 0 && svg("text", { class: "detail users", ...middle }, only.join(", ")),
  ];
}

export const drawLines = () => facts.lines.map(drawLine);
