// The answer about a second space: whether the chosen units can move, SR or attack there, and if not, why not.
// In a plan, a move or SR that is legal is made at once.

import { post } from "./api.js";
import { betweenActions } from "./survey.js";
import { fill, html } from "./dom.js";
import { RESERVE, hasFort, nameOf, stackAt, unitOf } from "./facts.js";
import { Odds } from "./odds.js";
import { asideNote } from "./plan_choices.js";
import { Lane } from "./progress.js";
import { cautions, finding, folded, hint, link, refusals, warningsOn } from "./widgets.js";

const MOVES_FIRST =
  "Make your moves and activate your other attackers first: no space can be activated after an attack.";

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

/** In a plan the groups are those of the side that is moving, if one is. */
async function groupsAgainst({ position, plan }, space, signal) {
  const body = { position: plan ? betweenActions(position) : position };
  const { groups } = await post(`spaces/${space}/attackers`, body, signal);
  return groups.filter(({ from }) => !plan?.mover || unitOf(Object.values(from)[0][0]).side === plan.mover);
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

  /**
   * With no units, it asks about the strongest group that could attack the space.
   * `index` is that of the counter there which was clicked, if one was.
   */
  ask(space, origin, units, index) {
    const { board } = this.#page;
    const { plan } = board;
    const position = plan ? betweenActions(board.position) : board.position;
    const asked = { space, origin, units, index };
    const check = (order, signal, also) => post("check", { position, order, also }, signal);
    const onMap = ![origin, space].includes(RESERVE);
    const goes = units.length > 0 && origin !== space;
    const mayAttack = onMap && (stackAt(position, space).length > 0 || hasFort(position, space));
    const isPlannedAttack = mayAttack && plan?.mover && !units.length;
    const [redeployment, ...also] = units.map((unit) => ({ do: "sr", unit, from: origin, to: space }));
    this.space = space;
    return this.#lane.run("Asking the referee", async (signal) => {
      if (units.length && plan?.mover === unitOf(units[0]).side) return this.#plan(asked, mayAttack, signal);
      const [attack, groups, activated, move, sr] = await Promise.all([
        mayAttack && units.length > 0 && check({ do: "attack", target: space, from: { [origin]: units } }, signal),
        mayAttack ? groupsAgainst(board, space, signal) : [],
        isPlannedAttack && post(`spaces/${space}/attackers`, { game: plan.reply.game }, signal),
        goes && onMap && check({ do: "move", units, from: origin, to: space }, signal),
        goes && check(redeployment, signal, also),
      ]);
      const strongest = activated?.groups?.[0] ?? groups[0];
      const attackers = (attack ? attack.legal && attack.order.from : strongest?.from) || null;
      const planned = isPlannedAttack && attackers && plan.reply.now.points_left > 0 ? hint(MOVES_FIRST) : null;
      this.#show(asked, { attack, move, sr }, attackers && { groups, from: attackers }, planned);
    });
  }

  /** In a plan an attack first shows its odds. Anything else is made at once, or refused with its rule. */
  async #plan(asked, mayAttack, signal) {
    const { space, origin, units } = asked;
    const { board } = this.#page;
    const { plan, position } = board;
    const [from, drag] = [{ [origin]: units }, { do: "drag", units, from: origin, to: space }];
    const refuse = (violations) => {
      this.#draw({ marks: [{ kind: "refused", space }] });
      fill(this.element, this.#title(asked), refusals(violations), this.#instead(asked));
    };
    const isHeld = stackAt(position, space).some((unit) => unitOf(unit).side !== plan.mover);
    const mayFight = mayAttack && position.action.stage && (isHeld || hasFort(position, space));
    const attack = mayFight && (await plan.trial([{ do: "attack", target: space, from }], signal));
    if (attack && !attack.accepted && (isHeld || space === origin)) return refuse(attack.violations);
    if (!attack?.accepted) return plan.take([drag], { onRefusal: refuse });
    const [groups, move] = await Promise.all([
      groupsAgainst(board, space, signal),
      !isHeld && plan.trial([drag], signal),
    ]);
    this.#show(asked, {}, { groups, from }, [
      move.accepted && html("button", { type: "button", onclick: () => plan.take([drag]) }, "Move there instead"),
      attack.now.points_left > 0 && hint(MOVES_FIRST),
    ]);
  }

  #title({ space, units }, isAnAttack = !units.length) {
    return html("h2", {}, isAnAttack ? `Attack on ${nameOf(space)}` : `${units.join(", ")} to ${nameOf(space)}`);
  }

  /** Offers what was clicked as the new choice. */
  #instead({ space, origin, index }) {
    const { board, selection } = this.#page;
    const stack = space !== origin && space !== RESERVE ? stackAt(board.position, space) : [];
    const choose = () => selection.select(space, stack[index] && [index]);
    const text = `Choose ${stack[index] ?? "the units"} in ${nameOf(space)} instead`;
    return stack.length > 0 && html("p", {}, link(text, choose));
  }

  /** `planned` is what a plan adds above the odds. */
  #show(asked, { attack, move, sr }, attacking, planned = null) {
    const { space, origin, units } = asked;
    const { board, map } = this.#page;
    const odds = attacking && new Odds(board, space, attacking, this.#lane, (overlay) => this.#draw(overlay));
    const route = move?.legal && move.order.path;
    const byRail = isClear(sr);
    this.#draw({
      marks: [{ kind: route ? "move" : byRail ? "here" : "refused", space }],
      routes: route ? [{ kind: "move", spaces: route }] : byRail ? [{ kind: "sr", spaces: [origin, space] }] : [],
    });
    const isRefusedAttack = attack && !odds && hasEnemy(attack);
    const travel = [
      move && (!odds || route) && verdict("Move", move, route && `${move.cost} OPS: ${route.map(nameOf).join(" → ")}`),
      sr && !odds && verdict("SR", sr, sr.cost && `${sr.cost} SR`),
    ];
    const isAside = board.plan && !planned && units.length > 0;
    fill(
      this.element,
      this.#title(asked, Boolean(odds) || !units.length),
      isAside && asideNote(this.#page),
      !odds && this.#instead(asked),
      planned,
      odds?.element,
      isRefusedAttack && verdict("Attack", attack),
      !units.length && !odds && hint("No units can attack it now."),
      isRefusedAttack && !route && !byRail ? folded("Why it cannot go there either", travel) : travel,
      odds && this.#instead(asked),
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
