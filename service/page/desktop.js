// On a player's own computer: shows the files that were dropped on the program, and offers the VASSAL extension.

import { Problem, asJson, request } from "./api.js";
import { byId, fill, html } from "./dom.js";

const POLL_MS = 300;

/** The key comes in the address. It is kept for this tab, and taken out so that no bookmark or copied link has it. */
function takeKey() {
  const address = new URL(location.href);
  if (address.searchParams.has("key")) {
    sessionStorage.setItem("key", address.searchParams.get("key"));
    address.searchParams.delete("key");
    history.replaceState(history.state, "", address);
  }
  return sessionStorage.getItem("key");
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The service reads the files, afresh if there are `changed` settings, and the page waits for its report. */
function showDropped(page, ask, name, changed) {
  return page.load(name, async ({ signal, tell }) => {
    if (changed) await ask("files", { ...asJson(changed), signal });
    for (;;) {
      const { report, settings, error, doing, done, total } = await ask("files", { signal });
      if (error) throw new Problem(error);
      if (report) return { name, report, settings, reread: (again) => showDropped(page, ask, name, again) };
      if (total > 1) tell(`${doing}: ${done} of ${total} files`, done / total);
      await pause(POLL_MS);
    }
  });
}

class Offer {
  #ask;
  #summary = html("summary");
  #body = html("div");
  #outcome = html("p", { role: "status" });
  #box = html("details", {}, this.#summary, this.#body, this.#outcome);

  constructor(ask) {
    this.#ask = ask;
  }

  /** Unless `folded`, it starts open until some module has the referee, and whenever one needs an update. */
  async show({ folded }) {
    const offer = await this.#ask("modules");
    const having = offer.modules.filter(({ installed }) => installed);
    this.#box.open = !folded && (!having.length || having.some(({ current }) => !current));
    this.#draw(offer);
    fill(byId("desktop"), this.#box);
  }

  #draw({ modules, program }) {
    const isIn = modules.some(({ current }) => current);
    this.#summary.textContent = isIn ? "The referee is in VASSAL" : "Put the referee into VASSAL";
    const keepIt = program ? ` VASSAL starts ${program} by itself, so leave that file where it is.` : "";
    const advice = modules.length
      ? `Inside VASSAL it flags a slip as you make it.${keepIt}`
      : "VASSAL lists no Paths of Glory module. Open yours in VASSAL once, close VASSAL and load this page again; or " +
        (program ? "drop the .vmod file on the program." : "run pog vassal install with the .vmod file.");
    fill(
      this.#body,
      html("p", { class: "hint" }, advice),
      modules.map((module) => this.#row(module)),
    );
  }

  #row({ path, version, installed, current }) {
    const button = (text, verb, done) =>
      html("button", { type: "button", "data-key": path, onclick: () => this.#do(verb, path, done) }, text);
    const ready = "Done. Open the module in VASSAL, closing it first if it is open: it now has a Referee button.";
    return html(
      "div",
      { class: "row", role: "group", "aria-label": path },
      html("span", { title: path }, `${path.split(/[\\/]/).at(-1)} (version ${version})`),
      !current && button(installed ? "Update" : "Install", "install", ready),
      installed && button("Remove", "remove", "The referee is taken out of that module."),
    );
  }

  async #do(verb, module, done) {
    try {
      this.#draw(await this.#ask(`modules/${verb}`, { method: "POST", body: new URLSearchParams({ module }) }));
      fill(this.#outcome, done);
    } catch (error) {
      fill(this.#outcome, html("span", { class: "bad" }, error.message));
    }
  }
}

/** A tab that was opened in some other way has no key, and is the plain page. */
export async function startDesktop(page) {
  const key = takeKey();
  if (!key) return;
  const ask = (route, init) => request(`desktop/${route}`, { ...init, headers: { ...init?.headers, "Pog-Key": key } });
  try {
    const { name } = await ask("files", { method: "POST" });
    if (name) showDropped(page, ask, name);
    await new Offer(ask).show({ folded: Boolean(name) });
  } catch (error) {
    fill(byId("desktop"), html("p", { class: "bad" }, error.message));
  }
  byId("desktop").hidden = false;
}
