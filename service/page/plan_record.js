// What is kept of a plan, and what can be read from that.
// A plan's record is {id, name, from, start, cautions, isDealt, isSecret, steps}. Each step has the referee's `game`
// after it, the `orders` that it made final, what it `told`, and who was then `acting`. The first step is the start.
// A step that `isHalfMade` has only picked a card or a unit.

const CARRIED_OUT = ["action_begun", "activated", "moved", "redeployed", "attack_declared", "placed", "flipped"];

const brief = ({ kind, text }) => ({ kind, text });

export function stepOf({ game, orders, effects, log, now }) {
  return { game, orders, told: effects.filter(({ text }) => log.includes(text)).map(brief), acting: now.acting };
}

/** A plan that begins inside a combat first tells what has happened in it. */
export const firstStepOf = (reply) =>
  reply.now.combat.length ? { ...stepOf(reply), told: reply.now.combat.map(brief) } : stepOf(reply);

export const newId = () => `plan ${crypto.getRandomValues(new Uint32Array(2))}`;

/** Lists the final orders, and then those that the latest `reply` has still open. */
export const ordersOf = (steps, reply) => [...steps.flatMap(({ orders }) => orders), ...reply.shown.orders];

/** Finds the action that is under way or has last ended: its `side`, and the index of the step `before` it. */
export function latestAction(steps) {
  const last = steps.findLastIndex(({ acting }) => acting);
  if (last < 0) return null;
  const side = steps[last].acting;
  const before = steps.slice(0, last).findLastIndex(({ acting }) => acting !== side);
  return { side, before: Math.max(0, before) };
}

/** What the player does is numbered. What comes of it, with the dice that were tried, stands below. */
export function textOf({ steps }) {
  let count = 0;
  const line = ({ kind, text }) => {
    const gap = kind === "action_begun" && count ? "\n" : "";
    return CARRIED_OUT.includes(kind) || !count ? `${gap}${++count}. ${text}` : `    - ${text}`;
  };
  return steps
    .flatMap(({ told }) => told)
    .map(line)
    .join("\n");
}

/** Gives what the list of plans shows of one, whose board is now `position`. */
export function headingOf({ id, name, from, steps }, { turn, vp }) {
  const deeds = steps
    .flatMap(({ told }) => told)
    .filter(({ kind }) => kind !== "activated" && CARRIED_OUT.includes(kind));
  return { id, name, from, turn, vp, gist: deeds.slice(-3).map(({ text }) => text) };
}

const MOST_SINGLE_ORDERS = 80;

/** Divides a saved record's orders into steps: one order each or, in a long game, one action each. */
export function stepsIn(orders) {
  if (orders.length <= MOST_SINGLE_ORDERS) return orders.map((order) => [order]);
  const steps = [[]];
  for (const order of orders) {
    steps.at(-1).push(order);
    if (order.do === "end") steps.push([]);
  }
  return steps.filter((step) => step.length);
}
