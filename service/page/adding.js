// What a player does to a game: finds the one that dropped files belong to, takes a file out, or corrects its settings.

import { Problem } from "./api.js";
import { counted } from "./facts.js";
import { causes, changed, changedLocal, latest, newGame } from "./game.js";
import { askAboutApart } from "./games_dialog.js";
import { stampOf } from "./storage.js";

const MOST_GAMES_TRIED = 8; // each try sends the files again

export const KEPT_BY_RELEASE_1 =
  "An earlier release kept this report, but not the game. To go on with it, drop all its files again.";

const isGame = (source) => source.isLocal || source.kept || source.isGame;

const isLoneSave = (files) => files.length === 1 && /\.vsav$/i.test(files[0].name);

/** Gives the entries of a game's list for those of the dropped files that could not be read. */
const unreadOf = (game, files) =>
  game.files.filter(({ name, state }) => state === "unread" && files.some((file) => file.name === name));

function toShow(game, files = []) {
  const unread = unreadOf(game, files);
  if (game.report) return { ...game, trouble: causes(unread) };
  throw new Problem((files.length === 1 ? unread[0]?.cause : causes(unread)) || "It holds no VASSAL save or log.");
}

/** A game that release 1.1.0 kept gives its place and its settings to the game that its files make. */
async function begun(page, files, task) {
  const old = page.source?.stamps && page.source;
  const isOld = old && files.some((file) => old.stamps.includes(stampOf(file)));
  const game = toShow(await changed(isOld ? old : newGame(), { files }, task), files);
  if (old && !isOld) game.trouble ||= `This is not joined to ${old.name}. ${KEPT_BY_RELEASE_1}`;
  return game;
}

/** Offers the files to one game after another. Gives the `game` that takes them, or else the first one's `refusal`. */
async function offered(page, files, task) {
  const { source } = page;
  const mayTakeThem = (game) => game && isGame(game) && !(game.isWatch && isLoneSave(files));
  const games = [source, ...page.others].filter(mayTakeThem).slice(0, MOST_GAMES_TRIED);
  let refusal;
  for (const game of games) {
    const before = game.isLocal ? game : await latest(game);
    const ifSpoilt = (error) => (error.code === "stale-bookmark" && game !== source ? null : Promise.reject(error));
    const asking = game.isLocal ? changedLocal({ files }, task) : changed(before, { files }, task);
    const after = await asking.catch(ifSpoilt);
    if (!after) continue;
    if (after.apart) refusal ??= { before, after };
    else if (game.isLocal) return { game };
    // A file that cannot be read shows no sign of its game, so only the open one takes it.
    else if (game === source || unreadOf(after, files).length < files.length) return { game: toShow(after, files) };
    else break;
  }
  return { refusal };
}

/** A log that joins no game may hide a gap in one, so the player is asked. A lone save is only a board to look at. */
export async function addFiles(page, files) {
  const name = files.length > 1 ? counted(files.length, "file") : files[0].name;
  let doubt, local;
  await page.load(name, async (task) => {
    const { game, refusal } = page.source?.stamps ? {} : await offered(page, files, task);
    if (game?.isLocal) local = game;
    else if (game) return game;
    else if (refusal && !isLoneSave(files)) doubt = refusal;
    else return begun(page, files, task);
    return null;
  });
  const answer = doubt && (await askAboutApart(doubt.before.name, doubt.after.apart));
  if (answer === "new") await page.load(name, (task) => begun(page, files, task));
  else if (answer && doubt.before.isLocal) await change(page, (local = doubt.before), { files, anyway: true });
  else if (answer) await page.load(name, async (task) => toShow(await changed(doubt.after, {}, task), files));
  if (local && !page.source?.isLocal) await page.showLocal();
}

/** `fields` are `settings`, `agree`, `withdraw`, or the id of a file to `remove`. A game with no file is forgotten. */
export async function change(page, game, fields) {
  let isEmpty = false;
  const make = async (task) => {
    if (game.isLocal) return changedLocal(fields, task).then(() => null);
    const after = await changed(await latest(game), fields, task);
    isEmpty = !after.files.length;
    return isEmpty ? null : toShow(after, after.report ? [] : after.files);
  };
  await page.load(game.name, make, Boolean(fields.remove));
  if (isEmpty) await page.forget(game.id);
}
