// What a plan leaves exposed: the referee's supply, alerts and threats after it, less those that were there before.

import { post } from "./api.js";
import { html } from "./dom.js";
import { unitOf } from "./facts.js";
import { warningOffer } from "./supply_warning.js";
import { finding, link, stacksInWords } from "./widgets.js";

const pairs = (stacks) => Object.entries(stacks).flatMap(([space, units]) => units.map((unit) => [space, unit]));

/** A unit's name without its brackets, so that a loss does not make an old danger new. */
const keyOf = ([space, unit]) => `${space} ${unit.replace(/[()]/g, "")}`;

function newlyCutOff(before, after, isWanted) {
  const old = new Set(pairs(before.supply.out_of_supply).map(keyOf));
  const stacks = {};
  for (const [space, unit] of pairs(after.supply.out_of_supply)) {
    if (isWanted(unitOf(unit).side) && !old.has(keyOf([space, unit]))) (stacks[space] ??= []).push(unit);
  }
  return stacksInWords(stacks);
}

/** The list, for the plan's `board`. `onShow` is given a threat to draw. */
export async function exposureOf({ origin, start, side }, board, onShow, signal) {
  const question = { position: board.position, since: { position: start }, side };
  const { threats, caveat } = await post("threats", question, signal);
  const opened = threats.filter(({ news }) => news);
  const own = newlyCutOff(origin, board, (owner) => owner === side);
  const enemy = newlyCutOff(origin, board, (owner) => owner !== side);
  const oldAlerts = new Set(origin.report.warnings.map(({ message }) => message));
  const alerts = board.report.warnings.filter(({ message }) => !oldAlerts.has(message));
  const threatItem = (threat) => {
    const message = `${threat.text}${threat.news === "cheaper" ? `; it took ${threat.ops_before} OPS before` : ""}.`;
    return finding(
      "warning",
      { message },
      [],
      link("Show", () => onShow(threat)),
    );
  };
  const items = [
    own && finding("violation", { message: `It leaves ${own} out of supply.` }),
    enemy && finding("note", { message: `It cuts off ${enemy}.` }),
    opened.map(threatItem),
    alerts.map(({ message }) => finding("note", { message })),
  ];
  const older = threats.length - opened.length;
  return [
    !own && !opened.length && html("p", {}, "It cuts off none of their units, and no new threat to them was found."),
    html("ul", {}, items.filter(Boolean)),
    older > 0 && html("p", { class: "muted" }, `Threats that were there before, and remain: ${older}. See Threats.`),
    caveat && html("p", { class: "muted" }, caveat),
    warningOffer(side, start, board.position),
  ];
}
