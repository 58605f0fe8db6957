// A board: a position with all that the page draws of it, and the way to ask the referee about it.

import { post } from "./api.js";

/**
 * `report` has the position's own findings, as against those of the file that it came from.
 * `holders` gives `cp`, `ap` or `neutral` for each space.
 * `given(spaces, purpose, signal)` begins a question about the units in those spaces. A plan's board has its own.
 */
export async function survey(position, signal) {
  const [supply, report] = await Promise.all(["supply", "validate"].map((route) => post(route, { position }, signal)));
  const holders = new Map(Object.entries(report.holders).flatMap(([holder, ids]) => ids.map((id) => [id, holder])));
  return { position, supply, report, holders, given: () => ({ position }), plan: null };
}

/** The same board with no action under way, so that each question assumes its own card and activations. */
export const betweenActions = (position) => ({ ...position, action: null });
