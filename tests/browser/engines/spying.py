"""Middleware that puts spy.js at the head of every page."""

from pathlib import Path

from django.http import HttpResponse

ADDRESS = "/spy.js"
SCRIPT = Path(__file__).with_name("spy.js").read_text()


def middleware(get_response):
    def spy(request):
        if request.path == ADDRESS:
            return HttpResponse(SCRIPT, content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            head = f'<head><script src="{ADDRESS}"></script>'
            response.content = response.content.replace(b"<head>", head.encode(), 1)
        return response

    return spy
