import pytest

from games.bunny.spec import BUNNY
from games.registry import GAMES, MODES, register


def test_a_game_cannot_take_the_name_of_another_or_of_its_modes():
    before = dict(GAMES), dict(MODES)

    with pytest.raises(ValueError, match="bunny, bunny-1"):
        register(BUNNY)

    assert before == (GAMES, MODES)
