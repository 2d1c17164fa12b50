"""Middleware that puts spy.js at the head of every page."""

from pathlib import Path

from django.http import HttpResponse

SCRIPTS = {
    "/spy.js": Path(__file__).with_name("spy.js").read_text(),
    # To test the spy. Firefox does not tell a page of errors in the driver's own scripts.
    "/throws.js": "throw new Error('on purpose')",
}


def middleware(get_response):
    def spy(request):
        if request.path in SCRIPTS:
            return HttpResponse(SCRIPTS[request.path], content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            head = b'<head><script src="/spy.js"></script>'
            response.content = response.content.replace(b"<head>", head, 1)
        return response

    return spy
