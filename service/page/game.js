// Changes a game: adds files, takes one out or sets how it is read. The service puts the game together and judges it.
// A game is a source with its `files`. The browser holds its value as `kept`, unless it `isLocal` to the program.

import { post } from "./api.js";
import { askLocal } from "./local.js";
import { stored } from "./storage.js";
import { upload } from "./upload.js";

const FILES_PER_REQUEST = 4; // well within a service's usual limits on size and time

export const newGame = () => ({ id: `game ${crypto.getRandomValues(new Uint32Array(2))}` });

/** Gives the game as it is after the change, or as it would be if its new files are `apart` from the rest. */
export async function changed(game, { files = [], ...fields }, { signal, tell }) {
  const ask = async (some, more) => post("game", await upload(some, more), signal);
  const showProgress = ({ doing, done, total }) => tell(`${doing} file ${done + 1} of ${total}`, done / total);
  let reply = { kept: game.kept };
  let first = game.kept ? fields : { settings: game.settings, ...fields };
  let done = 0;
  do {
    if (files.length > 1) showProgress({ doing: "Reading", done, total: files.length });
    const some = files.slice(done, (done += FILES_PER_REQUEST));
    const more = done < files.length;
    reply = await ask(some, { kept: reply.kept, more, ...first });
    first = {};
    while (reply.progress) {
      showProgress(reply.progress);
      const isReading = reply.progress.doing === "Reading";
      reply = await (isReading ? ask(some, { kept: reply.kept, more }) : ask([], { kept: reply.kept }));
    }
  } while (done < files.length);
  return { ...reply, id: game.id };
}

/** Another tab may have changed the game since this one showed it, so a change begins from what is stored. */
export const latest = async (game) => (await stored(game.id)) ?? game;

/** Resolves to `{apart}`. The program's new report comes as news. */
export const changedLocal = async ({ files = [], ...fields }, { signal }) =>
  askLocal("local/game", { method: "POST", body: await upload(files, fields), signal });

/** Says why files were not read, in a few sentences. */
export function causes(files) {
  const told = files.slice(0, 3).map(({ name, cause }) => `${name}: ${cause}`);
  return told.join(" ") + (files.length > told.length ? ` And ${files.length - told.length} more.` : "");
}
