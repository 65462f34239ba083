"""From a stream of sound to the words of a turn, and how far to trust them."""
