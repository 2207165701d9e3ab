"""`make test-package`. Not named as a test, because it downloads every dependency."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.server import ROOT, Server
from tests.visitor import Visitor, invitation_in

pytestmark = pytest.mark.timeout(1500)


class InstalledServer(Server):
    def __init__(self, folder):
        super().__init__(folder)
        self.folder = folder
        self.environment.pop("PYTHONPATH", None)
        del self.environment["DJANGO_SETTINGS_MODULE"], self.environment["BLASTRADIUS_SECRET_KEY"]
        self.program = [folder / "env" / "bin" / "blastradius"]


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
        [tmp_path / "env" / "bin" / "pip", "install", "--quiet", source(tmp_path)],
        env=os.environ | {"PIP_CONSTRAINT": str(ROOT / "constraints.txt")},
        cwd=tmp_path,
        check=True,
    )
    with InstalledServer(tmp_path) as server, Visitor(server.url) as lead:
        lead.sign_up(invitation_in(server.log.read_text()), "ada")
        assert "T1566" in lead.get("/cards/").text
        table = lead.submit("/practise/", "/", role="lead")
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', table.text)
        assert len(assets) > 5
        assert {lead.get(asset).status_code for asset in assets} == {200}
        play_to_the_end(lead, table.url.path)
        assert "ERROR" not in server.log.read_text()
