import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def simulate(*flags):
    output = StringIO()
    call_command("simulate", "--game", "top-ten", "--json", *flags, stdout=output)
    return json.loads(output.getvalue())


def test_it_plays_every_number_of_players_and_both_sides_win():
    result = simulate("--games", "96")
    by_size = [result[f"win_rate_{players}_players"] for players in range(5, 11)]
    assert result["win_rate"] == pytest.approx(sum(by_size) / 6, abs=0.001)
    assert 0.3 < result["win_rate"] < 0.7


def test_a_seed_repeats_and_one_table_can_be_chosen():
    flags = ("--games", "8", "--players", "6", "--map", "llm-2025", "--mode", "team-building")
    result = simulate(*flags)
    assert result == simulate(*flags)
    assert [key for key in result if key.endswith("_players")] == ["win_rate_6_players"]


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [("--players", "4", "5 to 10"), ("--mode", "x", "modes are"), ("--map", "x", "map file")],
)
def test_a_bad_flag_is_explained(flag, value, message):
    with pytest.raises(CommandError, match=message):
        simulate(flag, value)
