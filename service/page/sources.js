// Where a board comes from: files that are picked or dropped, a scenario, or a link.
// A source is {name, report, settings}. It may have `reread(settings)`, a `game`, and `isKept` over a reload.

import { Problem, get, post } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { droppedFiles, isVassalName, ownFiles } from "./dropping.js";
import { counted, facts, titled } from "./facts.js";
import { arrange, followGame, hasItsFiles, readEntries, reportOn } from "./game.js";
import { showError } from "./progress.js";
import { upload } from "./upload.js";

/** Opens what `read(settings, signal)` gives a report on, and does so again when the settings are changed. */
function openWith(page, name, read, settings, isKept = true) {
  const reread = (changed) => openWith(page, name, read, changed, isKept);
  return page.open(name, (signal) => read(settings, signal), { settings, reread, isKept });
}

const fileReader = (file) => async (settings, signal) => post("validate", await upload([file], settings), signal);

export const openPosition = (page, name, position, settings = {}) =>
  openWith(page, name, (fields, signal) => post("validate", { position, ...fields }, signal), settings);

export function openScenario(page, name, settings = {}) {
  const { scenario = name, options = [], ...moment } = settings;
  const read = async (signal) => {
    const position = await get(`scenarios/${scenario}${options.length ? `?options=${options}` : ""}`, signal);
    return post("validate", { position, ...moment }, signal);
  };
  const reread = (changed) => openScenario(page, name, changed);
  return page.open(`${titled(scenario)} scenario`, read, { settings, reread, isSetUp: true });
}

/** The fragment of a link: a position's JSON, deflated, in base64url. */
export function openLinkedBoard(page, data) {
  const read = async (settings, signal) => {
    let position;
    try {
      const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
      position = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
    } catch {
      throw new Problem("The link is damaged or cut short. Open the board from VASSAL again.");
    }
    return post("validate", { position, ...settings }, signal);
  };
  return openWith(page, "Board from VASSAL", read, {});
}

async function sourceOf(arrangement, earlier, settings, unread, task) {
  const game = await followGame(arrangement, earlier, settings, task);
  const isVassal = ({ name }) => isVassalName(name);
  const report = await reportOn(game, unread.filter(isVassal), task.signal);
  const { files } = report;
  const name = files.length > 1 ? `${counted(files.length, "file")}, to ${files.at(-1)}` : files[0];
  return { name, report, settings, game, isKept: true, trouble: causes(unread) };
}

function causes(unread) {
  const told = unread.slice(0, 3).map(({ name, cause }) => `${name}: ${cause}`);
  return told.join(" ") + (unread.length > told.length ? ` And ${unread.length - told.length} more.` : "");
}

/** Files go on with a game that is open if they join it. If not, or if `settings` are given, they make a new one. */
function openGame(page, label, files, settings) {
  const games = [page.source, page.earlier].flatMap((source) => source?.game ?? []);
  const fresh = settings ?? page.defaults;
  return page.load(label, async (task) => {
    const { entries, unread } = await readEntries(files, games, task);
    if (!entries.length) throw new Problem(files.length > 1 ? causes(unread) : unread[0].cause);
    if (files.length === 1 && !entries[0].join.is_log) {
      const read = fileReader(files[0]);
      const reread = (changed) => openWith(page, label, read, changed);
      return { name: label, report: await read(fresh, task.signal), settings: fresh, reread, isKept: true };
    }
    for (const game of settings ? [] : games) {
      const arrangement = await arrange(game, entries, task.signal);
      if (!arrangement.belongs) continue;
      return { ...(await sourceOf(arrangement, game, game.settings, unread, task)), replaces: game };
    }
    return sourceOf(await arrange(null, entries, task.signal), null, fresh, unread, task);
  });
}

/** Adds the files of the game that is shown to the earlier one, which they do not join. */
export function addToEarlierGame(page) {
  const [{ name, game: added }, { game }] = [page.source, page.earlier];
  return page.load(name, async (task) => {
    const arrangement = await arrange(game, added.entries, task.signal);
    return { ...(await sourceOf(arrangement, game, game.settings, [], task)), replaces: game, absorbs: added };
  });
}

/** Whether the source can be read again without the player's opening its files. */
export const canReread = ({ reread, game, report }) => Boolean(reread || (game ? hasItsFiles(game) : !report.actions));

export function readAgain(page, settings) {
  const { name, reread, game, report } = page.source;
  if (reread) return reread(settings);
  if (!game) return openPosition(page, name, report.position, settings);
  return page.load(name, async (task) => {
    const arrangement = await arrange(game, [], task.signal);
    return { ...(await sourceOf(arrangement, null, settings, [], task)), replaces: game };
  });
}

export function openFiles(page, list) {
  const files = [...list].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (!files.length) return showError("There is no VASSAL save or log in that folder.");
  const settings = page.nextSettings;
  page.nextSettings = null;
  if (files.length > 1) return openGame(page, counted(files.length, "file"), files, settings);
  const [{ name }] = files;
  if (/\.vlog$/i.test(name)) return openGame(page, name, files, settings);
  return openWith(page, name, fileReader(files[0]), settings ?? page.defaults);
}

function startPicker(page, button, picker, choose) {
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files.length) openFiles(page, choose(picker.files));
    picker.value = ""; // so that the same file can be picked again once it has changed
  });
}

function startScenarios(page) {
  const dialog = byId("scenarios");
  const choose = (name) => () => {
    dialog.close();
    openScenario(page, name);
  };
  const button = (name) => html("button", { type: "button", onclick: choose(name) }, titled(name));
  fill(byId("scenario-list"), [...facts.scenarios.keys()].map(button));
  byId("scenario").addEventListener("click", () => dialog.showModal());
}

export function startSources(page) {
  const drop = byId("drop");
  startPicker(page, byId("open"), byId("files"), (files) => files);
  startPicker(page, byId("open-folder"), byId("folder"), ownFiles);
  startScenarios(page);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    drop.hidden = !event.dataTransfer.types.includes("Files");
  });
  addEventListener("dragleave", (event) => (drop.hidden ||= !event.relatedTarget));
  addEventListener("drop", (event) => {
    event.preventDefault();
    drop.hidden = true;
    if (!event.dataTransfer.types.includes("Files")) return;
    droppedFiles(event.dataTransfer).then(
      (files) => openFiles(page, files),
      () => showError("The browser cannot read that folder. Try the Folder button."),
    );
  });
}
