"""Writes a session's record. A game is in it only once it is over and its seed may be shown."""

import json
from typing import Any

from sessions.debrief.models import Feedback
from sessions.models import Game, GameEvent, Session
from sessions.reports.compose.people import People
from sessions.reports.compose.sources import finished_games
from sessions.reports.models import Report
from sessions.reports.records.format import GameRecord, Record, Result


def record_of(session: Session) -> Record:
    people = People(session, Report.of(session).roles_for_names)
    return Record(
        session={
            "id": session.pk,
            "title": people.disguise(session.title),
            "rehearsal": session.rehearsal,
            "created_at": session.created_at,
        },
        games=[_game(game, people) for game in finished_games(session)],
        people=_people(session, people),
        debrief=_debrief(session, people),
    )


def result_of(game: Game) -> Result:
    return "abandoned" if game.abandoned else "won" if game.defenders_won else "lost"


def _game(game: Game, people: People) -> GameRecord:
    events = list(game.events.all())
    return GameRecord(
        number=game.number,
        kind=game.kind,
        rehearsal=game.rehearsal,
        deck=game.build.title if game.build else "",
        result=result_of(game),
        seed=game.seed,
        seed_hash=game.seed_hash,
        deal_draws=game.deal_draws,
        first_hash=game.first_hash,
        last_hash=events[-1].hash,
        setup=json.loads(game.setup_json),
        events=[_event(event, people) for event in events],
    )


def _event(event: GameEvent, people: People) -> dict[str, Any]:
    hashed = ("sequence", "move", "round", "actor", "proxy", "at", "draws", "kind")
    return {name: getattr(event, name) for name in hashed} | {
        "data": json.loads(event.data_json),
        "hash": event.hash,
        "reason": people.disguise(event.reason),
    }


def _rows(rows: Any, people: People, *fields: str, typed: tuple[str, ...]) -> list[dict[str, Any]]:
    return [
        row | {field: people.disguise(row[field]) for field in typed}
        for row in rows.values(*fields, *typed)
    ]


def _people(session: Session, people: People) -> dict[str, Any]:
    written = ("author", "game__number", "round", "at")
    return {
        "seats": [
            {
                "id": seat.pk,
                "name": people.names[seat.pk],
                "job_role": seat.job_role,
                "organisation": seat.organisation,
                "kind": seat.kind,
                "attendance": list(seat.attendance.values("role", "arrived_at", "last_seen_at")),
            }
            for seat in people.attendees
        ],
        "chat": _with_game(_rows(session.messages, people, *written, typed=("text",))),
        "decisions": _with_game(
            _rows(
                session.decisions, people, *written, "question", typed=("text", "decided_by", "why")
            )
        ),
    }


def _debrief(session: Session, people: People) -> dict[str, Any]:
    finding = ("id", "kind", "principle", "game__number", "round")
    action = ("finding", "due", "priority", "status")
    # Sorted by what they say, since the order of arrival would tell who said it.
    feedback = session.feedback.order_by(*Feedback.SCORES, "keep", "change")
    return {
        "caf": _rows(session.agreed_ratings, people, "principle", "rating", typed=("note",)),
        "findings": _with_game(_rows(session.findings, people, *finding, typed=("text",))),
        "actions": _rows(session.actions, people, *action, typed=("text", "owner")),
        "feedback": _rows(feedback, people, *Feedback.SCORES, typed=("keep", "change")),
    }


def _with_game(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [{"game": row.pop("game__number"), **row} for row in rows]
