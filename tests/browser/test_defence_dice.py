import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, check_screen, settle, start_game

ENDING = ".dice-ending"
MOVES = ".dice-prompt button:enabled"


def next_thrower(pages):
    """The page that has the dice, or None once the game is over."""
    for _ in range(600):
        for page in pages:
            if page.locator(MOVES).count():
                return page
        if all(page.locator(ENDING).count() for page in pages):
            return None
        pages[0].wait_for_timeout(50)
    raise AssertionError("nobody has the dice")


def press(page, selector):
    page.locator(selector).first.press("Enter")
    settle(page)


def play_to_the_end(*pages):
    """Everyone stands on their first throw, by keyboard."""
    while page := next_thrower(pages):
        can_stand = page.locator("[data-command=stand]").count()
        press(page, "[data-command=stand]" if can_stand else "#throw")


def faces(page, side):
    return page.locator(f".tray.{side} .slot-name").all_inner_texts()


def fits_without_scrolling(page):
    return page.locator(".stage").evaluate("stage => stage.scrollHeight <= stage.clientHeight")


@pytest.mark.parametrize("mode", ["combat", "combinations", "matcher"])
def test_two_people_play_a_whole_game(people, mode):
    lead = people.host(f"game=defence-dice&mode={mode}&opener=attackers&target=2")
    phone = people.join(lead, "Priya", **PHONE)
    presenter = people.presenter(lead)
    start_game(lead)
    expect(lead.locator(".dice-awaited")).to_have_text("Waiting for Priya.")

    phone.get_by_role("button", name="Throw the dice").tap()
    for die in (0, 3):
        phone.locator(f"#attackers-die-{die}").tap()
    expect(lead.locator(".tray.attackers .kept")).to_have_count(2)
    before = faces(lead, "attackers")
    check_screen(phone, f"dice-{mode}-phone-keeping")
    phone.get_by_role("button", name="Throw 3 dice again").tap()
    expect(presenter.locator(".tray.attackers")).to_contain_text("Throw 2 of 3")
    after = faces(presenter, "attackers")
    assert (after[0], after[3]) == (before[0], before[3])
    assert presenter.locator(MOVES).count() == 0

    press(phone, "[data-command=stand]")
    press(lead, "#throw")
    expect(lead.locator(".tray.defenders")).to_contain_text("Throw 1 of 2")
    press(lead, "#defenders-die-1")
    expect(lead.locator("#defenders-die-1")).to_have_attribute("aria-pressed", "true")
    expect(lead.locator("#defenders-die-1")).to_be_focused()
    check_screen(lead, f"dice-{mode}-answering")
    press(lead, "#throw")
    for page, name in ((lead, "lead"), (phone, "phone"), (presenter, "presenter")):
        expect(page.locator("#dice-headline")).to_contain_text("Round 1")
        expect(page.locator(".clashes li")).to_have_count(5 if mode == "matcher" else 1)
        expect(page.locator(".clashes li").first).to_contain_text(" met ")
        check_screen(page, f"dice-{mode}-{name}-result")
    assert fits_without_scrolling(lead)
    assert fits_without_scrolling(presenter)

    play_to_the_end(lead, phone)
    expect(presenter.locator(ENDING)).to_contain_text("2–")
    assert fits_without_scrolling(lead)


def test_a_lone_player_gets_the_computer_as_an_opponent(people):
    lead = people.host("game=defence-dice&target=2", color_scheme="light")
    lead.get_by_role("button", name="Start with computer players").click()
    expect(lead.locator(".tray.attackers")).to_contain_text("Computer")
    play_to_the_end(lead)
    expect(lead.locator(ENDING)).to_contain_text("win Combat, 2–")
    check_screen(lead, "dice-light-ending")


def test_the_lead_moves_a_player_and_shortens_the_game(people):
    lead = people.host("game=defence-dice")
    people.join(lead, "Priya")
    people.join(lead, "Sam")
    start_game(lead)
    expect(lead.locator(".tray.defenders")).to_contain_text("Sam")
    check_screen(lead, "dice-start")
    lead.get_by_text("Change the teams or the winning score").click()
    lead.get_by_label("Move", exact=True).select_option(label="Sam")
    lead.get_by_role("button", name="Change side").click()
    expect(lead.locator(".tray.attackers")).to_contain_text("Sam")
    lead.get_by_label("First to").select_option("3")
    lead.get_by_role("button", name="Change score").click()
    expect(lead.locator(".dice-score")).to_contain_text("first to 3")
    check_screen(lead, "dice-options")


def test_the_rules_credit_the_origin_and_explain_a_counter(people):
    page = people.visitor(**PHONE)
    page.goto("/rules/defence-dice/")
    expect(page.locator("main")).to_contain_text("Steven Furnell, Lucija Šmid")
    page.get_by_role("button", name="clean copy").tap()
    expect(page.get_by_role("tooltip")).to_contain_text("come back from a clean copy")
    check_screen(page, "dice-rules")
