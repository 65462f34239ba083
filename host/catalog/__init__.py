"""Fetching, checking and keeping models."""
