import re
from itertools import product
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from accounts.characters import Character
from pages.templatetags.dicehop import COATS

POSES = ["wait", "run", "win", "slip", "face"]
THEMES = {"day": 0, "dusk": 1}


def read(name):
    return Path(finders.find(name)).read_text()


def test_every_character_has_every_pose():
    kinds = [*Character.values, "bot", "stranger"]
    drawn = re.findall(r'<symbol id="([\w-]+)"', read("art/animals.svg"))
    assert sorted(drawn) == sorted(f"{kind}-{pose}" for kind, pose in product(kinds, POSES))


def test_every_character_has_every_coat():
    rules = read("css/core/animals.css")
    coats = re.findall(r'\[data-animal="(\w+)"\](?:\[data-coat="(\d)"\])? {', rules)
    wanted = set(product([*Character.values, "bot"], range(COATS))) | {("stranger", 0)}
    assert {(kind, int(coat or 0)) for kind, coat in coats} == wanted


@pytest.mark.parametrize("sheet", ["animals", "meadow"])
def test_every_part_that_a_drawing_uses_is_in_its_sheet_once(sheet):
    text = read(f"art/{sheet}.svg")
    parts = re.findall(r' id="([\w-]+)"', text)
    assert len(parts) == len(set(parts))
    assert set(re.findall(r'href="#([\w-]+)"', text)) <= set(parts)


def tokens_of(theme):
    blocks = read("css/core/tokens.css").split("prefers-color-scheme")[: THEMES[theme] + 1]
    found = re.findall(r"--([\w-]+): #(\w{6});", "".join(blocks))
    return {name: bytes.fromhex(colour) for name, colour in found}


def contrast(*colours):
    def luminance(colour):
        linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_text_can_be_read_on_the_backdrops_where_axe_cannot_judge(theme):
    tokens = tokens_of(theme)
    fills = re.findall(r'fill="#(\w{6})"', read(f"art/hills-{theme}.svg"))
    hills = [bytes.fromhex(fill) for fill in fills]
    meadow = [tokens[name] for name in ("grass", "grass-deep", "path", "sky-high", "sky-low")]
    faded = [[(a + b) / 2 for a, b in zip(hill, tokens["paper"], strict=True)] for hill in hills]
    page = [tokens[name] for name in ("page-sky", "sky", "paper")]
    inks = [tokens[name] for name in ("ink", "muted", "carrot-text", "meadow-text", "berry-text")]

    pairs = [*product([tokens["on-grass"]], meadow + hills), *product(inks, page + faded)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
