// Panning and zooming, by mouse, wheel and touch.

const MOST = 2.5;
const FAR = 0.5; // below this, names are too small to read and stacks are drawn as tokens
const SMALL = 0.7; // the least at which a front is shown whole
const WORKING = 0.85; // for a front that is too large for that
const DRAG = 5; // pixels that a press may wander and still be a click

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Viewport {
  #centre = { x: 0, y: 0 };
  #zoom = 1;
  #pointers = new Map();
  #travel = 0;
  onZoom = () => {};

  /** `world` is the group to move within the `frame`, and `bounds` what it covers. */
  constructor(frame, world, bounds, onClick) {
    Object.assign(this, { frame, world, bounds });
    new ResizeObserver(() => this.#set(this.#centre, this.#zoom)).observe(frame.parentElement);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      this.#travel = this.#pointers.size ? Infinity : 0;
      this.#pointers.set(event.pointerId, event);
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => this.#travel <= DRAG && onClick(event));
  }

  get zoom() {
    return this.#zoom;
  }

  get isFar() {
    return this.#zoom < FAR;
  }

  shows({ x, y }) {
    const { width, height } = this.#screen;
    const [right, down] = [x - this.#centre.x, y - this.#centre.y].map((offset) => Math.abs(offset) * this.#zoom);
    return right < width / 2 && down < height / 2;
  }

  get #screen() {
    return this.frame.getBoundingClientRect();
  }

  #zoomToFit({ width, height }) {
    return Math.min(this.#screen.width / width, this.#screen.height / height);
  }

  #allowed(zoom) {
    return clamp(zoom, Math.max(0.02, this.#zoomToFit(this.bounds)), MOST);
  }

  #set(centre, zoom) {
    const { x, y, width, height } = this.bounds;
    const before = this.#zoom;
    this.#zoom = this.#allowed(zoom);
    this.#centre = { x: clamp(centre.x, x, x + width), y: clamp(centre.y, y, y + height) };
    const left = this.#screen.width / 2 - this.#centre.x * this.#zoom;
    const top = this.#screen.height / 2 - this.#centre.y * this.#zoom;
    this.world.setAttribute("transform", `translate(${Math.round(left)} ${Math.round(top)}) scale(${this.#zoom})`);
    this.frame.classList.toggle("far", this.isFar);
    if (this.#zoom !== before) this.onZoom();
  }

  panBy(right, down) {
    this.#set({ x: this.#centre.x + right / this.#zoom, y: this.#centre.y + down / this.#zoom }, this.#zoom);
  }

  /** The map under the pointer, if there is one, stays where it is. */
  zoomBy(factor, pointer) {
    const { left, top, width, height } = this.#screen;
    const [dx, dy] = pointer ? [pointer.clientX - left - width / 2, pointer.clientY - top - height / 2] : [0, 0];
    const zoom = this.#allowed(this.#zoom * factor);
    const shift = 1 / this.#zoom - 1 / zoom;
    this.#set({ x: this.#centre.x + dx * shift, y: this.#centre.y + dy * shift }, zoom);
  }

  /** Centres a rectangle, as large as fits. */
  fit(box) {
    this.#set({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, Math.min(this.#zoomToFit(box), 1));
  }

  /** As `fit`; but if the counters would be too small, shows the part that has the most of some points. */
  fitReadably(box, points) {
    if (this.#zoomToFit(box) >= SMALL) return this.fit(box);
    const [width, height] = [this.#screen.width / WORKING - 130, this.#screen.height / WORKING - 90].map((size) =>
      Math.max(0, size),
    );
    const inside = ({ x }, { y }) =>
      points.filter((p) => p.x >= x && p.x <= x + width && p.y >= y && p.y <= y + height);
    const parts = points.flatMap((left) => points.map((top) => inside(left, top)));
    const best = parts.reduce((most, part) => (part.length > most.length ? part : most));
    const middle = (axis) => (Math.min(...best.map((p) => p[axis])) + Math.max(...best.map((p) => p[axis]))) / 2;
    this.#set({ x: middle("x"), y: middle("y") }, WORKING);
  }

  /** Brings a rectangle into view, moving the map no more than it must; or if it is too large, most of its points. */
  reveal(box, points) {
    if (this.#zoomToFit(box) < FAR) return this.fitReadably(box, points);
    this.revealWhole(box);
  }

  revealWhole(box) {
    if (this.isFar || this.#zoomToFit(box) < this.#zoom) return this.fit(box);
    const within = (centre, low, size, span) => clamp(centre, low + size - span / 2, low + span / 2);
    const { width, height } = this.#screen;
    const x = within(this.#centre.x, box.x, box.width, width / this.#zoom);
    const y = within(this.#centre.y, box.y, box.height, height / this.#zoom);
    this.#set({ x, y }, this.#zoom);
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoomBy(Math.exp(-clamp(pixels * (event.ctrlKey ? 5 : 1), -150, 150) / 500), event);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const [dx, dy] = [last.clientX - event.clientX, last.clientY - event.clientY];
    if (this.#travel <= DRAG && Math.hypot(dx, dy) <= DRAG) return;
    this.#travel = Infinity;
    this.#pointers.set(event.pointerId, event);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (!other) return this.panBy(dx, dy);
    const span = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
    this.zoomBy(span(event) / span(last), other);
  }
}
