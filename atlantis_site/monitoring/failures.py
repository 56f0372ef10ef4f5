import logging
import time

logger = logging.getLogger(__name__)


class RecentFailure:
    """Remembers that a service has just failed, so that not every caller waits to find out."""

    rest_seconds = 5.0

    def __init__(self, consequence: str) -> None:
        self.consequence = consequence
        self.until = 0.0

    @property
    def is_on(self) -> bool:
        return time.monotonic() < self.until

    def note(self, error: Exception) -> None:
        if not self.is_on:
            logger.warning("%s (%s: %s)", self.consequence, type(error).__name__, error)
            self.until = time.monotonic() + self.rest_seconds
