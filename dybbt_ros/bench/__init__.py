"""Benchmarks. Each gives its baseline from the same run."""
