"""The record file: a session's finished games, with all that replaying them needs."""

import json
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, Field, NonNegativeInt, ValidationError

from sessions.games.history import Stamp

FORMAT = 1
KIND = "blastradius-record"

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Result = Literal["won", "lost", "abandoned"]  # as the defenders see it


class Unreadable(Exception):
    """The file is no record that this release can read. The message says why."""


class EventRecord(BaseModel):
    sequence: int
    move: int
    round: int
    actor: int | None
    proxy: int | None
    at: AwareDatetime
    draws: NonNegativeInt
    kind: str
    data: dict[str, Any]
    hash: str
    reason: str = ""  # outside the hash

    @property
    def stamp(self) -> Stamp:
        return Stamp(
            self.sequence, self.move, self.round, self.actor, self.proxy, self.at, self.draws
        )


class GameRecord(BaseModel):
    number: int
    kind: str
    rehearsal: bool
    deck: str
    result: Result
    seed: Annotated[str, Field(pattern="^([0-9a-f]{2})+$")]
    seed_hash: Digest
    deal_draws: NonNegativeInt
    first_hash: Digest
    last_hash: Digest
    setup: dict[str, Any]
    events: list[dict[str, Any]]  # read one by one, so that the first bad one can be named


class Record(BaseModel):
    format: int = FORMAT
    kind: str = KIND
    session: dict[str, Any]
    games: list[GameRecord]
    people: dict[str, Any] | None = None  # outside the hashes, so that it can be erased
    debrief: dict[str, Any] | None = None


def write_record(record: Record) -> bytes:
    return json.dumps(record.model_dump(mode="json"), ensure_ascii=False, indent=1).encode()


def read_record(content: bytes) -> Record:
    if not content.strip():
        raise Unreadable("it is empty")
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"it is not JSON, or it is cut off ({where})") from None
    except (ValueError, RecursionError):
        raise Unreadable("it is not JSON text in UTF-8 or UTF-16") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise Unreadable("it is not a record; download one from a session's report page")
    if data.get("format") != FORMAT:
        found = ascii(data.get("format"))[:20]
        raise Unreadable(f"it is in format {found}, and this release reads format {FORMAT}")
    try:
        record = Record.model_validate(data)
    except ValidationError as error:
        raise Unreadable(first_fault(error)) from None
    if not record.games:
        raise Unreadable("it holds no finished game")
    return record


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
