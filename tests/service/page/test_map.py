"""The drawing: nothing overlaps, and every space can be brought into view."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from engine.facts.spaces import SPACES
from tests.service.page.games import START

# Every space at its largest: three counters, a trench, any siege, and no supply.
DRAW_FULLEST = """async (position) => {
    const { facts } = await import("./page/facts.js");
    const { drawSpace } = await import("./page/plates.js");
    const stack = ["(GE10)", "(CNDc)", "(BEFc)"];
    const holders = new Map([...facts.spaces.keys()].map((id) => [id, "cp"]));
    const spaces = [...facts.spaces.values()].map((space) => {
        position.units[space.id] = stack;
        position.trenches.cp[space.id] = 2;
        position.forts[space.id] = "besieged";
        return drawSpace(space, { position, holders }, stack).element;
    });
    document.querySelector("#spaces").replaceChildren(...spaces);
}"""

MEASURE = """() => {
    const box = (element) => element.getBoundingClientRect();
    const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
    const spills = (text) => {
        const [inner, outer] = [box(text), box(text.parentElement.querySelector("rect"))];
        return inner.left < outer.left - 1 || inner.right > outer.right + 1;
    };
    const onScreen = (line, share) =>
        line.getPointAtLength(share * line.getTotalLength()).matrixTransform(line.getScreenCTM());
    const plates = all("#spaces .space").map((space) => [space.dataset.space, box(space.querySelector(".detail"))]);
    const crossed = all("#lines path").flatMap((line) => {
        const [a, b] = [onScreen(line, 0), onScreen(line, 1)];
        const points = Array.from({length: 200}, (_, i) => [a.x + (b.x - a.x) * i / 200, a.y + (b.y - a.y) * i / 200]);
        return plates
            .filter(([id]) => !line.dataset.ends.split(" ").includes(id))
            .filter(([, r]) => points.some(([x, y]) => x > r.left && x < r.right && y > r.top && y < r.bottom))
            .map(([id]) => `${line.dataset.ends} under ${id}`);
    });
    const spilt = all("#spaces .name, #spaces .counter text").filter(spills).map((text) => text.textContent);
    return {plates: plates.map(([id, r]) => [id, r.toJSON()]), crossed, spilt};
}"""

REACHED_BY_ARROWS = """async () => {
    const { nextSpace } = await import("./page/keyboard.js");
    const reached = new Set(["sedan"]);
    for (const id of reached) for (const way of [[1, 0], [-1, 0], [0, 1], [0, -1]]) reached.add(nextSpace(id, way));
    return [...reached];
}"""


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def test_full_stacks_hide_no_space_and_no_line(player):
    player.page.evaluate(DRAW_FULLEST, player.ask("import", position=START)["position"])
    drawn = player.page.evaluate(MEASURE)
    assert {space for space, _ in drawn["plates"]} == set(SPACES)
    assert [(one, other) for (one, a), (other, b) in combinations(drawn["plates"], 2) if overlap(a, b)] == []
    assert drawn["crossed"] == []
    assert drawn["spilt"] == []
    assert set(player.page.evaluate(REACHED_BY_ARROWS)) == set(SPACES)


def test_dragging_pans_without_picking_and_the_wheel_zooms_on_the_pointer(player):
    mouse, before = player.page.mouse, player.space("sedan").bounding_box()
    x, y = before["x"] + 5, before["y"] + 5
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 100, y + 60, steps=2)
    mouse.up()
    assert player.space("sedan").bounding_box()["x"] == pytest.approx(before["x"] + 100, abs=2)
    expect(player("#marks > *")).to_have_count(0)

    transform = player("#world").get_attribute("transform")
    mouse.wheel(0, -150)
    expect(player("#world")).not_to_have_attribute("transform", transform)
    after = player.space("sedan").bounding_box()
    assert after["width"] > 1.2 * before["width"]
    assert after["x"] == pytest.approx(x + 95, abs=4)


def test_from_afar_stacks_are_tokens_and_a_search_goes_back_in(player):
    player.page.get_by_role("button", name="All", exact=True).click()
    expect(player('[data-space="koblenz"] .token')).to_have_text("10")
    for corner in ("cherbourg", "petrograd", "basra"):
        expect(player(f'[data-space="{corner}"] .token')).to_be_in_viewport()
    player.find("Château-Th")
    expect(player.space("chateau-thierry")).to_be_in_viewport()
    player.find("ru 1")
    expect(player("#spaces .chosen")).to_have_attribute("data-unit", "RU1")
    expect(player("#spaces .chosen")).to_be_in_viewport()
    player("#find").fill("atlantis")
    expect(player("#found")).to_have_text("No such space or unit")


def test_a_phone_shows_readable_counters_and_takes_taps_and_pinches(phone):
    player = phone
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390
    before = player.unit("verdun", "FR3").bounding_box()["width"]
    assert before >= 32
    player.unit("verdun", "FR3").tap()
    expect(player("#supply")).to_be_in_viewport()

    touch = player.page.context.new_cdp_session(player.page)
    for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", None)):
        fingers = [{"x": 195 + side * spread, "y": 300} for side in (-1, 1)] if spread else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert player.unit("verdun", "FR3").bounding_box()["width"] > 1.4 * before
