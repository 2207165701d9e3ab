import pytest
from asgiref.sync import async_to_sync

from blastradius.origins import same_origin_only


def admitted(host, origin, **more):
    reached = []

    async def table(scope, receive, send):
        reached.append(scope)

    async def nothing(message=None):
        pass

    headers = {"host": host, "origin": origin, **more}
    scope = {"headers": [(k.encode(), v.encode()) for k, v in headers.items() if v is not None]}
    async_to_sync(same_origin_only(table))(scope, nothing, nothing)
    return bool(reached)


def test_a_page_of_this_site_may_open_a_socket():
    assert admitted("localhost:8000", "http://localhost:8000")


@pytest.mark.parametrize(
    "origin",
    ["http://localhost:3000", "https://localhost:8000", "http://other.example", "null", None],
)
def test_another_port_scheme_or_host_may_not(origin):
    assert not admitted("localhost:8000", origin)


def test_a_name_that_only_points_here_may_not():
    assert not admitted("other.example:8000", "http://other.example:8000")


def test_a_proxys_word_on_tls_counts_only_when_it_is_trusted(settings):
    forwarded = {"x-forwarded-proto": "https"}
    assert not admitted("localhost", "https://localhost", **forwarded)
    settings.TRUSTED_PROXIES = 1
    assert admitted("localhost", "https://localhost", **forwarded)


def test_the_public_address_is_admitted_through_a_tunnel_that_rewrites_the_host(settings):
    settings.PUBLIC_URL = "https://play.example.org"
    assert admitted("localhost:8000", "https://play.example.org")
