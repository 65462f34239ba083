"""Simulated rooms and synthetic players, for the demo, the benchmarks and the tests."""
