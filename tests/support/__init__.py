"""What several test files, and the benchmarks, build their inputs with."""
