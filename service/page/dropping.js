// The files of a drop, with those inside any folder.

/** Of a folder's files, those that may hold play are sent. The service names any that it cannot open. */
const mayHoldPlay = (path) => !/(^|\/)\./.test(path) && /\.(vlog|vsav|zip|eml|msg|7z|rar|gz)$/i.test(path);

async function filesIn(folder) {
  const reader = folder.createReader();
  const found = [];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return (await Promise.all(found)).flat();
    for (const entry of entries) {
      if (entry.isDirectory && !entry.name.startsWith(".")) found.push(filesIn(entry));
      else if (entry.isFile && mayHoldPlay(entry.name)) found.push(new Promise((...ends) => entry.file(...ends)));
    }
  }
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

/** Makes the same choice among the files that the folder picker gives. */
export const pickedFiles = (list) =>
  [...list].filter(({ webkitRelativePath: path }) => mayHoldPlay(path.slice(path.indexOf("/") + 1)));
