"""Ordinary speech that fits no template, read by a classifier that was fitted on examples."""
