// The small signs above a space's name. Each differs in shape or lettering, never in colour alone.

import { svg } from "./dom.js";
import { isVpSpace, trenchAt } from "./facts.js";

export const BADGE_HEIGHT = 15;

const sign = (kind, width, d, text) => ({
  width,
  draw: (x, y) =>
    svg(
      "g",
      { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
      svg("path", { d }),
      text && svg("text", { x: width / 2, y: 12.5 }, text),
      kind.includes("destroyed") && svg("path", { class: "strike", d: "M1 1L19 15M19 1L1 15" }),
    ),
});

const box = (width) => `M0 2H${width}V15H0Z`;
const battlement = (width) => `M0 0H5V3H${width / 2 - 2}V0h4V3H${width - 5}V0H${width}V15H0Z`;

export const BADGES = {
  vp: sign("vp", 15, "M7.5 0l2.2 5 5.3.5-4 3.7 1.2 5.3-4.7-2.8-4.7 2.8L4 9.2 0 5.5 5.3 5Z"),
  source: sign("source", 14, "M7 1a7 7 0 1 0 .01 0Z", "S"),
  port: sign("port", 13, "M6.5 1V14M3 4.5H10M1 9Q2 14 6.5 14Q11 14 12 9"),
  mountain: sign("mountain", 17, "M0 14L6 2L10 9L12 6L17 14Z"),
  forest: sign("forest", 12, "M6 0L10 6H8L12 12H7V15H5V12H0L4 6H2Z"),
  swamp: sign("swamp", 15, "M0 13H15M7.5 13V3M5 13L2 6M10 13L13 6"),
  desert: sign("desert", 16, "M0 8Q4 2 8 7T16 6M0 13Q4 7 8 12T16 11"),
  beachhead: sign("beachhead", 62, box(62), "beachhead"),
  fort: (strength, state) =>
    state === "besieged"
      ? sign("fort besieged", 44, battlement(44), `${strength} siege`)
      : sign(`fort ${state ?? ""}`, 20, battlement(20), state ? null : String(strength)),
  trench: ({ side, level }) => sign(`trench ${side}`, 24, "M0 2H24L20 15H4Z", `T${level}`),
};

export function badgesOf(position, space) {
  const trench = trenchAt(position, space.id);
  return [
    isVpSpace(position, space) && BADGES.vp,
    space.source && BADGES.source,
    space.port && BADGES.port,
    BADGES[space.terrain],
    space.fort && BADGES.fort(space.fort, position.forts[space.id]),
    trench && BADGES.trench(trench),
    position.beachhead === space.id && BADGES.beachhead,
  ].filter(Boolean);
}
