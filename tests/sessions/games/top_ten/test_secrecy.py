"""Games that differ only in what someone may not know look the same to them."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from sessions.games.base import FACILITATOR, PUBLIC, Person, Undo
from sessions.games.dice import Dice
from sessions.games.top_ten import GAME
from sessions.games.top_ten import commands as c
from sessions.games.top_ten import events as e
from sessions.games.top_ten.pieces import Card, Employee
from sessions.games.top_ten.state import Phase, Secrets
from tests.sessions.games.top_ten.table import (
    ATTACK,
    OF_SIX,
    PROTECTION,
    Table,
    every_command,
    player,
)

PLAYING_HOST = Person(2, leads=True, plays=True)
WATCHER = Person(50)


def seen_by(viewer, table, *, refusals=True):
    commands = every_command(table.seats) if refusals else ()
    return (
        GAME.view(table.state, viewer),
        GAME.status(table.state),
        [GAME.narrate(table.state, event) for event in table.events if event.logged],
        [table.refusal(viewer, command) for command in commands],
    )


def redeal(state, viewer, rng):
    """Other employee cards, and perhaps no CISO, that fit all that the viewer has been shown."""
    own = state.employees.get(viewer.seat)
    knows_sides = own is Employee.CISO or (
        own is not None and own.is_bad and state.setup.secrets is Secrets.VARIANT
    )
    fixed = {viewer.seat, *(each.at for each in state.confidences if each.seat == viewer.seat)}
    employees = dict(state.employees)
    for side in (True, False) if knows_sides else (None,):
        seats = [
            s for s, card in employees.items() if s not in fixed and side in (None, card.is_bad)
        ]
        cards = rng.sample([employees[seat] for seat in seats], len(seats))
        if rng.random() < 0.5:
            cards = [Employee.PENTESTER if card is Employee.CISO else card for card in cards]
        employees |= zip(seats, cards, strict=True)
    return employees


def rearrange(mission, viewer, rng):
    """The same public mission, with other hands behind its cards."""
    watched = {viewer.seat, *(each.at for each in mission.shadows if each.seat == viewer.seat)}
    return replace(
        mission,
        pair=mission.pair if viewer.seat in mission.pair else mission.pair[:: rng.choice([1, -1])],
        pile=tuple(
            card if place < mission.turned else card.other
            for place, card in enumerate(mission.pile)
        ),
        played=tuple(
            each if watched & set(each.seats) else replace(each, action=each.action.other)
            for each in mission.played
        ),
        choices=tuple(each for each in mission.choices if each.seats == (viewer.seat,)),
    )


def twin_of(table, viewer, rng):
    state, twin = table.state, Table.__new__(Table)

    def another():
        return rng.choice(list(Card))

    votes = {
        seat: vote if seat == viewer.seat else state.candidates[0]
        for seat, vote in state.votes.items()
        if seat == viewer.seat or state.phase is Phase.ELECTION
    }
    twin.seats, twin.events = table.seats, table.events
    twin.state = replace(
        state,
        employees=redeal(state, viewer, rng),
        votes=votes,
        past=tuple(rearrange(mission, viewer, rng) for mission in state.past),
        current=state.current and rearrange(state.current, viewer, rng),
        deck=tuple(another() for _ in state.deck),
        discards=tuple(another() for _ in state.discards),
        drawn=tuple(card if viewer.seat == state.planner else another() for card in state.drawn),
        hands=tuple(
            held if held.shown or held.holder == viewer.seat else replace(held, card=another())
            for held in state.hands
        ),
    )
    return twin


@pytest.mark.parametrize("secrets", Secrets)
@pytest.mark.parametrize("players", [5, 8, 10])
def test_at_every_step_no_viewer_can_tell_a_game_from_its_twin(players, secrets):
    rng = random.Random(players)
    for seed in range(2):
        table = Table(players, seed, secrets=secrets, team_building=True)
        while not table.state.ending:
            viewer = rng.choice([PUBLIC, WATCHER, PLAYING_HOST, *map(player, table.seats)])
            twin = twin_of(table, viewer, rng)
            assert twin.state != table.state
            assert seen_by(viewer, twin) == seen_by(viewer, table)
            table.act(*table.random_move(rng))


@pytest.mark.parametrize("seed", range(6))
def test_the_same_moves_under_other_employee_cards_give_the_same_public_game(seed):
    rng = random.Random(seed)
    table, twin = (Table(5 + seed, seed, team_building=True) for _ in range(2))
    twin.arrange(employees=redeal(twin.state, PUBLIC, rng))
    assert twin.state.employees != table.state.employees
    while not table.state.ending:
        assert seen_by(PUBLIC, twin, refusals=False) == seen_by(PUBLIC, table, refusals=False)
        assert twin.dice.counter == table.dice.counter
        move = table.random_move(rng)
        table.act(*move)
        twin.act(*move)


@pytest.mark.parametrize("viewer", [PUBLIC, PLAYING_HOST, player(1)])
def test_neither_order_timing_nor_who_is_awaited_shows_who_attacked(viewer):
    films = []
    for order in permutations((3, 4, 5)):
        for attacker in order:
            table = Table.seated()
            table.plan(team=(3, 4, 5))
            film = [seen_by(viewer, table)]
            for seat in order:
                table.send(seat, c.PlayAction(ATTACK if seat == attacker else PROTECTION))
                film.append(seen_by(viewer, table))
            table.reveal()
            films.append([*film, seen_by(viewer, table)])
    assert all(film == films[0] for film in films)
    assert films[0][0] == films[0][1] == films[0][2] != films[0][3]


@pytest.mark.parametrize("secrets", Secrets)
def test_the_last_chance_shows_nobodys_side_until_it_is_over(secrets):
    table = Table.seated(secrets=secrets)
    table.place(protected=[1, 2, 3, 5, 8])
    table.round()
    before = seen_by(PLAYING_HOST, table)
    assert {table.refusal(player(seat), c.NameCiso(1)) for seat in table.seats} == {None}
    table.send(4, c.NameCiso(1))
    assert seen_by(PLAYING_HOST, table) == before
    assert before[0].stage.awaited == ()


def test_a_host_who_plays_knows_only_what_a_player_knows():
    table = Table.seated()
    assert replace(GAME.view(table.state, PLAYING_HOST), move_on=None) == table.view(2)
    stood_up = GAME.view(table.state, Person(2, leads=True))
    assert replace(stood_up, move_on=None) == GAME.view(table.state, PUBLIC)


def test_a_host_who_only_facilitates_sees_sides_but_not_who_played_what():
    views = []
    for attacker in (4, 5):
        table = Table.seated()
        table.round(team=(1, 4, 5), attackers=[attacker])
        views.append(seen_by(FACILITATOR, table))
    assert views[0] == views[1]
    assert [each.seat for each in views[0][0].overview.employees if each.employee.is_bad] == [4, 5]


def test_events_that_hold_a_secret_are_never_logged():
    secret = {
        e.EmployeesDealt,
        e.Pointed,
        e.DeckShuffled,
        e.CardsDrawn,
        e.CardsReceived,
        e.PairDealt,
        e.ActionChosen,
        e.ActionsShuffled,
    }
    assert not any(kind.logged for kind in secret)

    # With other dice and other choices, the logged events are the same.
    logs = []
    for seed, attacker in enumerate((2, 3)):
        table = Table.seated(10)
        table.dice = Dice(bytes([seed]))
        table.arrange(deck=tuple(Card)[3 + seed :])
        table.elect()
        table.send(1, c.DealCards((8, 9, 10)))
        table.plan(OF_SIX, (1, 2, 3, 4, 5, 6))
        table.send(1, c.ChoosePair((5, 6)))
        table.send(attacker, c.PlayAction(ATTACK))
        logs.append([event for event in table.events if event.logged])
    assert logs[0] == logs[1]


def test_undo_cannot_be_used_to_learn_whether_someone_has_played():
    table = Table.seated()
    table.plan()
    assert {event.undo for event in table.send(1, c.PlayAction(ATTACK))} == {Undo.MINOR}
    table.send(2, c.PlayAction(ATTACK))
    assert Undo.NEVER in {event.undo for event in table.send(3, c.PlayAction(ATTACK))}
