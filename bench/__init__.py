"""Benchmarks. Each compares things within one run, on loopback."""
