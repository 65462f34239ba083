"""Words, titles, their spoken forms, and how alike two of them are."""
