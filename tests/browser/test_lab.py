from playwright.sync_api import expect

from tests.browser.people import PHONE, check_screen

# A whole study takes minutes, so the server's database is given a small one.
KEEP_A_SMALL_STUDY = """
from cards.models import Build
from sessions.lab.models import Study
from sessions.lab.study import study
build = Build.objects.active()
Study.objects.keep(build, study(build.deck, lambda done, total: None, games=3))
"""


def test_a_lead_measures_the_deck_and_hosts_a_game_with_the_house_rule(people, server):
    lead = people.lead()
    lead.goto("/lab/")
    check_screen(lead, "lab-start")
    lead.get_by_role("button", name="Measure this deck").click()
    expect(lead.locator("main")).to_contain_text("Measuring this deck")
    check_screen(lead, "lab-progress")
    lead.get_by_role("button", name="Cancel").click()

    server.run(KEEP_A_SMALL_STUDY)
    lead.goto("/lab/")
    expect(lead.locator(".chart")).to_have_count(7)
    lead.get_by_text("As a table").first.click()
    expect(lead.get_by_role("rowheader", name="22", exact=True)).to_be_visible()
    check_screen(lead, "lab")
    lead.set_viewport_size(PHONE["viewport"])
    check_screen(lead, "lab-phone")

    lead.get_by_role("link", name="Host a game with this rule").click()
    expect(lead.locator("[name=house_rule]")).to_be_checked()
