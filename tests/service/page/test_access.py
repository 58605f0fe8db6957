"""The page for everyone: what axe-core finds, the new jobs by keys alone and by touch, and the narrowest screen."""

from playwright.sync_api import expect

from tests.service.page import games
from tests.service.page.hands import grave_findings, tab_to
from tests.service.page.planning import answer, asks

TABS = ("report", "space", "threats", "log", "plan", "key")


def press_button(player, name):
    tab_to(player, player.button(name))
    player.press("Enter")
    player.settle()


def test_axe_finds_nothing_serious(player):
    found = {}

    def check(state):
        player.settle()
        found[state] = grave_findings(player)

    player.open("turn.vlog", games.log())
    player.find("Sedan")
    player.button("Odds of an attack on it").click()
    player.page.get_by_text("Combat cards of the Central Powers").click()
    for tab in TABS:
        player(f"#tab-{tab}").click()
        if tab == "log":
            player.page.get_by_text("The files, in order").click()
        check(tab)
    for opener in ("Change", "Scenario", "Games (1)"):
        player.button(opener).click()
        check(opener)
        player.press("Escape")
    player("#tab-plan").click()
    player.button("Start the plan").click()
    check("a plan")
    player.find("GE2")
    player.find("Sedan")
    player.button("Attack").click()
    check("a combat's cards")
    while asks(player) == "cards":
        answer(player, "No card")
    check("a die")
    answer(player, "6", "1")
    check(asks(player))
    player("#find").fill("no such place")
    check("a search in vain")
    assert {state: faults for state, faults in found.items() if faults} == {}


def test_the_new_jobs_are_done_by_keys_alone(player, tmp_path):
    (log := tmp_path / "turn.vlog").write_bytes(games.legal_log())
    with player.page.expect_file_chooser() as asked:
        player.press("o")
    asked.value.set_files(log)
    expect(player("#step")).to_have_text("Action 2 of 2")
    press_button(player, "Change")
    player.press("c")
    press_button(player, "Read again")
    expect(player("#in-force")).to_contain_text("Campaign")
    player.press("g", "p")
    press_button(player, "Copy")
    expect(player("#note")).to_contain_text("Copied")
    player.press("[", "[")
    expect(player("#step")).to_have_text("Start")

    player.press("n", "p")
    press_button(player, "Start the plan")
    player.press("/", *"ge1", "Enter", "ArrowRight", "Enter")
    expect(player.unit("essen", "GE1")).to_have_count(1)
    player.press("u")
    expect(player.unit("aachen", "GE1")).to_have_count(1)
    player.press("/", *"ge2", "Enter", "/", *"sedan", "Enter", "p")
    press_button(player, "Attack")
    while asks(player) == "cards":
        press_button(player, "No card")
    press_button(player, "6")
    expect(player.button("Roll")).to_be_focused()
    expect(player.button("Roll")).to_be_enabled()
    press_button(player, "1")
    expect(player("#plan")).to_contain_text("The Allies fire")
    if asks(player) == "hold":
        press_button(player, "Retreat")
    player.press("/", *"cambrai", "Enter")
    expect(player.unit("cambrai", "(FR5)").or_(player.unit("cambrai", "FRc"))).to_have_count(1)


def test_the_new_jobs_are_done_by_touch(phone):
    phone.open("turn.vlog", games.legal_log())
    phone.button("Change").tap()
    phone("#reading").get_by_label("tournament").tap()
    phone.button("Read again").tap()
    expect(phone("#in-force")).to_contain_text("tournament")
    phone("#timeline .turn").tap()
    expect(phone("#step")).to_have_text("Start")
    phone("#tab-plan").tap()
    phone.button("Start the plan").tap()
    expect(phone("#plan-bar")).to_be_visible()
    phone.find("Metz")
    phone.unit("metz", "GE4").tap()
    phone.space("koblenz").tap()
    expect(phone.unit("koblenz", "GE4")).to_be_visible()
    phone.button("Undo").tap()
    phone.unit("metz", "GE4").tap()
    phone.space("verdun").tap()
    expect(phone.button("Attack")).to_be_in_viewport()
    phone.button("Attack").tap()
    phone.settle()
    while asks(phone) == "cards":
        answer(phone, "No card")
    phone.button("4").tap()
    expect(phone("#plan")).to_contain_text("roll 4")


def test_nothing_is_wider_than_a_screen_of_320(player):
    player.resize(320, 568)
    player.open("a log with a long name, as a mail program gives it.vlog", games.log())
    too_wide = "all => all.filter(part => part.scrollWidth > part.clientWidth).map(part => part.id || part.tagName)"
    for tab in TABS:
        player(f"#tab-{tab}").click()
        player.settle()
        assert player("html, header, #views, aside, #tabs, [role=tabpanel]").evaluate_all(too_wide) == []
