// Where a position comes from: a file that is picked or dropped, or a scenario.

import { get, post } from "./api.js";
import { byId, html } from "./dom.js";
import { facts, titled } from "./facts.js";

/** Several logs, or two saves, are judged together in the order that they were written. */
function openFiles(page, list) {
  const files = [...list].sort(
    (a, b) => a.lastModified - b.lastModified || a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  if (!files.length) return;
  page.open(files.map(({ name }) => name).join(", "), async (signal) => {
    const form = new FormData();
    for (const file of files) {
      const content = await file.arrayBuffer().catch(() => Promise.reject(new Error("The browser cannot read it.")));
      form.append("file", new Blob([content]), "file");
    }
    return post("validate", form, signal);
  });
}

export const openScenario = (page, name) =>
  page.open(`${titled(name)} scenario`, async (signal) =>
    post("validate", { position: await get(`scenarios/${name}`, signal) }, signal),
  );

export function startSources(page) {
  const [picker, scenario, drop] = [byId("files"), byId("scenario"), byId("drop")];
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    openFiles(page, picker.files);
    picker.value = ""; // so that the same file can be picked again once it has changed
  });
  scenario.append(...[...facts.scenarios.keys()].map((name) => html("option", { value: name }, titled(name))));
  scenario.addEventListener("change", () => scenario.value && openScenario(page, scenario.value));
  scenario.addEventListener("blur", () => (scenario.value = ""));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    drop.hidden = !event.dataTransfer.types.includes("Files");
  });
  addEventListener("dragleave", (event) => (drop.hidden ||= !event.relatedTarget));
  addEventListener("drop", (event) => {
    event.preventDefault();
    drop.hidden = true;
    openFiles(page, event.dataTransfer.files);
  });
}
