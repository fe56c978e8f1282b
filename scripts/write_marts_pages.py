"""Write docs/marts/ from the models' YAML: `uv run python -m scripts.write_marts_pages`."""

from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parents[1]

_TOPICS = ("places", "streets", "rail", "imagery", "attendance", "study")
_NOTE = "<!-- Written by scripts/write_marts_pages.py from the models' YAML. -->"
_INTRODUCTION = """\
Marts are the tables of the schema `marts`. Ids are text, units are in the names, and an undefined
value is NULL. Geometry is `geom`: WGS84, longitude first. The descriptions are also stored in the
warehouse, where `duckdb_columns()` gives them as `comment`."""


def pages() -> dict[Path, str]:
    written, index = {}, []
    for topic in (*_TOPICS, "stored_macros"):
        folder = ROOT / "models" / ("marts" if topic in _TOPICS else "") / topic
        models = sorted(
            (m for file in folder.glob("*.yml") for m in _read(file).get("models", ())),
            key=lambda model: model["name"],
        )
        title, page = topic.replace("_", " ").capitalize(), f"marts/{topic}.md"
        written[ROOT / "docs" / page] = _page(title, *map(_section, models))
        links = ", ".join(f"[`{model['name']}`]({page}#{model['name']})" for model in models)
        index.append(f"| [{title}]({page}) | {links} |")
    table = "\n".join(["| Topic | Holds |", "| --- | --- |", *index])
    return written | {ROOT / "docs/marts.md": _page("Marts", _INTRODUCTION, table)}


def _read(file: Path) -> dict[str, Any]:
    return yaml.safe_load(file.read_bytes())


def _page(title: str, *blocks: str) -> str:
    return "\n\n".join([f"# {title}", _NOTE, *blocks]) + "\n"


def _section(model: dict[str, Any]) -> str:
    rows = [
        f"| `{column['name']}` | {column.get('data_type', '')} | {_cell(column['description'])} |"
        for column in model["columns"]
    ]
    head = [f"## {model['name']}", "", model["description"].strip(), ""]
    return "\n".join([*head, "| Column | Type | Meaning |", "| --- | --- | --- |", *rows])


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
