// Under `pog watch`, follows the folder: each new save or log replaces the board, and the view stays where it is.

import { asJson, get, post, request } from "./api.js";
import { byId } from "./dom.js";
import { showError } from "./progress.js";
import { useModule } from "./upload.js";

const POLL_MS = 500;

function say(text, isBad = false) {
  const line = byId("watching");
  if (line.textContent !== text) line.textContent = text;
  line.classList.toggle("bad", isBad);
  line.hidden = false;
}

/** The command then reads its last file again, and the page hears of that as of any other. */
function correct(page, settings) {
  const { scenario, options } = settings;
  const remember = () => (page.defaults = { ...(scenario && { scenario }), ...(options && { options }) });
  return request("watch/settings", asJson(settings)).then(remember, ({ message }) => showError(message));
}

/** `seen` is the version of the last news, and `shown` that of the last file that could be read. */
async function follow(page, seen = "", shown = "", lost = null) {
  try {
    const news = await request(`watch/latest?seen=${seen}`);
    const { version, file, error } = news;
    if (version !== seen) lost = news.lost;
    if (lost) say(`The watched folder cannot be read: ${lost}. This board may be out of date.`, true);
    else say("Watching the folder: each new save or log appears here.");
    if (file && file.version !== shown) {
      const more = { quietly: true, settings: file.settings, reread: (settings) => correct(page, settings) };
      await page.open(file.name, () => file.report, more);
    }
    if (error) showError(`${error.name}: ${error.message}`);
    [seen, shown] = [version, file?.version ?? shown];
  } catch {
    say("pog watch has stopped. This board may be out of date.", true);
  }
  setTimeout(() => follow(page, seen, shown, lost), POLL_MS);
}

/** Until there is a file, the map shows a set-up, with no verdict. */
export async function startWatching(page) {
  const { settings, module } = await request("watch/settings");
  page.defaults = settings;
  if (module) useModule(await (await fetch("watch/module")).blob());
  const setUp = async (signal) => {
    const position = await get(`scenarios/${settings.scenario ?? "historical"}`, signal);
    return post("validate", { position, options: settings.options }, signal);
  };
  const reread = (changed) => correct(page, changed);
  await page.open("No save yet", setUp, { settings, reread, isSetUp: true, isPlaceholder: true });
  follow(page);
}
