"""Phones as secret cards, and a screen for the table."""
