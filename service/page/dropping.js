// The files of a drop, with those inside any folder.

const HEAD_BYTES = 4096;

/**
 * Chooses among a folder's files as `pog check` does; each comes with its path within the folder.
 * A log in a subfolder is sent empty under that path, so that the service can name it as not opened.
 */
async function chosen(found) {
  async function choose([path, file]) {
    if (/(^|\/)\.(_|.*\/)/.test(path)) return []; // a Mac's notes about a file, or a hidden folder
    if (path.includes("/")) return /\.vlog$/i.test(path) ? new File([], path) : [];
    if (/\.(vlog|vsav)(\.\w+)?$|\.(zip|eml)$/i.test(path)) return file;
    const head = await file.slice(0, HEAD_BYTES).text().catch(() => ""); // a log may have lost its suffix
    return head.startsWith("PK") && head.includes("savedGame") ? file : [];
  }
  return (await Promise.all(found.map(choose))).flat();
}

async function filesIn(folder, prefix = "") {
  const reader = folder.createReader();
  const found = [];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return found;
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (entry.isFile) found.push([path, await new Promise((resolve, reject) => entry.file(resolve, reject))]);
      else if (!entry.name.startsWith(".")) found.push(...(await filesIn(entry, `${path}/`)));
    }
  }
}

/** It must be called during the drop event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer) {
  const each = [...transfer.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry).then(chosen) : item.getAsFile();
    });
  return (await Promise.all(each)).flat();
}

/** Makes the same choice among the files that the folder picker gives. */
export const pickedFiles = (list) =>
  chosen(list.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]));
