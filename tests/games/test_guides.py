import pytest

from games.engine.guide import Guide
from games.registry import MODES

GUIDED = [mode for mode in MODES.values() if mode.guide]


@pytest.mark.parametrize("mode", GUIDED, ids=lambda mode: mode.key)
def test_a_guided_game_is_won_with_no_mistake_and_needs_no_database(client, mode):
    steps = client.get(f"/api/guides/{mode.help}").json()["steps"]

    outcomes = [step["after"]["last"]["outcome"] for step in steps]
    assert outcomes[-1] == steps[-1]["after"]["status"] == "won"
    assert not {"slip", "bad_pass", "bust", "short"} & set(outcomes)
    assert [step["before"] for step in steps[1:]] == [step["after"] for step in steps[:-1]]
    assert len(steps) == len(mode.guide.moves)


@pytest.mark.parametrize("key", [key for key in MODES if key.startswith("cruncher")])
def test_crunchers_guide_shows_just_its_modes_signs_with_the_faces_and_a_pass(key):
    outcomes = [step.after.last for step in MODES[key].guide.steps()]
    made = [option for outcome in outcomes for option in getattr(outcome, "made", ())]

    signs = {option.how.split()[1] for option in made if not option.faces}
    assert signs == set(MODES[key].rules.signs)
    assert any(option.faces for option in made)
    assert "good_pass" in [outcome.outcome for outcome in outcomes]


def test_a_guide_cannot_roll_what_its_die_cannot_show():
    bunny = MODES["bunny-1"].guide
    with pytest.raises(ValueError, match="8 sides cannot show 9"):
        Guide(bunny.rules, rolls=(1, 9), moves=bunny.moves).steps()


def test_a_game_with_no_guide_offers_none(db, client, monkeypatch):
    assert "Show me how" in client.get("/how-to-play/bunny").text
    monkeypatch.setattr(MODES["bunny-1"], "guide", None)

    assert "Show me how" not in client.get("/how-to-play/bunny").text
    assert client.get("/api/guides/bunny").status_code == 404
    assert client.get("/api/guides/chess").status_code == 404
