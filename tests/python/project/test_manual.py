"""The manual's queries and commands run, its study files parse, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest

from cityprint.study.schema import read_study
from cityprint.warehouse.connection import reading
from scripts.write_marts_pages import pages
from tests.python.project.clone import blocks, run
from tests.python.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def shown(language):
    return [
        pytest.param(block, id=f"{page.relative_to(ROOT)}-{number}")
        for page in PAGES
        for number, block in enumerate(blocks(page, language))
    ]


@pytest.mark.parametrize("queries", shown("sql"))
def test_each_query_gives_rows_on_the_sample(sample, queries):
    with reading(sample.path) as con:
        for statement in con.extract_statements(queries):
            assert con.execute(statement).fetchall(), statement.query


def test_the_commands_on_the_sample_run(sample, tmp_path):
    shutil.copy(sample.path, tmp_path / "cityprint.duckdb")
    lines = {line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()}
    on_sample = re.compile(r"uv run (cityprint (sql|export|build --sample)\b.*)")
    commands = [found[1] for line in sorted(lines) if (found := on_sample.match(line))]
    assert len(commands) >= 5
    for command in commands:
        assert run(tmp_path, *shlex.split(command, comments=True)).strip()


@pytest.mark.parametrize("text", shown("yaml"))
def test_each_study_file_is_valid(tmp_path, text):
    has_lens = re.search("^(streets|rail|imagery|attendance):", text, re.MULTILINE)
    (tmp_path / "study.yml").write_text(text + ("" if has_lens else "streets: {osm: a.pbf}"))
    assert read_study(tmp_path / "study.yml").lenses


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*.yml")), ids=lambda path: path.name)
def test_each_example_is_valid(example):
    assert read_study(example).lenses


def test_links_lead_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_marts_pages_match_the_yaml():
    outdated = [path.name for path, text in pages().items() if path.read_text() != text]
    assert outdated == [], "run `python -m scripts.write_marts_pages`"


def test_no_mart_holds_nan(sample):
    columns = sample.rows("""
        select table_name, column_name from duckdb_columns()
        where schema_name = 'marts' and data_type in ('DOUBLE', 'FLOAT')""")
    found = (f"select '{t}.{c}' from marts.{t} where isnan({c})" for t, c in columns)
    assert sample.column(" union ".join(found)) == []
