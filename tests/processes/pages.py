"""Reading a real server's pages as a browser would."""

import re
from urllib.parse import urljoin

IMPORT = re.compile(r"""(?:from|import)[\s(]*["'](\.{1,2}/[^"']+)["']""")


def styles_and_scripts(server, page="/"):
    """Fetch the static CSS and JavaScript of a page, imports and all. Returns them by path."""
    html = server.get(page).raise_for_status().text
    waiting = re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', html)
    fetched = {}
    while waiting:
        path = waiting.pop()
        if path not in fetched:
            fetched[path] = server.get(path, headers={"Accept-Encoding": "gzip"}).raise_for_status()
            waiting += [urljoin(path, name) for name in IMPORT.findall(fetched[path].text)]
    return fetched


def media_types(responses):
    return {response.headers["Content-Type"].partition(";")[0] for response in responses.values()}
