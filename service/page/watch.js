// Under `pog watch`, follows the folder: each new save or log replaces the board, and the view stays where it is.

import { request } from "./api.js";
import { byId } from "./dom.js";
import { showError } from "./progress.js";

const POLL_MS = 500;

function say(text, isBad = false) {
  const line = byId("watching");
  if (line.textContent !== text) line.textContent = text;
  line.classList.toggle("bad", isBad);
  line.hidden = false;
}

/** `seen` is the version of the last news, and `shown` that of the last file that could be read. */
export async function follow(page, seen = "", shown = "") {
  try {
    const { version, file, error } = await request(`watch/latest?seen=${seen}`);
    say("Watching the folder: each new save or log appears here.");
    if (file && file.version !== shown) await page.open(file.name, async () => file.report, { quietly: true });
    if (error) showError(`${error.name}: ${error.message}`);
    [seen, shown] = [version, file?.version ?? shown];
  } catch {
    say("pog watch has stopped. This board may be out of date.", true);
  }
  setTimeout(() => follow(page, seen, shown), POLL_MS);
}
