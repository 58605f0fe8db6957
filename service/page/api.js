// The calls to the referee's public API. Paths are relative, so the page also works under a proxy's prefix.

/** A failure whose message is fit to show. */
export class Problem extends Error {}

export async function request(path, init) {
  let response, reply;
  try {
    response = await fetch(path, init);
    reply = await response.json();
  } catch (error) {
    if (error.name === "AbortError") throw error;
    if (!response) throw new Problem("The referee does not answer. Is it still running?");
  }
  if (!response.ok || !reply) throw new Problem(reply?.detail ?? `The referee answered ${response.status}.`);
  return reply;
}

export const get = (route, signal) => request(`v1/${route}`, { signal });

export const post = (route, body, signal) =>
  request(`v1/${route}`, {
    method: "POST",
    signal,
    ...(body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
  });
