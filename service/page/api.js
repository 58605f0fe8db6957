// The calls to the referee's public API. Paths are relative, so the page also works under a proxy's prefix.

const BUSY = 429;
const MOST_TRIES = 6;

/** A failure whose message is fit to show. The API's own have its `code`. */
export class Problem extends Error {}

export class NoAnswer extends Problem {}

export async function request(path, init, tries = 1) {
  let response, reply;
  try {
    response = await fetch(path, init);
    reply = await response.json();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    if (!response) throw new NoAnswer("The referee does not answer. Is it still running?");
  }
  if (response.status === BUSY && tries < MOST_TRIES) {
    await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get("Retry-After")) || 1)));
    return request(path, init, tries + 1);
  }
  if (response.ok && reply) return reply;
  const problem = new Problem(reply?.detail ?? `The referee answered ${response.status}.`);
  throw Object.assign(problem, { code: reply?.code });
}

const asJson = (body) => ({
  method: "POST",
  body: JSON.stringify(body),
  headers: { "Content-Type": "application/json" },
});

export const get = (route, signal) => request(`v1/${route}`, { signal });

export const post = (route, body, signal) =>
  request(`v1/${route}`, { signal, ...(body instanceof FormData ? { method: "POST", body } : asJson(body)) });
