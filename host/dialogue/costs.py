"""What each kind of mistake costs the table, counted in questions from the host."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cost:
    """The host acts from a chance of 1 - 1/`wrong`, and asks from one of 1/`missed`."""

    wrong: float  # to do it when it was not meant
    missed: float  # to let it pass when it was
    worth_asking: bool = True  # if not, the host acts from wrong / (wrong + missed)
    wariness: float = 0.65  # how far to heed a chatting table: talk is full of "yeah" and of nouns


# Being wrong takes a sentence, and so would asking. Whoever was missed will ask again.
ANSWER = Cost(2, 2, worth_asking=False, wariness=0.5)
# A long speech, or a question such as "do you really want to stop?".
INTERRUPTION = Cost(4, 2, worth_asking=False)
# The table waits for these, so a miss is dear. A yes only adds to the evidence that was queried.
REPLY = Cost(2, 3, wariness=1.15)
SAID_AGAIN = Cost(1.3, 4)
FREE_TEXT = Cost(3, 2.3, wariness=1.4)  # it is said back, and soon mended
RANK = Cost(3, 4, wariness=1.3)  # it is echoed, and gets a second look if a later rank clashes
MOVE = Cost(4.5, 4)  # somebody has to notice, undo it and say it again
MOVE_AMID_TALK = Cost(4.5, 4, wariness=1)  # the talk between tricks is about these very cards
MOVING_ON = Cost(3.3, 4, wariness=1)  # too soon, it only names the next leader
LAST_CARD = Cost(6.5, 4)  # the count follows, and the cards are turned over
UPHEAVAL = Cost(7, 2)  # it changes what was settled, and nobody was waiting for it

MISSED_AMID_TALK = 1.8  # at most, while the table is meant to be talking among itself
