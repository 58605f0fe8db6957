// A whole game: has its files put in order and judged a few at a time, and goes on from there when more are dropped.
// A game is {entries, order, settings, bookmark, settled, report}. An entry is a file's name, stamp and `join`, with
// the `file` itself until the page is reloaded; `order` gives the places of the entries that are judged.

import { NOTHING, extended } from "./account.js";
import { Problem, post } from "./api.js";
import { upload } from "./upload.js";

const LOGS_PER_REQUEST = 4; // well within a service's usual limits on size and time
const MOST_PER_REQUEST = 24;

const stampOf = ({ name, size, lastModified }) => `${size} ${lastModified} ${name}`;

export const hasItsFiles = ({ entries, order }) => order.every((index) => entries[index].file);

/** An entry for each file that can be read, and the name and cause of each that cannot. `games` may know some. */
export async function readEntries(files, games, { signal, tell }) {
  const known = new Map(games.flatMap(({ entries }) => entries).map(({ stamp, join }) => [stamp, join]));
  const [entries, unread] = [[], []];
  for (const [done, file] of files.entries()) {
    if (files.length > 1) tell(`Reading file ${done + 1} of ${files.length}`, done / files.length);
    const stamp = stampOf(file);
    try {
      const join = known.get(stamp) ?? (await post("join", await upload([file]), signal)).join;
      entries.push({ name: file.name, stamp, join, file });
    } catch (error) {
      if (!error.isAboutInput) throw error;
      unread.push({ name: file.name, cause: error.message });
    }
  }
  return { entries, unread };
}

/** Where some entries go among those of a game, and whether any of them is of that game. */
export async function arrange(game, dropped, signal) {
  const isSame = (one, other) => JSON.stringify(one.join) === JSON.stringify(other.join);
  const old = (game?.entries ?? []).map((entry) => dropped.find((other) => isSame(entry, other)) ?? entry);
  const fresh = dropped.filter((entry) => !old.some((other) => isSame(entry, other)));
  const entries = [...old, ...fresh];
  const ordering = await post("order", { joins: entries.map(({ join }) => join) }, signal);
  const spans = (one, other) => one < old.length !== other < old.length;
  const joinsOn = (after) => entries[after].join.is_log && !ordering.gaps.some((gap) => gap.after === after);
  const belongs =
    fresh.length < dropped.length ||
    ordering.passed_over.some(({ file, other }) => spans(file, other)) ||
    ordering.order.some((after, at) => at > 0 && spans(ordering.order[at - 1], after) && joinsOn(after));
  return { entries, ordering, belongs };
}

/** A save is read together with the file before it, which alone can say which corps went where. */
function nextRequest(sequence, start) {
  let end = start + LOGS_PER_REQUEST;
  while (end < start + MOST_PER_REQUEST && sequence[end] && !sequence[end].join.is_log) end += 1;
  return sequence.slice(start, end);
}

async function judged(sequence, start, from, settings, { signal, tell }) {
  if (!sequence.slice(start).every(({ file }) => file)) {
    throw new Problem("For this the whole game must be read again, and the browser keeps no file. Open all its files.");
  }
  let [done, place] = [start, from];
  while (done < sequence.length) {
    if (sequence.length > 1) tell(`Judging file ${done + 1} of ${sequence.length}`, done / sequence.length);
    const files = nextRequest(sequence, done).map(({ file }) => file);
    const { scenario, options } = settings;
    const fields = place.bookmark ? { scenario, options, bookmark: place.bookmark } : settings;
    const reply = await post("follow", await upload(files, { ...fields, retell: true }), signal);
    place = { bookmark: reply.bookmark, ...extended(place.settled, reply) };
    done += files.length;
  }
  return place;
}

/** The game that an arrangement makes. What `earlier` has judged is not judged again, if the rest comes after it. */
export async function followGame({ entries, ordering }, earlier, settings, task) {
  const { order } = ordering;
  const sequence = order.map((index) => entries[index]);
  const done = earlier?.order.length ?? 0;
  const goesOn = earlier?.order.every((index, at) => order[at] === index) && sequence[done]?.join.is_log !== false;
  const afresh = () => judged(sequence, 0, { settled: NOTHING }, settings, task);
  const ifStale = (error) => (error.code === "stale-bookmark" ? afresh() : Promise.reject(error));
  const place = await (goesOn ? judged(sequence, done, earlier, settings, task).catch(ifStale) : afresh());
  const withNames = (item) =>
    Object.fromEntries(Object.entries(item).map(([key, value]) => [key, entries[value]?.name ?? value]));
  const report = {
    ...place.report,
    files: sequence.map(({ name }) => name),
    gaps: ordering.gaps.map(withNames),
    passed_over: ordering.passed_over.map(withNames),
  };
  const firstNew = !goesOn ? 0 : done < order.length ? done : earlier.firstNew;
  return { entries, order, settings, bookmark: place.bookmark, settled: place.settled, report, firstNew };
}

/** The game's report with its note, which tells of the files that came last. One that was left out is not judged. */
export async function reportOn(game, unread, signal) {
  const leftOut = ({ name, cause }) => ({
    rule: "file",
    code: "not-judged",
    message: `${name} cannot be read, and is left out. ${cause}`,
    spaces: [],
  });
  const { violations, warnings, files, verdict } = game.report;
  const unjudged = [...game.report.unjudged, ...unread.map(leftOut)];
  const { note } = await post("note", { violations, warnings, unjudged, files, first_file: game.firstNew }, signal);
  return { ...game.report, unjudged, note, verdict: unread.length && verdict === "legal" ? "unverified" : verdict };
}
