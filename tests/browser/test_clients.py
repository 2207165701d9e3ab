from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, check_screen, wait_until_live

REGISTER = """Contoso – controls in place

Control;Name;Status
AC–2;Accounts;Implemented
ac 6;Least privilege;In place
SI-4(2);Monitoring;Mostly
IR-4;Incident handling;Implemented
CP-9;Backups;Planned
Firewall;Perimeter;Implemented
"""


def check_both_sizes(page, name):
    check_screen(page, name)
    page.set_viewport_size(PHONE["viewport"])
    check_screen(page, f"{name}-phone")
    page.set_viewport_size(LAPTOP["viewport"])


def test_a_lead_imports_a_clients_controls_and_sends_an_invitation(people):
    lead = people.lead(timezone_id="Europe/Paris")
    lead.goto("/clients/")
    lead.get_by_label("Name").fill("Contoso")
    check_both_sizes(lead, "clients")
    lead.get_by_role("button", name="Add client").click()
    lead.get_by_role("link", name="Import controls").click()
    file = {"name": "register.csv", "mimeType": "text/csv", "buffer": REGISTER.encode("cp1252")}
    lead.get_by_label("A file").set_input_files(file)
    check_both_sizes(lead, "client-import")
    lead.get_by_role("button", name="Preview").click()

    expect(lead.locator(".stat strong")).to_have_text(["2", "1", "1", "1"])
    expect(lead.get_by_role("row", name="Firewall")).to_contain_text("9")
    lead.get_by_role("radio", name="Held", exact=True).check()
    expect(lead.locator(".stat strong")).to_have_text(["3", "1", "1", "1"])
    check_both_sizes(lead, "client-preview")
    lead.get_by_role("button", name="Keep these controls").click()
    expect(lead.get_by_role("link", name="System Monitoring")).to_be_visible()
    check_both_sizes(lead, "client")

    lead.get_by_role("main").get_by_role("link", name="New session").click()
    lead.get_by_label("Objectives").fill("Test the call tree\nAgree who speaks to the press")
    lead.get_by_label("Starts at").fill("2027-07-01T14:00")
    lead.get_by_role("button", name="Create the session").click()
    wait_until_live(lead)
    lead.goto(f"/clients/exercise/{lead.url.split('/')[-2]}/")
    check_both_sizes(lead, "frame")

    guest = people.visitor(timezone_id="Europe/London")
    guest.goto(lead.get_by_label("Invitation to send ahead").input_value())
    expect(guest.get_by_role("main")).to_contain_text("Contoso")
    expect(guest.locator("time")).to_contain_text("13:00")
    check_both_sizes(guest, "invitation")
    with guest.expect_download() as download:
        guest.get_by_role("link", name="Add to my calendar").click()
    assert "DTSTART:20270701T120000Z" in download.value.path().read_text()
    guest.get_by_role("link", name="Join the table").click()
    expect(guest.get_by_label("Your name")).to_be_visible()
