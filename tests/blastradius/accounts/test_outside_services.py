"""A real server, with a local OpenID Connect provider and a local mail server."""

import email
import email.policy
import queue
import re
from types import SimpleNamespace

import httpx
import pytest
from aiosmtpd.controller import Controller
from oidc_provider_mock import run_server_in_thread

from tests.server import Server
from tests.services import free_port
from tests.visitor import Visitor, invitation_in

NEW_PASSWORD = "another long password"


class Inbox(queue.SimpleQueue):
    refusing = False

    async def handle_DATA(self, server, session, envelope):
        if self.refusing:
            return "451 Try later"
        self.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def text_for(self, address):
        while (message := self.get(timeout=30))["To"] != address:
            pass
        assert message["From"] == "exercises@example.org"
        return message.get_content()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    inbox = Inbox()
    mail = Controller(inbox, "127.0.0.1", free_port(), ready_timeout=60)
    mail.start()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")  # the provider speaks plain HTTP
        with run_server_in_thread() as provider:
            issuer = f"http://localhost:{provider.server_port}"
            server = Server(
                tmp_path_factory.mktemp("site"),
                BLASTRADIUS_EMAIL_URL=f"smtp://127.0.0.1:{mail.port}",
                BLASTRADIUS_EMAIL_FROM="exercises@example.org",
                BLASTRADIUS_OIDC_ISSUER=issuer,
                BLASTRADIUS_OIDC_CLIENT_ID="blastradius",
                BLASTRADIUS_OIDC_CLIENT_SECRET="the-clients-secret",
                BLASTRADIUS_OIDC_NAME="Staff login",
                BLASTRADIUS_LOG_LEVEL="debug",
            )
            with server, Visitor(server.url) as admin:
                link = invitation_in(server.log.read_text())
                admin.sign_up(link, "ada", email="ada@example.org")
                yield SimpleNamespace(server=server, admin=admin, inbox=inbox, issuer=issuer)
    mail.stop()


@pytest.fixture
def visitor(site):
    with Visitor(site.server.url) as visitor:
        yield visitor


def invite(site, **fields):
    return site.admin.submit("/accounts/people/", label="Someone", **fields)


def through_the_provider(site, visitor, page, person, **claims):
    claims = {"name": person.title(), "email": f"{person}@example.org", **claims}
    httpx.put(f"{site.issuer}/users/{person}", json=claims, trust_env=False).raise_for_status()
    form = visitor.get(page)
    assert "Continue with Staff login" in form.text
    assert site.issuer in form.headers["Content-Security-Policy"].partition("form-action")[2]
    action = re.search(r'action="(/accounts/oidc/[^"]+)"', form.text)[1].replace("&amp;", "&")
    consent = visitor.submit(action, page)
    assert consent.url.params["code_challenge_method"] == "S256"
    back = visitor.post(consent.url, data={"sub": person})
    assert back.url.port == site.server.port, back.text
    return back


def test_an_invited_person_signs_up_and_returns_through_the_provider(site, visitor):
    link = invitation_in(invite(site).text)
    assert through_the_provider(site, visitor, link, "grace").url.path == "/"
    assert 'value="Grace"' in visitor.get("/accounts/profile/").text
    assert visitor.get("/accounts/people/").status_code == 403
    assert visitor.get(link).status_code == 410

    visitor.cookies.clear()
    through_the_provider(site, visitor, "/accounts/login/", "grace")
    assert visitor.signed_in


def test_the_providers_word_alone_makes_no_one_a_lead(site, visitor):
    assert "by invitation" in through_the_provider(site, visitor, "/accounts/login/", "eve").text
    assert not visitor.signed_in


def test_the_same_email_address_does_not_open_someone_elses_account(site, visitor):
    claims = {"email": "ada@example.org", "email_verified": True}
    through_the_provider(site, visitor, "/accounts/login/", "namesake", **claims)
    assert not visitor.signed_in


def test_an_invitation_and_a_forgotten_password_go_by_mail(site, visitor):
    address = "sam@example.org"
    invite(site, email=address)
    visitor.sign_up(invitation_in(site.inbox.text_for(address)), "sam", email=address)
    assert "/accounts/confirm-email/" in site.inbox.text_for(address)

    visitor.cookies.clear()
    visitor.submit("/accounts/password/reset/", email=address)
    link = re.search(r"http\S+/reset/key/\S+", site.inbox.text_for(address))[0]
    visitor.submit(visitor.get(link).url.path, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    visitor.submit("/accounts/login/", login=address, password=NEW_PASSWORD)
    assert visitor.signed_in
    assert link.split("/")[-2] not in site.server.log.read_text()


def test_when_mail_fails_the_admin_is_told_and_still_gets_the_link(site, visitor, monkeypatch):
    monkeypatch.setattr(site.inbox, "refusing", True)
    page = invite(site, email="kim@example.org").text
    assert "did not take the message" in page
    assert visitor.get(invitation_in(page)).status_code == 200
