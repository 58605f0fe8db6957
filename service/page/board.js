// A board: a position with all that the page draws of it, and the way to ask the referee about it.

import { post } from "./api.js";
import { SIDES, facts } from "./facts.js";

const ACTION_ROUNDS = 6;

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

const eachSide = (table, change) => Object.fromEntries(SIDES.map((side) => [side, change(table[side])]));

/** Whether a side's next action falls in the next turn. */
export const waitsForNextTurn = ({ phase, actions }, side) =>
  !["mandates", "action"].includes(phase) || actions[side].length >= ACTION_ROUNDS;

/** The hands are then yet to be drawn. */
function inNextTurn(position) {
  const cards = eachSide(position.cards, ({ hand_size: _size, ...piles }) => ({ ...piles, hand: null }));
  const { near_east_used: _used, ...memo } = position.memo;
  const turn = position.turn + facts.turns.has(position.turn + 1);
  return { ...position, turn, memo, cards, actions: { cp: [], ap: [] }, result: undefined };
}

/** The board as the start of an action of one side. A plan is made for the whole side, even where it is a team. */
export function startFor(position, side) {
  const then = waitsForNextTurn(position, side) ? inNextTurn(position) : position;
  const cards = eachSide(then.cards, ({ hands: _hands, ...piles }) => piles);
  const options = position.options.filter((option) => !option.endsWith("_team"));
  return { ...then, options, cards, phase: "action", active: side, action: null };
}
