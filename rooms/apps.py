from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from rooms import receivers  # noqa: F401 - importing connects them
        from rooms.friends import Friends
        from rooms.kinds import KINDS

        KINDS[False] = Friends()
