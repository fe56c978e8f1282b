"""Side-by-side timings of cityprint and its peers. Run `python -m benchmarks`."""
