from django.apps import AppConfig
from django.core import checks


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.player_data.parts import check_no_app_is_forgotten

        checks.register(check_no_app_is_forgotten)
