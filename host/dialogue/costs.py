"""What each kind of mistake costs the table, counted in questions from the host."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cost:
    """The host acts from a chance of 1 - 1/`wrong`, and asks from one of 1/`missed`."""

    wrong: float  # to do it when it was not meant
    missed: float  # to let it pass when it was
    worth_asking: bool = True  # if not, the host acts from wrong / (wrong + missed)


# Being wrong takes a sentence, and so would asking. Whoever was missed will ask again.
ANSWER = Cost(3, 2, worth_asking=False)
# A long speech, or a question such as "do you really want to stop?".
INTERRUPTION = Cost(4.5, 2, worth_asking=False)
# The table waits for these, so a miss is dear. A yes only adds to the evidence that was queried.
REPLY = Cost(2.5, 4)
SAID_AGAIN = Cost(1.3, 4)
RANK = Cost(4, 4)  # it is echoed, and gets a second look if a later rank clashes with it
MOVE = Cost(6, 4)  # somebody has to notice, undo it and say it again
LAST_CARD = Cost(10, 4)  # the count follows, and the cards are turned over
UPHEAVAL = Cost(10, 2)  # it changes what was settled, and nobody was waiting for it

MISSED_AMID_TALK = 1.8  # at most, while the table is meant to be talking among itself
