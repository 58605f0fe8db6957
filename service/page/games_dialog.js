// The dialogs about games: the list of those that are kept, and the question about files that do not join one.

import { byId, fill, html } from "./dom.js";
import { hint, link } from "./widgets.js";

function show(title, ...content) {
  const dialog = byId("games");
  fill(dialog, html("h2", { id: "games-title" }, title), content);
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return dialog;
}

/** `apart` is the service's sentence. Resolves to `add`, `new`, or nothing if the player cancels. */
export function askAboutApart(gameName, apart) {
  const button = (value, text) => html("button", { value }, text);
  const dialog = show(
    `Is this part of the game “${gameName}”?`,
    html("p", {}, apart),
    hint("A log may be missing, or the board may have been changed. If you add it, the report says what differs."),
    html(
      "form",
      { method: "dialog", class: "stacked" },
      button("add", "Add it to this game"),
      button("new", "Open it as another game"),
      button("", "Cancel"),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

export function showGames(page) {
  const row = (game) => {
    const onclick = () => {
      byId("games").close();
      page.reopen(game);
    };
    const forget = () => page.forget(game.id).then(() => byId("games").open && showGames(page));
    const when = game.when && new Date(game.when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return html(
      "div",
      { class: "kept", role: "group", "aria-label": game.name },
      html("button", { type: "button", onclick }, game.name, when && html("small", { class: "muted" }, when)),
      !game.isLocal && link("Forget", forget, "forget"),
    );
  };
  show(
    "Your games",
    html("div", { class: "stacked" }, page.games.map(row)),
    hint("Forgetting a game takes it out of this browser, with its settings. Your files are not touched."),
    html("form", { method: "dialog" }, html("button", {}, "Close")),
  );
}
