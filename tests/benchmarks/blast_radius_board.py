"""CPU time that a move costs in rules, views and templates, for a Lead and six Responders.

Run: python -m tests.benchmarks.blast_radius_board
"""

import os
import random
import statistics
import time
from collections import defaultdict

import django

GAMES = 5


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from cards.content.starter import starter_deck
    from cards.content.stories import complications
    from sessions.games.base import Begin, Person
    from sessions.games.blast_radius import GAME
    from sessions.games.blast_radius.dealing import Plan, deal
    from sessions.games.dice import Dice
    from sessions.live.regions import Easel, board_regions

    lead, players = Person(0, leads=True), [Person(seat, plays=True) for seat in range(1, 7)]
    seats = [lead, *players]
    names = {person.seat: f"Seat {person.seat}" for person in seats}
    costs = defaultdict(list)
    for number in range(GAMES + 1):
        dice, rng, easel = Dice(bytes([number])), random.Random(number), Easel()
        state = GAME.initial(deal(starter_deck(), Plan(complications=complications()), dice))
        actor, command, version = lead, Begin(tuple(person.seat for person in players)), 0
        while True:
            version += 1
            start = time.process_time()
            for event in GAME.decide(state, actor, command, dice):
                state = GAME.evolve(state, event)
            regions = [list(board_regions(GAME, state, person)) for person in seats]
            viewed = time.process_time()
            for board in regions:
                easel.draw(board, names, version)
            if number:  # the first game warms the caches
                cost = viewed - start, time.process_time() - viewed
                costs[type(command).__name__].append(cost)
                costs["Every move"].append(cost)
            if state.board.ending:
                break
            moves = [(s, GAME.computer_move(GAME.view(state, s), s, rng)) for s in seats]
            actor, command = rng.choice([move for move in moves if move[1]])

    print(f"{'Mean CPU ms':<18}{'moves':>6}{'rules and views':>17}{'templates':>11}")
    for name, samples in sorted(costs.items(), key=lambda entry: -len(entry[1])):
        views, templates = (1000 * statistics.mean(part) for part in zip(*samples, strict=True))
        print(f"{name:<18}{len(samples):>6}{views:>17.1f}{templates:>11.1f}")


if __name__ == "__main__":
    main()
