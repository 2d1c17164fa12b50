"""Settings for a real server that also offers the pseudo-language."""

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR, LANGUAGES, LOCALE_PATHS, STATICFILES_DIRS
from tests.support.pseudo import CODE, write_catalogues

_folder = DATA_DIR / "pseudo"
write_catalogues(_folder)
LANGUAGES = [*LANGUAGES, (CODE, "Pseudo")]
LOCALE_PATHS = [*LOCALE_PATHS, _folder / "locale"]
STATICFILES_DIRS = [*STATICFILES_DIRS, _folder / "static"]
