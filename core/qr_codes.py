"""QR codes of links. They are black on white even on a dark page, which cameras need."""

import io

import segno


def qr_svg(link: str) -> str:
    """Return a picture that works both as a file and inside a page, where CSS gives its size."""
    picture = io.BytesIO()
    segno.make_qr(link).save(
        picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False
    )
    return picture.getvalue().decode()
