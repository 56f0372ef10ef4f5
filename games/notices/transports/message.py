from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    """Plain text, in which names stand unescaped: each transport makes it safe in its own way."""

    name: str
    subject: str
    site: str
    """Empty if no address is known to be right for its reader. The notice then has no link."""
    path: str
    detail: str = ""
    recap: tuple[str, ...] = ()
    game_id: int | None = None
    reason: str = ""
    """An admin's own words. Like the recap, they go only by mail."""

    @property
    def link(self) -> str:
        return self.site and self.site + self.path

    @property
    def for_a_channel(self) -> str:
        """Others read a channel too, so this says whom it is for."""
        text = f"{self.name} · {self.subject}\n{self.detail}".strip()
        # A zero-width space, for the chat servers that find mentions whatever they are told.
        return text.replace("@", "@\u200b")
