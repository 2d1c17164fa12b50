from typing import Any

from django.contrib.auth.management.commands import createsuperuser


class Command(createsuperuser.Command):
    help = "Make an administrator. The email is optional."

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["interactive"]:  # Django would insist on being told that there is none.
            options["email"] = options["email"] or ""
        super().handle(*args, **options)
