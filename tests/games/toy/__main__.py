from pathlib import Path

from config import cli, settings
from games.registry import register
from tests.games.toy.spec import LADDER

register(LADDER)

# A real game's files would be in the project's own templates/ and static/.
settings.TEMPLATES[0]["DIRS"].append(Path(__file__).with_name("templates"))
settings.STATICFILES_DIRS.append(Path(__file__).with_name("static"))
cli.main()
