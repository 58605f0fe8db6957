// Finds a space by its name or an alias, a unit wherever it is, or the Reserve Box, however it is typed.

import { byId, fill, html } from "./dom.js";
import { RESERVE, facts, nameOf, unitOf } from "./facts.js";

const MOST = 12;
const BOXES = { eliminated: "eliminated", removed: "removed for good" };

const plain = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

const named = (name) => {
  const { title, nation } = unitOf(name);
  return [name, title, title.replace(/^\D*(?=\d)/, nation)];
};

function matches(text, position) {
  const wanted = plain(text);
  const spaces = [...facts.spaces.values()].map(({ id, name, aliases }) => ({
    id,
    label: name,
    names: [name, ...aliases],
  }));
  const units = [...Object.entries(position.units), [RESERVE, position.reserve]].flatMap(([id, stack]) =>
    [...new Set(stack)].map((name) => {
      return { id, index: stack.indexOf(name), label: `${name} in ${nameOf(id)}`, names: named(name) };
    }),
  );
  const boxed = Object.entries(BOXES).flatMap(([box, fate]) =>
    [...new Set(position[box])].map((name) => ({ box, label: `${name}: ${fate}`, names: named(name) })),
  );
  const inPlay = new Set([...units, ...boxed].map(({ names }) => plain(names[0])));
  const toCome = [...facts.units.keys()]
    .filter((name) => !inPlay.has(plain(name)))
    .map((name) => ({ label: `${name}: not in play`, names: named(name) }));
  const reserve = { id: RESERVE, label: nameOf(RESERVE), names: [nameOf(RESERVE), RESERVE] };
  const rank = (name) => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(wanted) ? 2 : Infinity);
  return [...spaces, reserve, ...units, ...boxed, ...toCome]
    .map((match) => ({ ...match, rank: Math.min(...match.names.map(plain).map(rank)) }))
    .filter((match) => wanted && match.rank < Infinity)
    .sort((a, b) => a.rank - b.rank || !a.id - !b.id || a.label.localeCompare(b.label))
    .slice(0, MOST);
}

export function startFinder(page) {
  const [input, list] = [byId("find"), byId("found")];
  let found = [];
  let current = 0;

  function render(open = input.value.trim() !== "") {
    const option = (match, i) =>
      html(
        "li",
        { id: `found-${i}`, role: "option", "aria-selected": String(i === current), onclick: () => go(match) },
        match.label,
      );
    const none = html("li", { class: "muted", role: "option", "aria-disabled": "true" }, "No such space or unit");
    fill(list, found.length ? found.map(option) : none);
    list.hidden = !open;
    input.setAttribute("aria-expanded", open);
    input.setAttribute("aria-activedescendant", open && found.length ? `found-${current}` : "");
  }

  function tellOffMap({ label, box }) {
    byId("announcement").textContent = label;
    if (!box) return;
    page.tabs.show("report");
    byId(`box-${box}`).scrollIntoView({ block: "center" });
  }

  function go(match) {
    input.value = "";
    found = [];
    byId("map").focus();
    if (!match) return;
    if (!match.id) return tellOffMap(match);
    if (match.id !== RESERVE) page.map.centre(match.id);
    if (match.index === undefined) page.selection.pick(match.id);
    else page.selection.select(match.id, [match.index]);
  }

  input.addEventListener("input", () => {
    [found, current] = [page.board ? matches(input.value, page.board.position) : [], 0];
    render();
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") go();
    else if (event.key === "Enter" && found.length) go(found[current]);
    else if (step && found.length) current = (current + step + found.length) % found.length;
    else return;
    event.preventDefault();
    event.stopPropagation();
    render();
  });
  input.addEventListener("blur", () => render(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the list would close before the click
}
