// The Key tab: what the map's signs mean, drawn by the map's own code, and the keys.

import { BADGES, BADGE_HEIGHT } from "./badges.js";
import { byId, fill, html, svg } from "./dom.js";
import { counterIcon, joined, section } from "./widgets.js";

const KEYS = [
  [["/"], "Find a space or an army"],
  [["M", "P"], "Go to the map, or to the panel"],
  [["Arrows"], "On the map, go from space to space; with Shift, pan"],
  [["Enter"], "Pick that space, as a click does"],
  [["1", "6"], "Pick one unit in it", "–"],
  [["Esc"], "Drop the target, then the units"],
  [["+", "−", "0"], "Zoom in, out, or to the whole map"],
  [["[", "]"], "Step through a log"],
  [["R", "T", "?"], "Report, Threats, Key"],
  [["O"], "Open a file"],
];

const icon = (width, height, ...content) =>
  svg("svg", { class: "icon", width, height, "aria-hidden": "true" }, content);
const badges = (...signs) =>
  joined(
    signs.map((sign) => icon(sign.width, BADGE_HEIGHT, sign.draw(0, 0))),
    " ",
  );
const shape = (kind, part, rx) =>
  icon(44, 18, svg("g", { class: kind }, svg("rect", { class: part, width: 44, height: 18, rx })));
const stroke = (kind, line) => icon(44, 10, svg("g", { class: kind }, svg("path", { class: line, d: "M0 5H44" })));
const legend = (rows) =>
  html(
    "dl",
    { class: "legend" },
    rows.map(([sign, meaning]) => [html("dt", {}, sign), html("dd", {}, meaning)]),
  );

export function showKey() {
  fill(
    byId("key"),
    section(
      "Units and spaces",
      legend([
        [counterIcon("GE1"), "Central Powers: dark and square. Combat, loss and movement factors."],
        [counterIcon("(FRc)"), "Allies: light and round. Brackets and a white band: reduced."],
        [shape("space cp", "plate", 0), "Held by the Central Powers"],
        [shape("space ap", "plate", 8), "Held by the Allies"],
        [shape("space neutral", "plate", 8), "Neutral"],
        [shape("space unsupplied", "plate", 0), "Units out of supply"],
        [badges(BADGES.vp, BADGES.source, BADGES.port), "VP space, supply source, port. Capitals are underlined."],
        [badges(BADGES.mountain, BADGES.forest, BADGES.swamp, BADGES.desert), "Mountain, forest, swamp, desert"],
        [
          badges(BADGES.fort(2), BADGES.fort(2, "besieged"), BADGES.fort(2, "destroyed")),
          "Fort: intact, besieged, destroyed",
        ],
        [
          badges(BADGES.trench({ side: "cp", level: 1 }), BADGES.trench({ side: "ap", level: 2 })),
          "Trench, with its level",
        ],
        [stroke("", "line dashed"), "A line for some nations only"],
      ]),
      html("p", { class: "muted" }, "From afar, a stack shows its total combat factor, or ! if it is cut off."),
    ),
    section(
      "Answers",
      legend([
        [stroke("route supply"), "Supply line; dashed by sea"],
        [stroke("route move"), "A move or an advance"],
        [stroke("route attack"), "An attack"],
        [stroke("route retreat"), "A retreat"],
        [shape("mark move", "ring", 7), "Can move here"],
        [shape("mark attack", "ring", 7), "Can attack here"],
        [shape("mark sr", "ring", 7), "Can SR here"],
      ]),
    ),
    section(
      "Keys",
      legend(
        KEYS.map(([keys, use, between = " "]) => [
          joined(
            keys.map((key) => html("kbd", {}, key)),
            between,
          ),
          use,
        ]),
      ),
    ),
    html(
      "p",
      { class: "hint" },
      "An unofficial referee. Paths of Glory is by Ted Raicer, published by GMT Games. ",
      html("a", { href: "docs/" }, "The API"),
    ),
  );
}
