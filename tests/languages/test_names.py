"""Made-up names, and the word filter, in each language."""

import pytest
from django.test import Client

from accounts.characters import Character, made_up_names
from accounts.models import Player
from accounts.names import clean_name
from accounts.word_filter import WordFilter
from moderation.actions import impose_name
from tests.languages.test_choosing import session
from tests.languages.words import OTHERS
from tests.support.blocked_words import reinstall_words

RUDE = [
    "Gilipollas99", "hijo de puta", "MARICON", "p3ndej0", "Fils de pute", "encule", "Salope",
    "Scheiße", "Huren Sohn", "Wich5er", "caralho", "Porra", "شَرْمُوطَة", "يا قحبة", "كس امك",
    "傻逼小明", "草 泥 马",
]  # fmt: skip
HARMLESS = [
    "Carvalho", "Ana Porras", "Van de Putte", "Salopek", "Computador", "Schumacher", "خولة",
    "مكسيم", "زبير", "李明", "马小草",
]  # fmt: skip


@pytest.fixture
def words(db):
    reinstall_words()
    return WordFilter()


def test_each_languages_worst_words_are_refused_and_real_names_are_not(words):
    assert [name for name in RUDE + HARMLESS if words.refusal_of(name)] == RUDE


@pytest.mark.parametrize("language", OTHERS)
def test_every_made_up_name_is_one_that_could_be_typed_and_a_class_has_enough(words, language):
    for animal in Character.values:
        names = made_up_names(animal, language)
        assert len(set(names)) == len(names) >= 35
        assert [name for name in names if clean_name(name) != name or words.refusal_of(name)] == []


def test_a_name_is_drawn_once_and_keeps_its_language_when_the_animal_changes(db):
    browser = Client(headers={"Accept-Language": "es"})
    name = session(browser, character="fox").json()["player"]["name"]
    which = made_up_names("fox", "es").index(name)
    player = session(browser, language="de").json()["player"]
    assert (player["name"], player["made_up_name"]) == (name, True)
    assert (
        session(browser, character="owl").json()["player"]["name"]
        == (made_up_names("owl", "es")[which])
    )


def test_a_new_players_name_is_not_in_the_last_players_language(db, client):
    first = session(client, language="ar", character="cat").json()["player"]
    second = session(client, new=True, character="cat").json()["player"]
    assert first["name"] in made_up_names("cat", "ar")
    assert second["name"] in made_up_names("cat", "en")


def test_a_moderator_gives_a_name_in_its_players_language(db):
    player = Player.objects.create_guest("Smelly", language="fr")
    impose_name(player)
    assert player.name in made_up_names(player.character, "fr")
