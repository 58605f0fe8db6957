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

export async function follow(page, seen = "") {
  try {
    const { version, name, report, error } = await request(`watch/latest?seen=${seen}`);
    say("Watching the folder: each new save or log appears here.");
    if (report) await page.open(name, async () => report, { quietly: true });
    if (error) showError(`${error.name}: ${error.message}`);
    seen = version;
  } catch {
    say("pog watch has stopped. This board may be out of date.", true);
  }
  setTimeout(() => follow(page, seen), POLL_MS);
}
