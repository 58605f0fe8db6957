// The panel's tabs.

import { byId } from "./dom.js";

export class Tabs {
  #tabs = [...byId("tabs").children];

  constructor(onShow) {
    this.onShow = onShow;
    this.#tabs.forEach((tab, i) => {
      tab.addEventListener("click", () => this.show(tab.getAttribute("aria-controls")));
      tab.addEventListener("keydown", ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && this.#tabs.at((i + step) % this.#tabs.length);
        next?.click();
        next?.focus();
      });
    });
  }

  show(name) {
    const hadFocus = this.current !== name && byId(this.current)?.contains(document.activeElement);
    this.current = name;
    for (const tab of this.#tabs) {
      const panel = byId(tab.getAttribute("aria-controls"));
      panel.hidden = panel.id !== name;
      tab.setAttribute("aria-selected", !panel.hidden);
      tab.tabIndex = panel.hidden ? -1 : 0;
    }
    if (hadFocus) byId(name).focus();
    this.onShow(name);
  }
}
