"""Benchmarks. Each module has run(options), where options has `large`."""
