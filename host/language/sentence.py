"""The unit of the host's speech."""

from dataclasses import dataclass, field

from host.dialogue.lines import Line


@dataclass(frozen=True)
class Sentence:
    text: str
    beat: bool = False  # one step of the count, to be spoken in time
    line: Line | None = field(default=None, compare=False)  # that it is part of
    first: bool = field(default=True, compare=False)  # of that line's sentences
    reading: str | None = field(default=None, compare=False)  # where it is not said as written

    @property
    def spoken(self) -> str:
        """The words for a voice."""
        return self.text if self.reading is None else self.reading
