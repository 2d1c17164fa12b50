import pytest

from accounts.models import Player
from accounts.names import friendly_name
from accounts.word_filter import accept_name
from core.refusals import Refusal
from tests.support.blocked_words import reinstall_words

REAL_NAMES = """
Cassie, Hancock, José, O'Neil, Zoë, 李明, محمد, Dick, Fanny, Willy, Titus, Sexton, Cockburn,
Babcock, Dickens, Scunthorpe, Penistone, Sussex, Bob, Bobby, Cass, Jo Bass, Assia, Assunta, Hassan,
Nasser, Nazira, Nazim, Nigel, Nigar, Niger, Yamashita, Matsushita, Fukuda, Kshitij, Harshit,
Ashita, Dikshit, Shital, Shittu, Phuc, Nguyễn Thị Bích, Supaporn, Pornchai, Titiporn, Wang Kai,
Shi Tao, Wan Ki, Arsenio, Arsène, Larsen, Fagundes, Fagan, Spicer, Draper, Pakize, Pissarro,
Analía, Cumhur, Dildora, Adil Doğan, Margaret Arden, Bret Ardley, Eva Ginart, Josef Uckermann,
Gabi Tchernova, Ewan Kerr, Rowan Kerrigan, EwanKerr, Siobhán, Łukasz, Søren,
Þórunn, Ngozi, Oluwaseun, Анна, Сергей, Νίκος, שרה, प्रिया, สมชาย, 김민준, さくら, Room 455, Class 5B
"""
DISGUISES = """
fuck, FUCK, FuCk, f u c k, f.u.c.k, f_u-c k, fuuuck, fvck, fück, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, fu\u200bck, fuсk,
xXfuckXx, xfUck, motherfucker, motherf u c k er, fu ck you, sh1t, 5h1t, $h!t, S H I T, shit99,
BigShit, big_shit, Mr Shits, a55, @ss, b1tch, bi tch, 8itch, a55h0le, ass hole, w4nker, wan ker,
H1tl3r, n4z1, p3n15, c0ck, d1ld0, s3x
"""


@pytest.fixture(autouse=True)
def _words(db):
    reinstall_words()


def blocked(names):
    found = []
    for name in names:
        try:
            accept_name(name)
        except Refusal as refusal:
            found.append((name, refusal.code))
    return found


def listed(text):
    return [name.strip() for name in text.split(",")]


def test_real_names_pass():
    assert blocked(listed(REAL_NAMES)) == []


def test_generated_names_pass():
    assert blocked({friendly_name() for _ in range(1000)}) == []


def test_case_spacing_digits_and_look_alikes_are_seen_through():
    assert blocked(listed(DISGUISES)) == [(name, "name.blocked") for name in listed(DISGUISES)]


def test_a_blocked_name_makes_no_guest_and_renames_nobody(client):
    reply = client.post("/api/session", {"name": "sh1t"}, content_type="application/json")
    assert (reply.status_code, Player.objects.count()) == (400, 0)

    client.force_login(Player.objects.create_guest("Sam"))
    assert "allowed here" in client.post("/account/", {"name": "sh1t"}).text
    assert Player.objects.get().name == "Sam"
