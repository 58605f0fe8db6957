// The files of a drop, with those inside any folder.

export const isVassalName = (name) => /^[^.].*\.(vlog|vsav)$/i.test(name);

/** As `pog check` does, it takes a folder's own saves and logs and does not look in its subfolders. */
async function filesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) break;
    entries.push(...some.filter(({ isFile, name }) => isFile && isVassalName(name)));
  }
  return Promise.all(entries.map((entry) => new Promise((resolve, reject) => entry.file(resolve, reject))));
}

/** It must be called during the drop event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer) {
  const each = [...transfer.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
    });
  return (await Promise.all(each)).flat();
}

/** The same choice among the files that the folder picker gives. */
export const ownFiles = (list) =>
  [...list].filter(({ name, webkitRelativePath: path }) => isVassalName(name) && path.split("/").length <= 2);
