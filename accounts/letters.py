"""A letter whose headers are read just as they were written."""

from email.header import Header
from email.policy import compat32
from typing import Any

from django.core.mail import EmailMultiAlternatives

ENCODED_WORD = "=?"
"""Begins text that whoever reads a header decodes (RFC 2047)."""
# Some DKIM signers break on a folded List-Unsubscribe, so no line is folded before it must be.
_UNFOLDED = compat32.clone(max_line_length=998)


class Unaddressable(ValueError):
    """The address would be decoded on its way, and the letter go to somebody else."""


class Letter(EmailMultiAlternatives):
    def __init__(self, subject: str, body: str, to: str, headers: dict[str, str]) -> None:
        super().__init__(
            subject, body, to=[to], headers={"Auto-Submitted": "auto-generated", **headers}
        )

    def message(self, **options: Any) -> Any:
        if ENCODED_WORD in self.to[0]:
            raise Unaddressable
        message: Any = super().message(**options)
        message.policy = _UNFOLDED
        subject = str(self.subject)
        # Django leaves ASCII as it is. Once encoded, a look-alike decodes to itself.
        if ENCODED_WORD in subject or not subject.isascii():
            encoded = Header(subject, "utf-8", maxlinelen=76, header_name="Subject").encode()
            message.replace_header("Subject", encoded)
        return message
