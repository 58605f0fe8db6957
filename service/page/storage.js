// Keeps what is open over a reload. It keeps the referee's reports and never a file, which holds passwords and hands.

const [DATABASE, STORE, KEY] = ["pog-referee", "page", "sources-1"];

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });

async function inStore(mode, act) {
  const opening = indexedDB.open(DATABASE);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  const database = await finished(opening);
  try {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", () => reject(transaction.error));
    });
    return request.result;
  } finally {
    database.close();
  }
}

/** A JSON file may show a hand, of which its report may then speak anywhere. */
const showsAHand = ({ position }) => Object.values(position.cards).some(({ hand, hands }) => hand || hands);

function fitToKeep(source) {
  if (!source?.isKept || showsAHand(source.report)) return null;
  const { name, settings, report, game } = source;
  const entries = game?.entries.map((entry) => ({ ...entry, file: null }));
  return { name, settings, report, isKept: true, game: game && { ...game, entries } };
}

/** Resolves to false if the browser will not keep them, as when its storage is off or full. */
export const keep = (sources) =>
  inStore("readwrite", (store) => store.put(sources.map(fitToKeep), KEY)).then(
    () => true,
    () => false,
  );

/** The sources that were last kept. */
export const kept = () =>
  inStore("readonly", (store) => store.get(KEY)).then(
    (sources) => sources ?? [],
    () => [],
  );
