// Where a board comes from: files that are picked or dropped, a scenario, or a link.
// A source is {name, report, settings}. One with an `id` is kept. A game has `files`, and others `reread(settings)`.

import { addFiles, change } from "./adding.js";
import { Problem, get, post } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { droppedFiles, pickedFiles } from "./dropping.js";
import { facts, titled } from "./facts.js";
import { showError } from "./progress.js";
import { upload } from "./upload.js";

/** A JSON file may show a hand, of which its report may then speak anywhere. */
export const showsAHand = (position) => Object.values(position?.cards ?? {}).some(({ hand, hands }) => hand || hands);

/** Opens what `read(settings, signal)` gives a report on, and does so again when the settings are changed. */
function openWith(page, name, read, settings, id = `board ${name}`) {
  const reread = (changed) => openWith(page, name, read, changed, id);
  return page.load(name, async ({ signal }) => {
    const report = await read(settings, signal);
    const isSecret = [report.position, report.record?.position].some(showsAHand);
    return { id: isSecret ? null : id, name, report, settings, reread };
  });
}

/** A record as the page saves one stays beside its report, so that it can be opened as a plan. */
const fileReader = (file) => async (settings, signal) => {
  const report = await post("validate", await upload([file], settings), signal);
  const { position, orders, warnings, free } = await new Response(file).json().catch(() => ({}));
  return position && orders?.length && !warnings && !free ? { ...report, record: { position, orders } } : report;
};

export async function setUp({ scenario = "historical", options = [], ...moment }, signal) {
  const position = await get(`scenarios/${scenario}${options.length ? `?options=${options}` : ""}`, signal);
  return post("validate", { position, ...moment }, signal);
}

export function openScenario(page, name, settings = {}) {
  const { scenario = name } = settings;
  const title = `${titled(scenario)} scenario`;
  const reread = (changed) => openScenario(page, name, changed);
  return page.load(title, async ({ signal }) => {
    return { name: title, report: await setUp({ ...settings, scenario }, signal), settings, reread, isSetUp: true };
  });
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

/** Tells whether a source can be read again without its file. After a reload, a record in JSON cannot. */
export const canReread = ({ reread, files, report }) => Boolean(reread || files || !(report.actions || report.log));

export function readAgain(page, source, settings) {
  const { id, name, reread, files, report } = source;
  if (reread) return reread(settings);
  if (files) return page.inTurn(() => change(page, source, { settings }));
  const read = (fields, signal) => post("validate", { position: report.position, ...fields }, signal);
  return openWith(page, name, read, settings, id);
}

export function openFiles(page, list) {
  const files = [...list].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (!files.length) return showError("There is no VASSAL save or log in that folder.");
  const [{ name }] = files;
  const isJson = files.length === 1 && /\.(json|txt)$/i.test(name);
  return page.inTurn(() => (isJson ? openWith(page, name, fileReader(files[0]), {}) : addFiles(page, files)));
}

function startPicker(page, button, picker, choose) {
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const files = [...picker.files];
    picker.value = ""; // so that the same file can be picked again once it has changed
    if (files.length) openFiles(page, await choose(files));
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
  startPicker(page, byId("open-folder"), byId("folder"), pickedFiles);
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
