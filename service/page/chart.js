// A small chart of VP and war status over a game's actions.

import { html, svg } from "./dom.js";

const [WIDTH, HEIGHT] = [330, 104];
const PLOT = { left: 20, right: WIDTH - 4, top: 6, bottom: HEIGHT - 16 };
const MOST_TURN_LABELS = 10;

const SERIES = [
  ["vp", "VP", (position) => position.vp],
  ["cp", "CP war status", (position) => position.war_status.cp],
  ["ap", "Allied war status", (position) => position.war_status.ap],
];

const stroke = (kind) =>
  svg(
    "svg",
    { class: "icon", width: 20, height: 8, "aria-hidden": "true" },
    svg("path", { class: `series ${kind}`, d: "M0 4H20" }),
  );

/** `positions` are the start and the board after each action. `onPick` hears which one a click is nearest to. */
export function drawChart(positions, shown, onPick) {
  const values = SERIES.flatMap(([, , valueOf]) => positions.map(valueOf));
  const [low, high] = [Math.min(0, ...values), Math.ceil((Math.max(...values) + 1) / 10) * 10];
  const last = positions.length - 1;
  const x = (index) => PLOT.left + ((PLOT.right - PLOT.left) * index) / last;
  const y = (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const level = (value) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
    svg("text", { x: PLOT.left / 2 - 1, y: y(value) + 4 }, String(value)),
  ];
  const starts = [...positions.keys()].filter((index) => positions[index].turn !== positions[index - 1]?.turn);
  const turnLabel = (index) =>
    svg("text", { x: Math.min(x(index), WIDTH - 10), y: HEIGHT - 3 }, `T${positions[index].turn}`);
  const line = ([kind, , valueOf]) => {
    const steps = positions.map((position, index) => `H${x(index)}V${y(valueOf(position))}`);
    return svg("path", { class: `series ${kind}`, d: `M${PLOT.left} ${y(valueOf(positions[0]))}${steps.join("")}` });
  };
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) * WIDTH) / width - PLOT.left) / (PLOT.right - PLOT.left);
    onPick(Math.round(Math.min(1, Math.max(0, share)) * last));
  };
  const label = SERIES.map(
    ([, name, valueOf]) => `${name} from ${valueOf(positions[0])} to ${valueOf(positions[last])}`,
  );
  return html(
    "figure",
    { id: "chart" },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label.join("; "), onclick },
      [0, high / 2, high].map(level),
      starts.filter((_, nth) => nth % Math.ceil(starts.length / MOST_TURN_LABELS) === 0).map(turnLabel),
      svg("path", { class: "shown", d: `M${x(shown)} ${PLOT.top}V${PLOT.bottom}` }),
      SERIES.map(line),
    ),
    html(
      "figcaption",
      {},
      SERIES.map(([kind, name, valueOf]) => html("span", {}, stroke(kind), ` ${name} ${valueOf(positions[shown])}`)),
    ),
  );
}
