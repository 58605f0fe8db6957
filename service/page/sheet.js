// On a phone the panel lies under the map, and one button gives it most of the screen.

import { byId, html } from "./dom.js";

export function panelToggle() {
  const onclick = () => {
    const isTall = document.body.classList.toggle("tall-panel");
    byId("panel-size").textContent = isTall ? "More map" : "More panel";
  };
  return html("button", { id: "panel-size", type: "button", onclick }, "More panel");
}
