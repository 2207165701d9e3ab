"""`make test-package`. Not named as a test, because it downloads every dependency."""

import asyncio
import os
import re
import subprocess
import sys

import pytest

from tests.load.clients import Table, open_tables
from tests.server import ROOT, Server
from tests.services import Service
from tests.visitor import Visitor, invitation_in

pytestmark = pytest.mark.timeout(1500)


class Installed(Service):
    """`blastradius serve` from another environment, run outside the checkout with nothing set."""

    def __init__(self, environment):
        super().__init__()
        self.program = environment / "bin" / "blastradius"
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self):
        clean = ["env", "-i", f"BLASTRADIUS_DATA_DIR={self.folder}"]
        return [*clean, self.program, "serve", "--port", str(self.port)]


async def play_to_the_end(url, prepared):
    async with Table([url], prepared) as table:
        while not table.finished:
            assert (await table.move(insist=True))["ok"]
            await asyncio.sleep(0.06)  # within the limit on commands


def wheel(folder):
    """Built by way of the source distribution, so that a file missing from either shows."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_fresh_install_serves_a_whole_game(source, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    subprocess.run(
        [tmp_path / "env" / "bin" / "pip", "install", "-q", "--no-compile", source(tmp_path)],
        env=os.environ | {"PIP_CONSTRAINT": str(ROOT / "constraints.txt")},
        cwd=tmp_path,
        check=True,
    )
    with Installed(tmp_path / "env") as server, Visitor(server.url) as lead:
        lead.sign_up(invitation_in(server.log), "ada")
        assert "T1566" in lead.get("/cards/").text
        table = lead.submit("/practise/", "/", role="responder")  # it waits for its one player
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', table.text)
        assert len(assets) > 5
        assert {lead.get(asset).status_code for asset in assets} == {200}

        (prepared,) = open_tables(Server(server.folder), 1)
        asyncio.run(play_to_the_end(server.url, prepared))
        turn = re.search(r'data-turn="([^"]+)"', lead.get(table.url).text)[1]
        ended = lead.post(
            f"{table.url}command/",
            json={"key": "end", "name": "end_game_early", "turn": turn},
            headers={"X-CSRFToken": lead.cookies["csrftoken"]},
        )
        assert ended.json()["ok"]
        report = lead.get(table.url.path.replace("/t/", "/reports/") + "draft/")
        assert report.status_code == 200
        assert lead.get("/scenarios/long-weekend/").status_code == 200
        assert lead.get("/new/?game=top-ten").status_code == 200
        assert "ERROR" not in server.log
