// Shows what the page is waiting for, and what went wrong.

import { NoAnswer } from "./api.js";
import { byId } from "./dom.js";
import { plainly } from "./words.js";

const waiting = new Map();
let failure = {};

function showWaiting() {
  const { label = "", share } = [...waiting.values()].at(-1) ?? {};
  byId("progress").hidden = !waiting.size;
  byId("progress-text").textContent = label;
  byId("progress-stop").hidden = ![...waiting.keys()].some((lane) => lane.mayBeStopped);
  if (share === undefined) byId("progress-bar").removeAttribute("value");
  else byId("progress-bar").value = share;
}

export function showError(message) {
  failure = {};
  byId("error-text").textContent = plainly(message);
  byId("error").hidden = !message;
}

/** One line of work. Starting a job abandons the one before, so a slow reply never overwrites a newer one. */
export class Lane {
  #controller = new AbortController();

  constructor({ mayBeStopped = false } = {}) {
    this.mayBeStopped = mayBeStopped;
  }

  cancel() {
    this.#controller.abort();
    waiting.delete(this);
    showWaiting();
  }

  /** The error goes away when this lane next succeeds or, if it is a lost connection, when any does. */
  showError(message, error) {
    showError(message);
    failure = { lane: this, isConnection: error instanceof NoAnswer };
  }

  /** `job(signal, tell)` may `tell(label, share)` how far it has got. Resolves to whether it was done. */
  async run(label, job, onFailure = (message, error) => this.showError(message, error)) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    const tell = (text, share) => {
      signal.throwIfAborted();
      waiting.set(this, { label: text, share });
      showWaiting();
    };
    tell(label);
    try {
      await job(signal, tell);
      if (failure.lane === this || failure.isConnection) showError("");
      return true;
    } catch (error) {
      if (!signal.aborted) onFailure(error.message, error);
      return false;
    } finally {
      if (!signal.aborted) {
        waiting.delete(this);
        showWaiting();
      }
    }
  }
}

byId("error-close").addEventListener("click", () => showError(""));
byId("progress-stop").addEventListener("click", () => {
  for (const lane of [...waiting.keys()]) if (lane.mayBeStopped) lane.cancel();
});
