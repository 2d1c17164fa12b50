from threading import current_thread

from django.contrib.auth.hashers import MD5PasswordHasher


class QuickHasher(MD5PasswordHasher):
    def encode(self, password, salt):
        is_page = current_thread().name.startswith("pages")
        assert not is_page, "a view that hashes a password must be marked @slow_form"
        return super().encode(password, salt)
