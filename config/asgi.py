import os
from typing import cast

from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_pages = get_asgi_application()

# These import models, which needs the set-up that the line above has done.
from realtime.consumer import PlayConsumer  # noqa: E402
from server.middleware import App, router  # noqa: E402

application = router(pages=_pages, play=cast(App, CookieMiddleware(PlayConsumer.as_asgi())))
