import os
from typing import cast

import django
from channels.sessions import CookieMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These import models, which needs the set-up that the line above has done.
from realtime.consumer import PlayConsumer  # noqa: E402
from server.asgi import App  # noqa: E402
from server.health import with_health_check  # noqa: E402
from server.middleware import router  # noqa: E402
from server.page_handler import PageHandler  # noqa: E402
from server.static_files import with_static_files  # noqa: E402

_play = cast(App, CookieMiddleware(PlayConsumer.as_asgi()))
application = with_static_files(router(pages=with_health_check(PageHandler()), play=_play))
