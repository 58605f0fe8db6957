// A board: a position with all that the page draws of it, and the way to ask the referee about it.

import { post } from "./api.js";

/**
 * `report` has the position's own findings, as against those of the file that it came from.
 * `holders` gives `cp`, `ap` or `neutral` for each space.
 * `given(spaces, purpose, earlier)` begins a question about units in those spaces, after some orders of their action.
 */
export async function survey(position, signal) {
  const [supply, report] = await Promise.all(["supply", "validate"].map((route) => post(route, { position }, signal)));
  const holders = new Map(Object.entries(report.holders).flatMap(([holder, ids]) => ids.map((id) => [id, holder])));
  const given = (_spaces, _purpose, earlier = []) =>
    earlier.length ? { position, orders: earlier, free: true } : { position };
  return { position, supply, report, holders, given, plan: null };
}

/** The same board with no action under way, so that each question assumes its own card and activations. */
export const betweenActions = (position) => ({ ...position, action: null });

/** The board as the start of an action of one side. A plan is made for the whole side, even where it is a team. */
export function startFor(position, side) {
  const cards = Object.entries(position.cards).map(([owner, { hands: _hands, ...piles }]) => [owner, piles]);
  const options = position.options.filter((option) => !option.endsWith("_team"));
  return { ...position, options, cards: Object.fromEntries(cards), phase: "action", active: side, action: null };
}
