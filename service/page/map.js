// The map: a position, one overlay at a time, and the keyboard's cursor.

import { showCallouts } from "./callouts.js";
import { byId, fill, html, svg } from "./dom.js";
import { describe, facts, nameOf, stackAt } from "./facts.js";
import { FRONTS, spacesOfFront } from "./fronts.js";
import { drawLand, drawLines } from "./land.js";
import { boundsOf, pointOf } from "./layout.js";
import { drawMark, drawRoute } from "./overlay.js";
import { drawPlaceNames } from "./place_names.js";
import { drawSpace } from "./plates.js";
import { panelToggle } from "./sheet.js";
import { Viewport } from "./viewport.js";

const onMap = (id) => facts.spaces.has(id);

export class BoardMap {
  cursor = "sedan";
  #board;
  #boxes = new Map();
  #drawn = new Map(); // each space's element, and what it shows
  #overlays = new Map();
  #layer;
  #names = svg("g", { id: "place-names" });

  /** `onPick(space, index)` hears of a click on a space, or on a counter in it; `onPick()`, of one on neither. */
  constructor(onPick) {
    const whole = boundsOf([...facts.spaces.keys()], { x: 200, y: 200 });
    this.viewport = new Viewport(byId("map"), byId("world"), whole, ({ target }) => {
      const space = target.closest("[data-space]")?.dataset.space;
      const index = target.closest("[data-index]")?.dataset.index;
      if (space) this.point(space);
      if (space && this.viewport.isFar) this.reveal([space]);
      onPick(space, index && Number(index));
    });
    fill(byId("lines"), drawLines());
    byId("spaces").after(this.#names);
    byId("map").after(html("p", { id: "far-key" }, "Figures are each stack's total CF."), panelToggle());
    this.viewport.onZoom = () => this.#drawNames();
  }

  #drawNames() {
    if (this.#board && this.viewport.isFar) drawPlaceNames(this.#names, this.#board.position, this.viewport.zoom);
  }

  draw(board) {
    const isFirst = !this.#board;
    this.#board = board;
    for (const space of facts.spaces.values()) this.#drawIfChanged(space);
    fill(byId("land"), drawLand(board.holders));
    this.#drawNames();
    this.#overlays.clear();
    this.#drawOverlay();
    this.#drawCursor();
    if (isFirst) this.view("West");
  }

  /** A step of a game or a plan changes few spaces. A space's description tells of its holder and all its badges. */
  #drawIfChanged(space) {
    const board = this.#board;
    const cutOff = board.supply.out_of_supply[space.id] ?? [];
    const shows = JSON.stringify([describe(board, space.id), stackAt(board.position, space.id), cutOff]);
    const old = this.#drawn.get(space.id);
    if (old?.shows === shows) return;
    const { element, box } = drawSpace(space, board, cutOff);
    if (old) old.element.replaceWith(element);
    else byId("spaces").append(element);
    this.#drawn.set(space.id, { element, shows });
    this.#boxes.set(space.id, box);
  }

  /** Each panel has its own overlay, shown while that panel is. */
  annotate(layer, overlay) {
    this.#overlays.set(layer, overlay);
    if (layer === this.#layer) this.#drawOverlay();
  }

  showLayer(layer) {
    this.#layer = layer;
    this.#drawOverlay();
  }

  /** One of the `FRONTS`, or else the whole map. */
  view(name) {
    const ids = name in FRONTS && this.#board && spacesOfFront(name, this.#board);
    if (ids) this.viewport.fitReadably(boundsOf(ids), ids.map(pointOf));
    else this.viewport.fit(this.viewport.bounds);
  }

  reveal(ids) {
    const spaces = [...new Set(ids)].filter(onMap);
    if (spaces.length) this.viewport.reveal(boundsOf(spaces, { x: 110, y: 90 }), spaces.map(pointOf));
  }

  /** As `reveal`, but it zooms out as far as it must to show every one. */
  revealAll(ids) {
    this.viewport.revealWhole(boundsOf(ids, { x: 110, y: 90 }));
  }

  /** Goes to where most of the spaces are, unless one can be read already. */
  revealSome(ids) {
    const spaces = ids.filter(onMap);
    if (this.viewport.isFar || !spaces.some((id) => this.viewport.shows(pointOf(id)))) this.reveal(spaces);
  }

  centre(id) {
    this.viewport.fit(boundsOf([id]));
    this.point(id);
  }

  /** Puts the cursor on a space, and says what is there. */
  point(id) {
    this.cursor = id;
    this.#drawCursor();
    const { position, supply } = this.#board;
    const marks = (this.#overlays.get(this.#layer)?.marks ?? []).filter((mark) => mark.space === id);
    byId("announcement").textContent = [
      nameOf(id),
      stackAt(position, id).join(", "),
      supply.out_of_supply[id] && "out of supply",
      ...marks.map((mark) => mark.kind),
      describe(this.#board, id),
    ]
      .filter(Boolean)
      .join(". ");
  }

  #drawCursor() {
    fill(byId("cursor"), drawMark(["cursor"], this.cursor, this.#boxes.get(this.cursor)));
  }

  #drawOverlay() {
    if (!this.#board) return;
    const { marks = [], routes = [], counters = [], callouts = [] } = this.#overlays.get(this.#layer) ?? {};
    showCallouts(callouts);
    const kinds = new Map();
    for (const { space, kind } of marks) if (onMap(space)) kinds.set(space, [...(kinds.get(space) ?? []), kind]);
    const drawable = routes.filter(({ spaces }) => spaces.every(onMap) && new Set(spaces).size > 1);
    fill(
      byId("routes"),
      drawable.map((route) => drawRoute(route, this.#boxes)),
    );
    fill(
      byId("marks"),
      [...kinds].map(([space, each]) => drawMark(each, space, this.#boxes.get(space))),
    );
    for (const counter of byId("spaces").querySelectorAll(".chosen")) counter.classList.remove("chosen");
    for (const { space, index } of counters) {
      byId("spaces").querySelector(`[data-space="${space}"] [data-index="${index}"]`)?.classList.add("chosen");
    }
  }
}
