import base64
import hmac
import re
import time

import pytest
from django.core.cache import cache
from django.urls import reverse

from blastradius.accounts.models import User

PASSWORD = "correct horse battery"


@pytest.fixture(autouse=True)
def person(db):
    cache.clear()
    return User.objects.create_user("sam", password=PASSWORD)


def sign_in(client, password=PASSWORD):
    return client.post(reverse("account_login"), {"login": "Sam", "password": password})


def signed_in(client):
    return client.get(reverse("accounts:profile")).status_code == 200


def authenticator_code(secret, steps_ahead=0):
    """RFC 6238, as an app computes it."""
    counter = int(time.time()) // 30 + steps_ahead
    digest = hmac.digest(base64.b32decode(secret), counter.to_bytes(8), "sha1")
    number = int.from_bytes(digest[digest[-1] & 15 :][:4]) & 0x7FFFFFFF
    return f"{number % 10**6:06}"


def test_five_wrong_passwords_pause_the_account(client):
    for _ in range(5):
        sign_in(client, "a wrong guess")
    assert "Too many" in sign_in(client).text
    assert not signed_in(client)


def test_with_an_authenticator_a_password_is_not_enough(client):
    sign_in(client)
    client.post(reverse("account_reauthenticate"), {"password": PASSWORD})
    page = client.get(reverse("mfa_activate_totp")).text
    secret = re.search(r'value="([A-Z2-7]{32})"', page)[1]
    client.post(reverse("mfa_activate_totp"), {"code": authenticator_code(secret)})
    client.post(reverse("account_logout"))

    assert sign_in(client).url == reverse("mfa_authenticate")
    client.post(reverse("mfa_authenticate"), {"code": authenticator_code(secret, 1000)})
    assert not signed_in(client)
    client.post(reverse("mfa_authenticate"), {"code": authenticator_code(secret, 1)})
    assert signed_in(client)


def test_following_the_sign_out_link_signs_no_one_out(client):
    sign_in(client)
    client.get(reverse("account_logout"))
    assert signed_in(client)


def test_a_lead_changes_their_name(client, person):
    sign_in(client)
    client.post(reverse("accounts:profile"), {"first_name": "Sam O’Neil"})
    person.refresh_from_db()
    assert person.name == "Sam O’Neil"
