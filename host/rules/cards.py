"""The game's fixed numbers."""

JOKER = 0
FAVORITE = 1
LEAST_FAVORITE = 5
RANKS = (0, 1, 2, 3, 4, 5)
HAND_SIZE = len(RANKS)
ROUNDS = (1, 2)
MIN_PLAYERS = 3
MAX_PLAYERS = 6
BEST_FIRST = (1, 2, 3, 4, 5, 0)  # five favorites, then the dislike


def turned_round(rank: int) -> int:
    """One for five, and two for four."""
    return rank if rank == JOKER else FAVORITE + LEAST_FAVORITE - rank
