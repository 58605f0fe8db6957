// Keeps games, boards and plans, for every tab. It keeps no file, since those hold passwords and hands.
// Each source has a record of its own, so that tabs do not write over each other, and a small heading for lists.

import { facts } from "./facts.js";

const [DATABASE, STORE] = ["pog-referee", "page"];
const HEADINGS = IDBKeyRange.bound("heading ", "heading!");
const PLAN_HEADINGS = IDBKeyRange.bound("about ", "about!");
const KEY_OF_RELEASE_1 = "sources-1";

const tabs = new BroadcastChannel(DATABASE);

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

async function inStore(mode, act) {
  const opening = indexedDB.open(DATABASE);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  const database = await finished(opening);
  try {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
    return request?.result;
  } finally {
    database.close();
  }
}

/** A browser whose storage is off has kept nothing. */
const read = (act) => inStore("readonly", act).catch(() => undefined);

/** Resolves to false if the browser refuses, as when its storage is off or full. */
async function write(act, changedId) {
  try {
    await inStore("readwrite", act);
  } catch {
    return false;
  }
  tabs.postMessage(changedId);
  return true;
}

function putHeading(store, { id, name, kept }) {
  store.put({ id, name, isGame: Boolean(kept), when: Date.now() }, `heading ${id}`);
}

function put(store, source) {
  const { id, name, settings, agreements, report, files, kept, bookmark, stamps } = source;
  store.put({ id, name, settings, agreements, report, files, kept, bookmark, stamps, release: facts.release }, id);
  putHeading(store, source);
}

export const keep = (source) => write((store) => put(store, source), source.id);

/** Puts a source first in the list, and leaves its record as it is. */
export const bringForward = (source) => write((store) => putHeading(store, source), null);

export const forget = (id) => write((store) => [id, `heading ${id}`].forEach((key) => store.delete(key)), null);

export const stored = (id) => read((store) => store.get(id));

/** Lists what is kept, with the source that was opened last at the front. */
export const headings = async () =>
  ((await read((store) => store.getAll(HEADINGS))) ?? []).sort((one, other) => other.when - one.when);

export const keepPlan = (record, heading) =>
  write((store) => [store.put(record, record.id), store.put(heading, `about ${record.id}`)], record.id);

export const forgetPlan = (id) => write((store) => [id, `about ${id}`].forEach((key) => store.delete(key)), null);

export const planHeadings = async () => (await read((store) => store.getAll(PLAN_HEADINGS))) ?? [];

/** Calls `hear` whenever another tab writes, with the id of the source or plan that has changed, if one has. */
export const onOtherTab = (hear) => tabs.addEventListener("message", ({ data }) => hear(data));

/** Release 1.1.0 kept two reports in one record. Of a game's files it kept only `stamps`, to know them again by. */
export async function adoptRelease1() {
  const sources = await stored(KEY_OF_RELEASE_1);
  if (!sources) return;
  await write((store) => {
    for (const { name, settings, report, game } of sources.filter(Boolean).reverse()) {
      const stamps = game?.entries.map(({ stamp }) => stamp);
      put(store, { id: `old ${name}`, name, settings, report: { ...report, now: undefined }, stamps });
    }
    store.delete(KEY_OF_RELEASE_1);
  }, null);
}

export const stampOf = ({ name, size, lastModified }) => `${size} ${lastModified} ${name}`;
