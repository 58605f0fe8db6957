// Puts the API's names and sentences as a player would read them.

import { facts } from "./facts.js";

const cardName = (id) => facts.cards.get(id).name;

/** A sentence of the API names a card with its id, and a field in backticks. A player needs neither. */
export const plainly = (message) =>
  message
    .replace(/ \(((?:AP|CP)\d+)\)/g, (whole, id) => {
      if (!facts.cards?.has(id)) return whole;
      return message.includes(cardName(id)) ? "" : ` (${cardName(id)})`;
    })
    .replace(/`([^`]+)`/g, "“$1”");

/** Where in a game something is. `files` are the names of its files; a save has no steps. */
export function placeInWords({ file = 0, step }, files = []) {
  const name = files.length > 1 ? files[file] : file > 0 && `File ${file + 1}`;
  if (!step) return name || "";
  return name ? `${name}, step ${step}` : `Step ${step}`;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
