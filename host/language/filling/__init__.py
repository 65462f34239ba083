"""From a request's name and its spans to meanings, with the chance of each."""
