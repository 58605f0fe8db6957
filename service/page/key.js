// The Key tab: what the map's signs mean, drawn by the map's own code, and the keys.

import { BADGES, BADGE_HEIGHT } from "./badges.js";
import { byId, fill, html, svg } from "./dom.js";
import { drawMark } from "./overlay.js";
import { drawToken } from "./plates.js";
import { counterIcon, joined, section } from "./widgets.js";

const KEYS = [
  [["/"], "Find a space or a unit"],
  [["M", "P"], "Go to the map, or to the panel"],
  [["Arrows"], "On the map, go from space to space; with Shift, pan"],
  [["Enter"], "Pick that space, as a click does"],
  [["1", "6"], "Pick one unit in it", "–"],
  [["Esc"], "Drop a threat, the target, then the units; in a plan, a card or unit that is only picked"],
  [["+", "−", "0"], "Zoom in, out, or to the whole map"],
  [["[", "]"], "Step through a game"],
  [["R", "T", "G", "?"], "Report, Threats, Game, Key"],
  [["N", "U"], "Open the plan; undo its last step"],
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
const mark = (kind) =>
  icon(
    56,
    34,
    svg("g", { transform: "translate(6 5)" }, drawMark([kind], null, { x: 0, y: 0, width: 44, height: 10 })),
  );
const land = (holder) => icon(44, 18, svg("rect", { class: `land ${holder}`, width: 44, height: 18 }));
const front = (kind) => icon(44, 10, svg("g", { class: kind }, svg("path", { class: "front", d: "M0 5H44" })));
const token = (...stack) => icon(26, 26, svg("g", { transform: "translate(13 13) scale(0.26)" }, drawToken(stack, [])));
const COLOURS = {
  GEc: "German",
  AHc: "Austro-Hungarian",
  TUc: "Turkish, Senussi",
  BUc: "Bulgarian",
  FRc: "French",
  BRc: "British, with AUS, CND, PT and ANA",
  RUc: "Russian",
  ITc: "Italian",
  USc: "American",
  SBc: "Other Allies",
};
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
        [[counterIcon("RU1"), counterIcon("RUc")], "An army is large and bold. A corps is small, and ends in c."],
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
        [stroke("", "line dashed"), "A line only for the nations that are written on it, or for the MEF"],
      ]),
    ),
    section(
      "The land",
      legend([
        [land("cp"), "Grey: held by the Central Powers"],
        [land("ap"), "Sand: held by the Allies"],
        [land("neutral"), "White: neutral"],
        [[front(""), html("br"), front("far")], "The front line: dotted, or solid from afar"],
        [stroke("", "border"), "A border between countries"],
        [[token("GE2", "GE3"), " ", token("FR5")], "From afar, a stack's total combat factor; ! if it is cut off"],
      ]),
    ),
    section(
      "The counters' colours",
      html(
        "div",
        { class: "swatches" },
        Object.entries(COLOURS).map(([name, nation]) => html("span", {}, counterIcon(name), ` ${nation}`)),
      ),
    ),
    section(
      "Answers",
      legend([
        [stroke("route supply"), "Supply line; dashed by sea"],
        [stroke("route move"), "A move or an advance"],
        [stroke("route attack"), "An attack"],
        [stroke("route retreat"), "A retreat"],
        [stroke("route sr"), "SR"],
        [mark("chosen"), "The space that you picked"],
        [mark("here"), "The space that an answer is about"],
        [mark("move"), "Can move here"],
        [mark("attack"), "Can attack here"],
        [mark("sr"), "Can SR here"],
        [mark("refused"), "Cannot go here"],
        [mark("source"), "Where the supply line ends"],
        [mark("fault"), "A rule is broken here"],
        [mark("risk"), "Some threat cuts this stack off"],
        [mark("cut"), "The threat that you picked cuts it off"],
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
