"""Whether the table is talking to the host or among itself."""

from dataclasses import dataclass

# Chosen on the tuning evenings, where players make one or two remarks for each move, and on the
# tuning half of the real conversations.
_ORDINARY = 2.0  # remarks, which the scores allow for by themselves
_CHATTING, _MOST = 3.0, 13.0
_DOUBT_A_REMARK = 1.6  # what each further one multiplies the odds of talk by
_LEFT_AFTER_A_MOVE, _MOST_AFTER_A_MOVE = 0.5, 4.5


@dataclass(frozen=True)
class Attention:
    """The remarks that the table has lately made. A move thins them out, and a lull does too."""

    remarks: float = 0.0

    @property
    def is_elsewhere(self) -> bool:
        return self.remarks >= _CHATTING

    @property
    def doubt(self) -> float:
        """How many times likelier than usual it is that any line is talk."""
        return float(_DOUBT_A_REMARK ** max(0.0, self.remarks - _ORDINARY))

    def after_remark(self, chance: float = 1.0) -> "Attention":
        return Attention(min(self.remarks + chance, _MOST))

    def regained(self) -> "Attention":
        return Attention(min(self.remarks * _LEFT_AFTER_A_MOVE, _MOST_AFTER_A_MOVE))
