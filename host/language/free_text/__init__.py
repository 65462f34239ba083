"""Names, themes and items: answers that may be any words, and so must be told from chatter."""
