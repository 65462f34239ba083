"""(state, event) -> (state, lines to say, what to expect next). No I/O, clock or wording."""
