"""Tests that need something the machine may lack."""

import os

import pytest


def require(condition, reason):
    """Skip for want of a program or a model, except in CI, which must have them all."""
    if condition:
        return
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
