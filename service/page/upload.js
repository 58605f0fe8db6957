// Files as the body of a request.

import { Problem } from "./api.js";

let geometry = null;

/** From now on every upload has this module, for its map's geometry. */
export function useModule(blob) {
  geometry = blob;
}

function unreadable({ name }) {
  throw new Problem(`The browser cannot read ${name}. If it has changed or moved, open it again.`);
}

/** Each file is read first, since a failure while it is being sent would look like a lost connection. */
export async function upload(files, fields = {}) {
  const form = new FormData();
  for (const file of files) {
    form.append("file", new Blob([await file.arrayBuffer().catch(() => unreadable(file))]), file.name);
  }
  if (geometry) form.append("module", geometry, "module.vmod");
  for (const [key, value] of Object.entries(fields)) {
    if (value !== undefined) form.append(key, typeof value === "string" ? value : JSON.stringify(value));
  }
  return form;
}
