// The pieces that the panels share.

import { html, svg } from "./dom.js";
import { nameOf, unitOf } from "./facts.js";
import { COUNTER, drawCounter } from "./plates.js";

export const joined = (parts, separator = ", ") => parts.flatMap((part, i) => (i ? [separator, part] : [part]));

export const link = (text, onclick, key) =>
  html("button", { type: "button", class: "link", onclick, "data-key": key }, text);

export const spaceLinks = (ids, onPick, key = "space") =>
  joined(
    [...ids]
      .sort((a, b) => nameOf(a).localeCompare(nameOf(b)))
      .map((id) => link(nameOf(id), () => onPick(id), `${key} ${id}`)),
  );

export const stacksInWords = (stacks) =>
  Object.entries(stacks)
    .map(([id, units]) => `${units.join(", ")} in ${nameOf(id)}`)
    .join("; ");

export const section = (title, ...content) => [html("h3", {}, title), content];

export const folded = (title, ...content) => html("details", {}, html("summary", {}, title), content);

export const hint = (text) => html("p", { class: "hint" }, text);

export const stepInWords = (file, step) => (file ? `Log ${file + 1}, step ${step}` : `Step ${step}`);

/** `kind` is `violation`, `warning` or `note`. The API's sentence ends with its rule. */
export const finding = (kind, { message, file, step, order }, ...extras) =>
  html(
    "li",
    { class: `finding ${kind}` },
    kind === "violation" && html("b", { class: "bad" }, "✗ "),
    step != null
      ? html("b", {}, `${stepInWords(file, step)}: `)
      : order != null && html("b", {}, `Order ${order + 1}: `),
    message,
    extras.some(Boolean) && [" ", extras],
  );

/** Why one order is refused. */
export const refusals = (violations) =>
  html(
    "ul",
    {},
    violations.map(({ message }) => finding("violation", { message })),
  );

export function counterIcon(name) {
  const { title, isReduced, factors } = unitOf(name);
  const label = `${name}, ${isReduced ? "reduced " : ""}${title}, ${factors.join("-")}`;
  return svg(
    "svg",
    { class: "icon", ...COUNTER, role: "img", "aria-label": label },
    svg("title", {}, title),
    drawCounter(name),
  );
}

export const checkbox = (key, checked, onToggle) =>
  html("input", { type: "checkbox", checked, "data-key": key, onchange: (event) => onToggle(event.target.checked) });

export const unitChoice = (name, key, checked, onToggle) =>
  html("label", { class: "unit" }, checkbox(key, checked, onToggle), counterIcon(name));

export const tableRow = (heading, cells, attributes = {}) =>
  html(
    "tr",
    attributes,
    html("th", { scope: "row" }, heading),
    cells.map((cell) => html("td", {}, cell)),
  );

export const tableHead = (titles) =>
  html(
    "thead",
    {},
    html(
      "tr",
      {},
      html("td"),
      titles.map((title) => html("th", { scope: "col" }, title)),
    ),
  );
