"""Walks through every state of every page. The axe test and the screenshots both follow it.

Each leg yields the name of a state, with the person who is looking at it.
"""

from tests.browser.tour.alone import bunny, challenge, coach, cruncher, first_visit, trouble
from tests.browser.tour.family import family
from tests.browser.tour.keeping import account, admin, players, records
from tests.browser.tour.learning import learning
from tests.browser.tour.matches import class_teams, match
from tests.browser.tour.teaching import reports
from tests.browser.tour.together import class_pages, classroom, crowds, race

LEGS = [
    first_visit,
    cruncher,
    bunny,
    learning,
    challenge,
    coach,
    race,
    match,
    family,
    records,
    account,
    players,
    classroom,
    class_teams,
    class_pages,
    reports,
    crowds,
    admin,
    trouble,
]


def walk(leg, *arguments):
    """Yield each state once its page has loaded. A press returns when a new page has only begun."""
    for name, person in leg(*arguments):
        person.page.wait_for_load_state()
        yield name, person
