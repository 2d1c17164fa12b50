import os
from typing import cast

import django
from channels.sessions import CookieMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These import models, which needs the set-up that the line above has done.
from realtime.consumer import PlayConsumer  # noqa: E402
from server.middleware import App, router  # noqa: E402
from server.page_handler import PageHandler  # noqa: E402

application = router(pages=PageHandler(), play=cast(App, CookieMiddleware(PlayConsumer.as_asgi())))
