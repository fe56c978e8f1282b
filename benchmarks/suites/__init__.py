"""One module per table: its docstring is the title, and `run(scratch)` yields the rows."""
