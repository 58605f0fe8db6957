// Under `pog serve --open` and `pog watch`, shows the game that the program holds, and each change to it.

import { request } from "./api.js";
import { byId } from "./dom.js";
import { showError } from "./progress.js";
import { useModule } from "./upload.js";

const POLL_MS = 500;
const IS_WATCHING = "watching" in document.body.dataset;

/** The key comes in the address. It is kept for every tab, and taken out so that no bookmark or copied link has it. */
function takeKey() {
  const address = new URL(location.href);
  if (address.searchParams.has("key")) {
    localStorage.setItem("key", address.searchParams.get("key"));
    address.searchParams.delete("key");
    history.replaceState(history.state, "", address);
  }
  return localStorage.getItem("key");
}

const NEEDS_KEY = "desktop" in document.body.dataset;
const key = NEEDS_KEY && takeKey();

/** A browser that was never given the key shows the plain page. */
export const hasProgram = "local" in document.body.dataset && (!NEEDS_KEY || Boolean(key));

const headers = key ? { "Pog-Key": key } : {};

export const askLocal = (path, init) => request(path, { ...init, headers });

function say(text, isBad = false) {
  const line = byId("watching");
  if (line.textContent !== text) line.textContent = text;
  line.classList.toggle("bad", isBad);
  line.hidden = !text;
}

function sayStanding({ lost, progress, files }) {
  if (lost) say(`The watched folder cannot be read: ${lost}. This board may be out of date.`, true);
  else if (progress?.total) say(`${progress.doing} file ${progress.done + 1} of ${progress.total}`);
  else say(IS_WATCHING || files.length ? "Watching the folder: each new save or log appears here." : "");
}

function gameOf({ name, settings, agreements, files, report, bookmark, progress }, isShown) {
  const exists = IS_WATCHING || isShown || files.length > 0 || progress;
  const title = report ? name : progress ? "Reading your files" : "No save yet";
  const game = { isLocal: true, isWatch: IS_WATCHING, name: title, settings, agreements, files, report, bookmark };
  return exists ? game : null;
}

/** The view stays where it is when a new report takes the place of an earlier one. */
async function takeNews(page, news, before) {
  const isShown = Boolean(page.source?.isLocal);
  page.local = gameOf(news, isShown);
  const isNew = news.report_version !== before?.report_version;
  if (page.local && (isNew || !page.source || (isShown && !news.report && !news.progress))) {
    const show = () => page.showLocal(IS_WATCHING ? Boolean(before) : isShown && !page.source.isPlaceholder);
    await (before ? page.inTurn(show) : show());
  }
  if (news.error) showError(news.error);
}

async function follow(page, before) {
  let news = before;
  try {
    const reply = await askLocal(`local/game?seen=${before?.version ?? ""}`);
    if (reply.version !== before?.version) {
      if (reply.module && !before) useModule(await (await fetch("local/module", { headers })).blob());
      await takeNews(page, reply, before);
      news = reply;
    }
    sayStanding(news);
  } catch (error) {
    const stopped = `${IS_WATCHING ? "pog watch" : "The referee"} has stopped. This board may be out of date.`;
    say(error.code ? error.message : stopped, true);
  }
  setTimeout(() => follow(page, news), POLL_MS);
}

/** Resolves once the program's game is shown, if it has one. */
export const startLocal = (page) => follow(page, null);
