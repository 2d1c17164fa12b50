"""Sending email, and telling the host in one line why it could not be sent."""

import logging
import smtplib
import ssl
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp

logger = logging.getLogger(__name__)

#: The first that fits is given.
_ADVICE = {
    smtplib.SMTPAuthenticationError: "Check the user and the password in EMAIL_URL.",
    smtplib.SMTPSenderRefused: "Set DICEHOP_EMAIL_FROM to an address that you may send from.",
    smtplib.SMTPRecipientsRefused: "The player's address may be wrong.",
    smtplib.SMTPNotSupportedError: "Most servers need smtp+tls:// in EMAIL_URL, or else smtps://.",
    ssl.SSLCertVerificationError: "The host in EMAIL_URL must be the name on its certificate.",
    OSError: "Check the scheme, the host and the port in EMAIL_URL.",
}


class EmailBackend(smtp.EmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        try:
            return super().send_messages(email_messages)
        except OSError as error:
            advice = next(text for kind, text in _ADVICE.items() if isinstance(error, kind))
            # That one holds the player's address.
            is_private = isinstance(error, smtplib.SMTPRecipientsRefused)
            logger.error(
                "An email was not sent. %s (%s)", advice, "refused" if is_private else error
            )
            return 0
