// Puts the API's names and sentences as a player would read them.

import { facts, nameOf } from "./facts.js";

export const cardName = (id) => facts.cards.get(id).name;

/** A sentence of the API names a card with its id, and a field in backticks. A player needs neither. */
export const plainly = (message) =>
  message
    .replace(/ \(((?:AP|CP)\d+)\)/g, (whole, id) => {
      if (!facts.cards?.has(id)) return whole;
      return message.includes(cardName(id)) ? "" : ` (${cardName(id)})`;
    })
    .replace(/`([^`]+)`/g, "“$1”");

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Where in a game something is. `files` are the names of its files; a save has no steps. */
export function placeInWords({ file = 0, step }, files = []) {
  const name = files.length > 1 ? files[file] : file > 0 && `File ${file + 1}`;
  if (!step) return name || "";
  return name ? `${name}, step ${step}` : `Step ${step}`;
}

export function lossInWords({ unit, space, replacement }) {
  const named = space ? `${unit} in ${nameOf(space)}` : unit;
  if (!unit.startsWith("(")) return `flip ${named}`;
  return `eliminate ${named}${replacement ? ` and bring in ${replacement}` : ""}`;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const lossesInWords = (losses) => capitalised(losses.map(lossInWords).join(", ") || "no loss");

const FIELDS = {
  roll: "roll a die",
  "flank.roll": "roll for the flank attempt",
  flank: "choose whether to try a flank attack",
  great_retreat: "choose whether to make the Great Retreat",
  rolls: "roll to fire",
  cards: "choose cards",
  losses: "take their losses",
  restore: "choose the step that comes back",
  hold: "retreat or stand fast",
  retreat: "retreat",
  advance: "choose whether to advance",
  accepted: "answer the offer of peace",
};

/** What a side must do, where an order waits for this field. */
export const dutyOf = (field) => FIELDS[field] ?? FIELDS[field.split(".")[0]] ?? "make a choice";
