name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  readme:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: ${{ matrix.python }}
      - run: uv run cityprint build --sample
      - run: uv run dbt build
      - run: uv run ruff check . && uv run ruff format --check .
      - run: uv run mypy
      - run: uv run sqlfluff lint models tests/dbt
      - run: uv run pytest -n auto
