// The form that corrects how a file is read: its scenario, options, phase and side to act.

import { byId, fill, html } from "./dom.js";
import { SIDES, SIDE_NAMES, facts, titled } from "./facts.js";
import { canReread, readAgain } from "./sources.js";
import { hint } from "./widgets.js";

const PHASES = ["mandates", "action", "siege", "replacement", "draw"];

const OPTION_NAMES = {
  eight_card_hand: "eight-card hand",
  valiant: "Valiant deck",
  ap_team: "Allied team",
  cp_team: "Central Powers team",
};

const optionName = (option) => OPTION_NAMES[option] ?? option.replaceAll("_", " ");

/** The scenario and the options that are in force. */
export const readingOf = ({ scenario, options }) =>
  [titled(scenario), ...(options.length ? options.map(optionName) : ["no options"])].join(", ");

function menu(title, name, values, wordFor, chosen, found) {
  const option = (value) => html("option", { value, selected: value === chosen }, wordFor(value));
  const own = found && !chosen ? `${wordFor(found)}, as read` : "As the file shows";
  return html(
    "label",
    { class: "field" },
    html("span", {}, title),
    html("select", { name }, html("option", { value: "" }, own), values.map(option)),
  );
}

function optionBoxes({ scenario, options }, chosen) {
  const implied = facts.scenarios.get(scenario).implied_options;
  const box = (value) =>
    html(
      "label",
      {},
      html("input", { type: "checkbox", name: "options", value, checked: (chosen ?? options).includes(value) }),
      optionName(value),
    );
  return html(
    "fieldset",
    {},
    html("legend", {}, "Options"),
    html("div", { class: "cards" }, facts.options.map(box)),
    implied.length > 0 &&
      html("p", { class: "muted" }, `${titled(scenario)} always has: ${implied.map(optionName).join(", ")}.`),
  );
}

export function showReadingForm(page) {
  const { source } = page;
  const { settings, report } = source;
  const { position, start = position } = report;
  const dialog = byId("reading");
  const when = report.start ? " at first" : "";
  let optionsAreSet = "options" in settings;

  function onsubmit(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    const changed = Object.fromEntries([...form].filter(([key, value]) => key !== "options" && value));
    if (optionsAreSet) changed.options = form.getAll("options");
    dialog.close();
    readAgain(page, source, changed);
  }

  fill(
    dialog,
    html(
      "form",
      { onsubmit, onchange: ({ target }) => (optionsAreSet ||= target.name === "options") },
      html("h2", { id: "reading-title" }, `How to read ${source.name}`),
      menu("Scenario", "scenario", [...facts.scenarios.keys()], titled, settings.scenario, position.scenario),
      menu(`Phase${when}`, "phase", PHASES, titled, settings.phase, start.phase),
      menu(`Side to act${when}`, "active", SIDES, (side) => SIDE_NAMES[side], settings.active, start.active),
      optionBoxes(position, settings.options),
      !canReread(source) && hint("The browser keeps no file. Open it again, and then change how it is read."),
      html(
        "div",
        { class: "row" },
        html("button", { class: "primary", disabled: !canReread(source) }, "Read again"),
        html("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      ),
    ),
  );
  dialog.showModal();
}
