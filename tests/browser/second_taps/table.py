"""The table of second taps.

A row is a generator, in any module that `test_second_taps` imports. It reaches a control, yields
the person and the control (a button's name, or a locator), and then checks what must be true.

    @row(op="room.start")
    def start_a_race(visit):
        host = visit.arrive()
        host.host_a_race()
        yield host, host.page.locator("#start-daily")
        host.at_panel()
"""

from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.second_taps import props

ROWS = []
#: The ops that a page sends of its own accord.
UNTAPPED = {"ping", "game.get", "game.ghosts", "room.spectate", "class.register", "homework.next"}

#: A page sends its form only once, and covers a tapped button. Without that, both taps reach the
#: server.
_NO_GUARD = """
addEventListener("submit", (event) => event.stopImmediatePropagation());
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(".tap-cover { display: none }");
"""


@dataclass(frozen=True)
class Row:
    name: str
    steps: Callable
    #: The route that the control asks for, as its `urls.py` has it. None for the socket.
    route: str | None
    #: The op that the control sends over the socket. It must go only once.
    op: str | None
    #: The template or script that holds the control's form.
    form: str | None
    #: An admin action's model and name.
    action: str | None


def row(route=None, *, op=None, form=None, action=None, name=None):
    def add(steps):
        ROWS.append(Row(name or steps.__name__, steps, route, op, form, action))
        return steps

    return add


class Visit:
    """What a row works with. `call` runs a function on the server's database."""

    def __init__(self, arrive, call, mail, over_the_socket):
        self._arrive, self.call, self.mail = arrive, call, mail
        self._over_the_socket = over_the_socket

    def arrive(self, player=None, **options):
        person = self._arrive(**options)
        if self._over_the_socket:
            person.page.clock.install()
        else:
            person.context.add_init_script(_NO_GUARD)
        if player:
            key = self.call(props.session_of, player)
            person.context.add_cookies([{"name": "sessionid", "value": key, "url": person.url}])
        return person


def is_told(person, text):
    """Require the page to have one message, and that to be this one."""
    messages = person.page.locator(".message, .messagelist li, .errorlist, #notice p")
    expect(messages).to_have_count(1)
    expect(messages).to_contain_text(text)
