// The answer about a second space: whether the chosen units can move, SR or attack there, and if not, why not.

import { post } from "./api.js";
import { fill, html } from "./dom.js";
import { RESERVE, hasFort, nameOf, stackAt } from "./facts.js";
import { Odds } from "./odds.js";
import { Lane } from "./progress.js";
import { finding, hint, link, refusals } from "./widgets.js";

const hasEnemy = (reply) => !reply.violations.some(({ code }) => code === "nothing-to-attack");

function verdict(title, reply, price) {
  return html(
    "div",
    { "data-verdict": reply.order.do },
    html(
      "p",
      {},
      html("b", {}, `${title}: `),
      reply.legal ? [html("b", { class: "good" }, "✓ legal"), `, ${price}`] : html("b", { class: "bad" }, "no"),
    ),
    refusals(reply.violations),
    reply.violations.some(({ mendable }) => mendable) &&
      html("p", { class: "muted" }, "Another order of the same action could mend that."),
    html(
      "ul",
      {},
      reply.pending.map((item) => finding("warning", { message: item.message })),
    ),
  );
}

export class Target {
  element = html("div", { id: "answer", "aria-live": "polite" });
  space = null;
  overlay = {};
  #page;
  #onChange;
  #lane = new Lane();

  constructor(page, onChange) {
    this.#page = page;
    this.#onChange = onChange;
  }

  clear() {
    this.#lane.cancel();
    this.space = null;
    fill(this.element);
    this.#draw({});
  }

  /** With no units, it asks about the strongest group that could attack the space. */
  ask(space, origin, units) {
    const { position } = this.#page.board;
    const check = (order, signal) => post("check", { position, order }, signal);
    const onMap = ![origin, space].includes(RESERVE);
    const mayAttack = onMap && (stackAt(position, space).length > 0 || hasFort(position, space));
    const mayMove = units.length > 0 && onMap && origin !== space;
    this.space = space;
    this.#lane.run("Asking the referee", async (signal) => {
      const [attack, groups, move, ...redeployments] = await Promise.all([
        mayAttack && units.length > 0 && check({ do: "attack", target: space, from: { [origin]: units } }, signal),
        mayAttack && post(`spaces/${space}/attackers`, { position }, signal).then((reply) => reply.groups),
        mayMove && check({ do: "move", units, from: origin, to: space }, signal),
        ...[...new Set(origin === space ? [] : units)].map((unit) =>
          check({ do: "sr", unit, from: origin, to: space }, signal),
        ),
      ]);
      const attackers = attack ? (attack.legal ? attack.order.from : null) : groups?.[0]?.from;
      const odds =
        attackers && new Odds(position, space, groups, attackers, this.#lane, (overlay) => this.#draw(overlay));
      const route = move?.legal && move.order.path;
      const byRail = redeployments.length > 0 && redeployments.every(({ legal }) => legal);
      this.#draw({
        marks: [{ kind: route ? "move" : byRail ? "here" : "refused", space }],
        routes: route ? [{ kind: "move", spaces: route }] : byRail ? [{ kind: "sr", spaces: [origin, space] }] : [],
      });
      const others = space !== origin && stackAt(position, space).length > 0 && space !== RESERVE;
      fill(
        this.element,
        html(
          "h2",
          {},
          odds || !units.length ? `Attack on ${nameOf(space)}` : `${units.join(", ")} to ${nameOf(space)}`,
        ),
        odds?.element,
        attack && !odds && hasEnemy(attack) && verdict("Attack", attack),
        !units.length && !odds && hint("No units can attack it now."),
        move &&
          (!odds || route) &&
          verdict("Move", move, route && `${move.cost} OPS: ${route.map(nameOf).join(" → ")}`),
        !odds &&
          redeployments.map((reply) =>
            verdict(units.length > 1 ? `SR ${reply.order.unit}` : "SR", reply, `${reply.cost} SR`),
          ),
        others &&
          html(
            "p",
            {},
            link(`Choose the units in ${nameOf(space)} instead`, () => this.#page.selection.select(space)),
          ),
      );
      odds?.update();
    });
  }

  #draw(overlay) {
    this.overlay = overlay;
    this.#onChange();
  }
}
