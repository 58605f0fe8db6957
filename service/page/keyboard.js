// The keys. `key.js` lists them for the player.

import { byId } from "./dom.js";
import { facts, stackAt } from "./facts.js";
import { pointOf } from "./layout.js";

export const ZOOM_STEP = 1.3;
const PAN_STEP = 120;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The nearest space in a direction, preferring one that lies straight ahead. */
export function nextSpace(id, [right, down]) {
  const from = pointOf(id);
  let best = { id, cost: Infinity };
  for (const other of facts.spaces.keys()) {
    const { x, y } = pointOf(other);
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down - (y - from.y) * right);
    const cost = ahead + 3 * aside;
    if (ahead > aside / 2 && cost < best.cost) best = { id: other, cost };
  }
  return best.id;
}

function mapAction({ map, selection, board }, { key, shiftKey }) {
  const arrow = ARROWS[key];
  if (arrow && shiftKey) return () => map.viewport.panBy(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
  if (arrow) {
    return () => {
      map.point(nextSpace(map.cursor, arrow));
      map.reveal([map.cursor]);
    };
  }
  if (key === "Enter" || key === " ") return () => selection.pick(map.cursor);
  if (/^[1-6]$/.test(key) && stackAt(board.position, map.cursor)[key - 1]) {
    return () => selection.select(map.cursor, [key - 1]);
  }
}

export function startKeyboard(page) {
  const { map, tabs } = page;
  const anywhere = {
    "/": () => byId("find").focus(),
    "+": () => map.viewport.zoomBy(ZOOM_STEP),
    "=": () => map.viewport.zoomBy(ZOOM_STEP),
    "-": () => map.viewport.zoomBy(1 / ZOOM_STEP),
    0: () => map.view("All"),
    "[": () => page.log.stepBy(-1),
    "]": () => page.log.stepBy(1),
    "?": () => tabs.show("key"),
    g: () => tabs.show("log"),
    m: () => byId("map").focus(),
    n: () => tabs.show("plan"),
    o: () => byId("files").click(),
    p: () => byId(tabs.current).focus(),
    r: () => tabs.show("report"),
    t: () => tabs.show("threats"),
    u: () => page.plan.undo(),
    Escape: () => page.threats.drop() || page.selection.back() || page.plan.back(),
  };
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!page.board || isShortcut || event.target.matches("input[type=search], select, dialog, dialog *")) return;
    const action = (event.target === byId("map") && mapAction(page, event)) || anywhere[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
