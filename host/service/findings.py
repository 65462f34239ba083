"""What a check can find."""

from dataclasses import dataclass
from enum import StrEnum

SPEAKER = "Speaker"  # a subject that the doctor can do something about


class Grade(StrEnum):
    OK = "ok"
    WARN = "warn"  # voice play works, though not at its best
    FAIL = "FAIL"  # voice play cannot work


@dataclass(frozen=True)
class Finding:
    grade: Grade
    subject: str
    detail: str
    fix: str = ""
