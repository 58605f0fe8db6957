// What a plan leaves exposed: the referee's supply, alerts and threats after it, less those that were there before.

import { post } from "./api.js";
import { betweenActions } from "./board.js";
import { html } from "./dom.js";
import { unitOf } from "./facts.js";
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

const threatsAtStart = new WeakMap();

/** The list, for the plan's `board`. `onShow` is given a threat to draw. */
export async function exposureOf({ origin, start, side }, board, onShow, signal) {
  const search = (position) => post("threats", { position: betweenActions(position), side }, signal);
  if (!threatsAtStart.has(start)) threatsAtStart.set(start, (await search(start)).threats);
  const known = new Set(threatsAtStart.get(start).flatMap((threat) => pairs(threat.cut_off).map(keyOf)));
  const { threats, caveat } = await search(board.position);
  const opened = threats.filter((threat) => pairs(threat.cut_off).some((pair) => !known.has(keyOf(pair))));
  const own = newlyCutOff(origin, board, (owner) => owner === side);
  const enemy = newlyCutOff(origin, board, (owner) => owner !== side);
  const oldAlerts = new Set(origin.report.warnings.map(({ message }) => message));
  const alerts = board.report.warnings.filter(({ message }) => !oldAlerts.has(message));
  const threatItem = (threat) => {
    const message = `${threat.text}.`;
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
    !own && !opened.length && html("p", {}, "It cuts off none of your units, and no new threat to them was found."),
    html("ul", {}, items.filter(Boolean)),
    older > 0 && html("p", { class: "muted" }, `Threats that were there before, and remain: ${older}. See Threats.`),
    caveat && html("p", { class: "muted" }, caveat),
  ];
}
