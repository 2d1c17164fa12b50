import gzip

import pytest
from channels.testing import HttpCommunicator

from server.asgi import respond
from server.static_files import with_static_files


async def elsewhere(scope, receive, send):
    await respond(send, 404, [], b"")


@pytest.fixture
def folder(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "game.js").write_text("export {};\n" * 50)
    return tmp_path


@pytest.fixture
def get(settings):
    async def get(application, name, method="GET", **headers):
        sent = [(key.replace("_", "-").encode(), value.encode()) for key, value in headers.items()]
        path = settings.STATIC_URL + name
        answer = await HttpCommunicator(application, method, path, headers=sent).get_response()
        return answer["status"], dict(answer["headers"]), answer["body"]

    return get


async def test_a_file_is_compressed_for_those_who_ask_and_may_be_kept_for_good(folder, get):
    application = with_static_files(elsewhere)
    _, plain_headers, plain = await get(application, "game.js")
    _, headers, packed = await get(application, "game.js", accept_encoding="gzip, br")

    assert gzip.decompress(packed) == plain == (folder / "game.js").read_bytes()
    assert (plain_headers.get(b"content-encoding"), headers[b"content-encoding"]) == (None, b"gzip")
    assert b"javascript" in headers[b"content-type"]
    assert b"immutable" in headers[b"cache-control"]


async def test_a_stylesheet_is_sent_with_its_imports_in_it(folder, get):
    (folder / "parts").mkdir()
    (folder / "all.css").write_text('@import "parts/one.css";\nb {}')
    (folder / "parts" / "one.css").write_text('@import "../two.css";\ni {}')
    (folder / "two.css").write_text("a {}")

    assert (await get(with_static_files(elsewhere), "all.css"))[2] == b"a {}\ni {}\nb {}"


@pytest.mark.parametrize(
    ("method", "name"),
    [("GET", "none.js"), ("GET", "../game.js"), ("GET", ""), ("POST", "game.js")],
)
async def test_anything_else_is_passed_on(folder, get, method, name):
    assert (await get(with_static_files(elsewhere), name, method))[0] == 404


@pytest.mark.parametrize("is_developing", [False, True])
async def test_only_a_developer_sees_a_file_change_under_the_same_address(
    folder, get, settings, is_developing
):
    settings.DEBUG = is_developing
    application = with_static_files(elsewhere)
    (folder / "game.js").write_text("new")

    _, headers, body = await get(application, "game.js")

    assert (body == b"new") == (headers[b"cache-control"] == b"no-cache") == is_developing


async def test_our_comments_are_left_out_and_every_line_keeps_its_number(folder, get, monkeypatch):
    monkeypatch.setattr("server.static_files.ASSETS", folder)
    (folder / "static").mkdir()
    source = '/**\n * A note.\n */\n/** @type {A} */ (a).b = "/* c */";\n  /** Last. */\n'
    for name in ("static/ours.js", "theirs.js"):
        (folder / name).write_text(source)
    application = with_static_files(elsewhere)

    assert (await get(application, "static/ours.js"))[
        2
    ] == b'\n\n\n/** @type {A} */ (a).b = "/* c */";\n\n'
    assert (await get(application, "theirs.js"))[2] == source.encode()
