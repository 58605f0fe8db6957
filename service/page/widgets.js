// The pieces that the panels share.

import { html, svg } from "./dom.js";
import { nameOf, unitOf } from "./facts.js";
import { COUNTER, drawCounter } from "./plates.js";
import { placeInWords, plainly } from "./words.js";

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

export const lines = (texts) =>
  html(
    "ul",
    { class: "lines" },
    texts.map((text) => html("li", {}, plainly(text))),
  );

/** `kind` is `violation`, `warning` or `note`, and `files` are the game's. The API's sentence ends with its rule. */
export function finding(kind, item, files = [], extra = null) {
  const place = item.step != null ? placeInWords(item, files) : item.order != null && `Order ${item.order + 1}`;
  return html(
    "li",
    { class: `finding ${kind}` },
    kind === "violation" && html("b", { class: "bad" }, "✗ "),
    place && html("b", {}, `${place}: `),
    plainly(item.message),
    extra && [" ", extra],
  );
}

/** A reply's warnings about its orders, as against its position. Of one kind, the last says it all. */
export const warningsOn = ({ warnings }) => [
  ...new Map(warnings.filter(({ order }) => order != null).map((warning) => [warning.code, warning])).values(),
];

export const cautions = (reply) =>
  html(
    "ul",
    {},
    warningsOn(reply).map(({ message }) => finding("warning", { message })),
  );

/** Text with a Copy button. Where the browser gives a page no clipboard, the button selects the text. */
export function copyable(title, text) {
  const box = html("pre", { class: "copyable", tabindex: 0, role: "group", "aria-label": title }, text);
  const outcome = html("span", { class: "muted", role: "status" });
  async function onclick() {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(box);
      outcome.textContent = "Press Ctrl+C";
    }
  }
  const copy = html("button", { type: "button", "data-key": "copy", onclick }, "Copy");
  return [html("div", { class: "row heading" }, html("h3", {}, title), outcome, copy), box];
}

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
