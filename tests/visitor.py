"""Someone at a real server, without a browser: cookies, redirects and forms, but no script."""

import re

import httpx

PASSWORD = "correct horse battery"


class Visitor(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(
            base_url=url, follow_redirects=True, trust_env=False, timeout=120, **options
        )
        self.origin = url

    def submit(self, path, page=None, **fields):
        """Opens the page that has the form, then posts to `path` as a browser would."""
        self.get(page or path)
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        return self.post(path, data=fields, headers={"Origin": self.origin})

    def sign_up(self, link, username, **fields):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        return self.submit(link, first_name=username, username=username, **passwords, **fields)

    @property
    def signed_in(self):
        return self.get("/accounts/profile/").url.path == "/accounts/profile/"


def invitation_in(text):
    return re.findall(r"https?://[^\s\"]+/accounts/invitation/[\w-]+/", text)[-1]
