// On a player's own computer, offers to put the referee into VASSAL.

import { byId, fill, html } from "./dom.js";
import { askLocal } from "./local.js";

class Offer {
  #summary = html("summary");
  #body = html("div");
  #outcome = html("p", { role: "status" });
  #path = html("input", { type: "text", "aria-label": "A folder or a .vmod file", placeholder: "A folder or a .vmod file" });
  #folders = html("select", { "aria-label": "Folders", hidden: true });
  #box = html("details", {}, this.#summary, this.#body, this.#finder(), this.#outcome);
  #isBusy = false;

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
      : "VASSAL lists no Paths of Glory module. Paste the path of your .vmod file, or press Find to look for it.";
    fill(
      this.#body,
      html("p", { class: "hint" }, advice),
      modules.map((module) => this.#row(module)),
    );
  }

  /** A browser never tells the path of a file that is picked, so the program lists the folders. */
  #finder() {
    const submit = (event) => {
      event.preventDefault();
      this.#look(this.#path.value);
    };
    const open = () => this.#look(this.#folders.value);
    this.#folders.addEventListener("change", open);
    return html("form", { class: "row", onsubmit: submit }, this.#path, html("button", {}, "Find a module"), this.#folders);
  }

  #look(path) {
    return this.#ask("look", { path }, ({ folder, folders, found }) => {
      this.#path.value = folder;
      this.#folders.hidden = !folders.length;
      const options = folders.map((one) => html("option", { value: one.path }, one.name));
      fill(this.#folders, html("option", { value: folder }, "Go to a folder…"), options);
      return found ? "Found. It is listed above." : "This folder holds no Paths of Glory module.";
    });
  }

  /** Install keeps its place when it is done, so that a second click or key press cannot land on Remove. */
  #row({ path, version, installed, current }) {
    const button = (text, verb, done, disabled) => {
      const onclick = (event) => event.detail < 2 && this.#ask(verb, { module: path }, () => done);
      return html("button", { type: "button", "data-key": `${verb} ${path}`, disabled, onclick }, text);
    };
    const ready = "Done. Open the module in VASSAL, closing it first if it is open: it now has a Referee button.";
    const name = path.split(/[\\/]/).at(-1);
    return html(
      "div",
      { class: "row", role: "group", "aria-label": path },
      html("span", { class: "module" }, `${name} (version ${version}) `, html("span", { class: "hint" }, `in ${path.slice(0, -name.length)}`)),
      button(current ? "Installed" : installed ? "Update" : "Install", "install", ready, current),
      button("Remove", "remove", "The referee is taken out of that module.", !installed),
    );
  }

  async #ask(verb, form, outcomeOf) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const reply = await askLocal(`desktop/modules/${verb}`, { method: "POST", body: new URLSearchParams(form) });
      this.#draw(reply);
      fill(this.#outcome, outcomeOf(reply));
    } catch (error) {
      fill(this.#outcome, html("span", { class: "bad" }, error.message));
    } finally {
      this.#isBusy = false;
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
