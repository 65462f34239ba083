"""An offline voice host for the party game Eye My Favorite Things."""
