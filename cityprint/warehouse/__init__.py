"""The DuckDB file: connecting to it, filling `raw`, recording what it holds, publishing it."""
