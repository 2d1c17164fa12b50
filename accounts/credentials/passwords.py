"""What a password must be."""

from django.contrib.auth.password_validation import MinimumLengthValidator
from django.utils.translation import gettext as _


class LengthValidator(MinimumLengthValidator):
    def get_error_message(self) -> str:
        """Django's own has no translation in Arabic or Chinese."""
        message = _("That password is too short. Use at least %(count)d characters.")
        return message % {"count": self.min_length}
