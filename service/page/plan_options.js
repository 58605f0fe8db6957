// What the chosen units may do in a plan: the referee is asked about them as if their space were activated.

import { post } from "./api.js";
import { betweenActions } from "./survey.js";
import { html } from "./dom.js";
import { verbOf } from "./plan_picking.js";

const forAll = (units, spaces) => Object.fromEntries(units.map((unit) => [unit, spaces]));

/** Units in the middle of their move are shown the next spaces on their way. */
async function waysOn(plan, space, units, signal) {
  const isTheirs = (option) =>
    verbOf(option) === "on" && option.spaces[0] === space && `${option.units}` === `${units}`;
  const option = plan.reply.next.options.find(isTheirs);
  const trial = option && (await plan.trial([{ do: "choose", option: option.id }], signal));
  return (
    trial &&
    forAll(
      units,
      trial.next.options.flatMap(({ spaces }) => spaces),
    )
  );
}

/** Gives a reply of `spaces/{space}/legal`, and as `steps` the buttons for what needs no second space. */
export async function plannedOptions({ plan, position }, space, units, signal) {
  const ask = (body) => post(`spaces/${space}/legal`, { ...body, units }, signal);
  if (!position.action.stage) return ask({ game: plan.reply.game });
  const activated = plan.reply.now.activated[space];
  const mark = (marker) => ({ do: "mark", marker, space });
  const tried = async (purpose) => {
    const trial = activated ? plan.reply : await plan.trial([mark(purpose)], signal);
    return trial.accepted && { ...(await ask({ game: trial.game })), next: trial.next };
  };
  const [prices, move, attack, onward] = await Promise.all([
    ask({ position: betweenActions(position) }),
    tried("move"),
    tried("attack"),
    waysOn(plan, space, units, signal),
  ]);
  const button = (text, gesture) => html("button", { type: "button", onclick: () => plan.take([gesture]) }, text);
  const entrenching = (move ? move.next.options : [])
    .filter((option) => verbOf(option) === "entrench" && option.spaces[0] === space && units.includes(option.units[0]))
    .map(({ label, units: [unit] }) => button(label, { do: "entrench", unit, space }));
  const steps = [
    !activated && move && button("Activate it to move", mark("move")),
    !activated && attack && button("Activate it to attack", mark("attack")),
    entrenching,
  ];
  return { ...prices, moves: onward || move.moves, attacks: attack.attacks, sr: {}, steps };
}
