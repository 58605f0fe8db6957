// Shows what the page is waiting for, and what went wrong.

import { byId } from "./dom.js";

const waiting = new Map();

function showWaiting() {
  byId("progress").hidden = !waiting.size;
  byId("progress-text").textContent = [...waiting.values()].at(-1) ?? "";
}

export function showError(message) {
  byId("error-text").textContent = message;
  byId("error").hidden = !message;
}

/** One line of work. Starting a job abandons the one before, so a slow reply never overwrites a newer one. */
export class Lane {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
    waiting.delete(this);
    showWaiting();
  }

  async run(label, job, onFailure = showError) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    waiting.set(this, label);
    showWaiting();
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) onFailure(error.message);
    } finally {
      if (!signal.aborted) {
        waiting.delete(this);
        showWaiting();
      }
    }
  }
}

byId("error-close").addEventListener("click", () => showError(""));
