"""What one browser should be showing, and the frames that bring it up to date."""

import hashlib
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sessions.live.regions import Drawn
from sessions.live.scene import Scene
from sessions.live.speech import speaking
from sessions.live.table import Caller, Table


@dataclass(frozen=True, slots=True)
class Viewer:
    caller: Caller
    presenter: bool
    language: str
    origin: str  # where its join links point


@dataclass(frozen=True, slots=True)
class Picture:
    regions: dict[str, Drawn]
    turn: str
    revision: str  # a digest of the above, so a change that this viewer cannot see leaves it be

    def frame(self, shown: "Picture | None" = None) -> dict[str, Any]:
        """The regions that differ from those shown, or all of them. A region that went is ""."""
        before = shown.regions if shown else {}
        regions = {name: "" for name in before if name not in self.regions}
        for name, drawn in self.regions.items():
            if before.get(name) != drawn:
                regions[name] = drawn.html
        return {
            **self.heartbeat(),
            "type": "frame",
            "follows": shown.revision if shown else None,
            "turn": self.turn,
            "regions": regions,
        }

    def heartbeat(self) -> dict[str, Any]:
        return {"type": "heartbeat", "revision": self.revision, "now": int(time.time() * 1000)}


def paint(table: Table, viewers: Iterable[Viewer]) -> dict[Viewer, Picture]:
    """Leaves out any viewer who has no seat."""
    scene, names, turn, pictures = Scene(table), table.names, table.play.turn, {}
    with table.easel.lock:
        for viewer in viewers:
            if seat := table.seat_of(viewer.caller):
                regions = scene.regions(seat, viewer.origin, presenter=viewer.presenter)
                with speaking(viewer.language):
                    drawn = table.easel.draw(regions, names, table.session.version)
                pictures[viewer] = _picture(drawn, turn if seat.is_seated else "")
    return pictures


def _picture(regions: dict[str, Drawn], turn: str) -> Picture:
    seen = b"".join(drawn.digest for drawn in regions.values()) + turn.encode()
    return Picture(regions, turn, hashlib.blake2b(seen, digest_size=8).hexdigest())
