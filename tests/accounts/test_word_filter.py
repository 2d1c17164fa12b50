import pytest

from accounts.characters import Character, made_up_names
from accounts.models import AllowedName, BlockedWord, Player
from accounts.word_filter import BlockedName, accept_name
from core.refusals import Refusal
from tests.support.blocked_words import allow_real_names, reinstall_words

REAL_NAMES = """
Cassie, Hancock, José, O'Neil, Zoë, 李明, محمد, Dick, Fanny, Willy, Titus, Sexton, Cockburn,
Babcock, Dickens, Scunthorpe, Penistone, Sussex, Bob, Bobby, Cass, Jo Bass, Assia, Assunta, Hassan,
Nasser, Nazira, Nazim, Nigel, Nigar, Niger, Yamashita, Matsushita, Fukuda, Kshitij, Harshit,
Ashita, Dikshit, Shital, Shittu, Phuc, Nguyễn Thị Bích, Supaporn, Pornchai, Titiporn, Wang Kai,
Shi Tao, Wan Ki, Arsenio, Arsène, Larsen, Fagundes, Fagan, Spicer, Draper, Pakize, Pissarro,
Analía, Cumhur, Dildora, Adil Doğan, Margaret Arden, Bret Ardley, Eva Ginart, Josef Uckermann,
Gabi Tchernova, Ewan Kerr, Rowan Kerrigan, EwanKerr, Siobhán, Łukasz, Søren,
Þórunn, Ngozi, Oluwaseun, Анна, Сергей, Νίκος, שרה, प्रिया, สมชาย, 김민준, さくら,
Room 455, Class 5B, Tiit, Tiit Tiits, De Cock, Jan de Cock, Els DeCock, Els Maes-De Cock
"""
DISGUISES = """
fuck, FUCK, FuCk, f u c k, f.u.c.k, f_u-c k, fuuuck, fvck, fück, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, fu\u200bck, fuсk,
xXfuckXx, xfUck, motherfucker, motherf u c k er, fu ck you, sh1t, 5h1t, $h!t, S H I T, shit99,
BigShit, big_shit, Mr Shits, a55, @ss, b1tch, bi tch, 8itch, a55h0le, ass hole, w4nker, wan ker,
H1tl3r, n4z1, p3n15, c0ck, d1ld0, s3x, tits, titt, t11t, tiiit, sexx, seex, Faag, asss, shiit, Cock,
Big Cock, De Cock Cock, De C0ck, De Shit, fu\u200dck, fu❤\ufe0fck, 5\ufe0f\u20e3hit, fu\u0941ck,
f👩\u200d🚀uck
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
    assert blocked({name for animal in Character for name in made_up_names(animal, "en")}) == []


def test_case_spacing_digits_and_look_alikes_are_seen_through():
    assert blocked(listed(DISGUISES)) == [(name, "name.blocked") for name in listed(DISGUISES)]


def test_a_blocked_name_makes_no_guest_and_renames_nobody(client):
    reply = client.post("/api/session", {"name": "sh1t"}, content_type="application/json")
    assert (reply.status_code, Player.objects.count()) == (400, 0)

    client.force_login(Player.objects.create_guest("Sam"))
    assert "allowed here" in client.post("/account/", {"name": "sh1t"}).text
    assert Player.objects.get().name == "Sam"


def may_vouch(name, **options):
    with pytest.raises(BlockedName) as caught:
        accept_name(name, **options)
    assert "ask whoever runs this server" in caught.value.message
    assert ("the host can" in caught.value.message) == caught.value.details["may_allow"]
    return caught.value.details["may_allow"]


def test_a_host_can_vouch_for_what_only_whole_words_refuse():
    assert may_vouch("Kike")
    assert accept_name(" Kike ", vouched=True) == "Kike"


@pytest.mark.parametrize("vouched", [False, True])
@pytest.mark.parametrize("name", ["fuck", "Kike b1tch", "Ass Hole"])
def test_no_host_can_vouch_for_a_word_that_is_blocked_anywhere(name, vouched):
    assert not may_vouch(name, vouched=vouched)


def test_an_allowed_name_passes_in_any_case_and_within_a_full_name():
    AllowedName.objects.bulk_create(AllowedName(name=name) for name in ("Kike", "Bastardo"))
    assert blocked(["Kike", "KIKE", "Kike 2", "Díaz, Kike", "Kike Bastardo"]) == []


def test_an_allowed_name_lets_nothing_else_through():
    AllowedName.objects.bulk_create(AllowedName(name=name) for name in ("Áss", "Wan K"))
    rude = ["Ass", "Áss Hole", "Áss shit", "Áss ass", "wank", "Wan Ker"]
    assert [name for name, _code in blocked(["Áss", "Wan K.", *rude])] == rude


def test_a_blocked_word_is_found_whatever_joiners_either_has():
    BlockedWord.objects.bulk_create(BlockedWord(word=word) for word in ("سیب\u200cزمینی", "लक्ष"))
    assert len(blocked(["سیبزمینی", "سیب\u200cزمینی", "लक्\u200dष"])) == 3


def test_a_vowel_sign_makes_another_word():
    BlockedWord.objects.create(word="कम")
    assert blocked(["कम", "कमी", "काम", "निकम"]) == [("कम", "name.blocked")]


def test_upgrading_allows_no_name_that_an_administrator_has_blocked():
    AllowedName.objects.all().delete()
    BlockedWord.objects.create(word="de cock")
    allow_real_names()
    assert [name for name, _code in blocked(["De Cock", "DeCock", "Tiit"])] == ["De Cock", "DeCock"]
