from rooms.scoring.awards import Award, Contender, Merits, give_awards


def won(mistakes=0, over_par=0, ms=60_000, best=10):
    return Merits(mistakes, over_par, ms, choices=10, best_choices=best)


CUT_OFF = Merits(0, None, None, 0, 0)


def test_awards_are_true_and_go_to_different_people_where_they_can():
    people = {
        "star": Contender([won(ms=30_000), won()], [1, 1]),
        "climber": Contender([won(3, best=5), won(1, best=9)], [4, 2]),
        "lucky": Contender([won(2, over_par=-2, best=6), won(best=6)], [2, 3]),
    }
    assert give_awards(people, races=2) == [
        Award("choices", "star", 100),
        Award("comeback", "climber", 2),
        Award("par", "lucky", 2),
    ]


def test_hardly_playing_earns_no_award_for_making_no_mistakes():
    people = {
        "busy": Contender([won(4), won(4)], [1, 1]),
        "idle": Contender([CUT_OFF, CUT_OFF], [2, 2]),
        "late": Contender([won(best=9, ms=70_000)], [2]),
    }
    assert {award.player for award in give_awards(people, races=2)} == {"busy"}


def test_a_match_that_nobody_played_has_no_awards():
    assert give_awards({}, races=0) == []
