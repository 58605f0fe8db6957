// The answer about a second space: whether the chosen units can move, SR or attack there, and if not, why not.
// In a plan, a move or SR that is legal is made at once.

import { post } from "./api.js";
import { betweenActions } from "./board.js";
import { fill, html } from "./dom.js";
import { RESERVE, hasFort, nameOf, stackAt, unitOf } from "./facts.js";
import { Odds } from "./odds.js";
import { Lane } from "./progress.js";
import { cautions, finding, folded, hint, link, refusals, warningsOn } from "./widgets.js";

const hasEnemy = (reply) => !reply.violations.some(({ code }) => code === "nothing-to-attack");

const isClear = (reply) => reply?.legal && !warningsOn(reply).length;

function verdict(title, reply, price) {
  const [tone, words] = isClear(reply) ? ["good", "✓ legal"] : ["doubtful", "? doubtful"];
  const pending = reply.pending.map(({ message }) => finding("warning", { message }));
  return html(
    "div",
    { "data-verdict": reply.order.do },
    html(
      "p",
      {},
      html("b", {}, `${title}: `),
      reply.legal ? [html("b", { class: tone }, words), price && `, ${price}`] : html("b", { class: "bad" }, "no"),
    ),
    refusals(reply.violations),
    reply.violations.some(({ mendable }) => mendable) &&
      html("p", { class: "muted" }, "It can be done only if the same action then puts that right."),
    cautions(reply),
    html("ul", {}, pending),
  );
}

/** One verdict on a whole stack's SR. Each unit's is judged after those before it, so the last reply covers all. */
async function checkRedeployments(board, orders, signal) {
  const check = (order, index) => post("check", { ...board.given([], null, orders.slice(0, index)), order }, signal);
  const replies = await Promise.all(orders.map(check));
  const cost = replies.every(({ legal }) => legal) ? replies.reduce((sum, reply) => sum + reply.cost, 0) : null;
  const last = { ...replies.at(-1), cost };
  if (board.position.action || !last.pending.length) return last;
  // With no action under way these orders are all of one, so the referee is asked whether it may end with them.
  const ended = await post("apply", board.given([], null, [...orders, { do: "end" }]), signal);
  if (ended.status === "legal") return last;
  return { ...last, legal: false, violations: last.pending.map((item) => ({ ...item, mendable: true })), pending: [] };
}

async function groupsAgainst({ position, plan }, space, signal) {
  const body = { position: plan ? betweenActions(position) : position };
  const { groups } = await post(`spaces/${space}/attackers`, body, signal);
  return groups.filter(({ from }) => !plan || unitOf(Object.values(from)[0][0]).side === plan.side);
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
    const { board } = this.#page;
    const { position, plan } = board;
    if (plan?.reply.needs) return this.#page.tabs.show("plan");
    const check = (order, signal) => post("check", { ...board.given([origin], order.do), order }, signal);
    const onMap = ![origin, space].includes(RESERVE);
    const goes = units.length > 0 && origin !== space;
    const isPlannedSr = plan && position.action?.as === "sr";
    const mayAttack = onMap && !isPlannedSr && (stackAt(position, space).length > 0 || hasFort(position, space));
    const redeployments = units.map((unit) => ({ do: "sr", unit, from: origin, to: space }));
    this.space = space;
    return this.#lane.run("Asking the referee", async (signal) => {
      const [attack, groups, move, sr] = await Promise.all([
        mayAttack && units.length > 0 && check({ do: "attack", target: space, from: { [origin]: units } }, signal),
        mayAttack ? groupsAgainst(board, space, signal) : [],
        goes && onMap && !isPlannedSr && check({ do: "move", units, from: origin, to: space }, signal),
        goes && (!plan || isPlannedSr || !onMap) && checkRedeployments(board, redeployments, signal),
      ]);
      const attackers = (attack ? attack.legal && attack.order.from : groups[0]?.from) || null;
      if (plan && !attackers && move.legal) plan.take([origin], "move", [move.order]);
      else if (plan && sr.legal) plan.take([], null, redeployments);
      else this.#show({ space, origin, units }, { attack, move, sr }, attackers && { groups, from: attackers });
    });
  }

  #show({ space, origin, units }, { attack, move, sr }, attacking) {
    const { board, map, selection } = this.#page;
    const odds = attacking && new Odds(board, space, attacking, this.#lane, (overlay) => this.#draw(overlay));
    const route = move.legal && move.order.path;
    const byRail = isClear(sr);
    this.#draw({
      marks: [{ kind: route ? "move" : byRail ? "here" : "refused", space }],
      routes: route ? [{ kind: "move", spaces: route }] : byRail ? [{ kind: "sr", spaces: [origin, space] }] : [],
    });
    const others = space !== origin && space !== RESERVE && stackAt(board.position, space).length > 0;
    const choose =
      others &&
      html(
        "p",
        {},
        link(`Choose the units in ${nameOf(space)} instead`, () => selection.select(space)),
      );
    const isRefusedAttack = attack && !odds && hasEnemy(attack);
    const travel = [
      move && (!odds || route) && verdict("Move", move, route && `${move.cost} OPS: ${route.map(nameOf).join(" → ")}`),
      sr && !odds && verdict("SR", sr, sr.cost && `${sr.cost} SR`),
    ];
    const moveThere = () => board.plan.take([origin], "move", [move.order]);
    fill(
      this.element,
      html("h2", {}, odds || !units.length ? `Attack on ${nameOf(space)}` : `${units.join(", ")} to ${nameOf(space)}`),
      !odds && choose,
      board.plan && route && html("button", { type: "button", onclick: moveThere }, "Move there instead"),
      odds?.element,
      isRefusedAttack && verdict("Attack", attack),
      !units.length && !odds && hint("No units can attack it now."),
      isRefusedAttack && !route && !byRail ? folded("Why it cannot go there either", travel) : travel,
      odds && choose,
    );
    if (!odds) return;
    odds.update();
    map.reveal([space, ...Object.keys(attacking.from)]);
  }

  #draw(overlay) {
    this.overlay = overlay;
    this.#onChange();
  }
}
