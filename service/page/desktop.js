// On a player's own computer, offers to put the referee into VASSAL.

import { byId, fill, html } from "./dom.js";
import { askLocal } from "./local.js";

class Offer {
  #summary = html("summary");
  #body = html("div");
  #outcome = html("p", { role: "status" });
  #box = html("details", {}, this.#summary, this.#body, this.#outcome);

  /** Unless `folded`, it starts open until some module has the referee, and whenever one needs an update. */
  async show({ folded }) {
    const offer = await askLocal("desktop/modules");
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
      this.#draw(await askLocal(`desktop/modules/${verb}`, { method: "POST", body: new URLSearchParams({ module }) }));
      fill(this.#outcome, done);
    } catch (error) {
      fill(this.#outcome, html("span", { class: "bad" }, error.message));
    }
  }
}

export async function startDesktop(page) {
  try {
    await new Offer().show({ folded: Boolean(page.local) });
  } catch (error) {
    fill(byId("desktop"), html("p", { class: "bad" }, error.message));
  }
  byId("desktop").hidden = false;
}
