"""One small table, saved in every way that people save tables."""

import csv
import gzip
import io
import json
import zipfile

import openpyxl
import pytest

from cityprint.errors import InputError
from cityprint.sources.source import Source
from cityprint.sources.table import Table

HEADER = ["id", "name", "value"]
CELLS = [["00851", "São João", "1234.5"], ["NA", 'O\'Neil, "Jr"', "-0.25"], ["7", "Süd", ""]]
EXPECTED = [("00851", "São João", 1234.5), ("NA", 'O\'Neil, "Jr"', -0.25), ("7", "Süd", None)]


def as_csv(rows=(HEADER, *CELLS), delimiter=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue()


def with_values(*values):
    return [HEADER, *([*row[:2], value] for row, value in zip(CELLS, values, strict=True))]


def read(raw, path, nature="any", **options):
    table = Table(raw, Source(path=str(path), **options), ["id", "value"], ["name"])
    value = table.number("value", nature)
    return raw.rows(f"select {table.id('id')}, {table.text('name')}, {value} from {table.view}")


def saved(tmp_path, content, name="table.csv"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


FORMS = {
    "clean": as_csv(),
    "semicolons": as_csv(delimiter=";"),
    "tabs": as_csv(delimiter="\t"),
    "pipes": as_csv(delimiter="|"),
    "CRLF": as_csv(end="\r\n"),
    "CR": as_csv(end="\r"),
    "mixed line ends": as_csv().replace("\n", "\r\n", 2),
    "no last line end": as_csv().rstrip("\n"),
    "byte-order mark": as_csv().encode("utf-8-sig"),
    "Windows-1252": as_csv().encode("cp1252"),
    "UTF-16": as_csv(delimiter="\t", end="\r\n").encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + as_csv()).encode("utf-16-be"),
    "title": "Towns, by value; 2020\n\n" + as_csv(),
    "Excel's separator line": "sep=;\n" + as_csv(delimiter=";"),
    "empty rows": as_csv([HEADER, [], CELLS[0], ["", "", ""], *CELLS[1:], []]),
    "header repeated": as_csv([HEADER, CELLS[0], HEADER, *CELLS[1:]]),
    "padded, re-cased header": as_csv([[" ID ", "Name", "VALUE  "], *CELLS]),
    "padded cells": as_csv([HEADER, *([f" {cell} " for cell in row] for row in CELLS)]),
    "trailing delimiter": as_csv([HEADER, *([*row, ""] for row in CELLS)]),
    "short last row": as_csv([HEADER, *CELLS[:2], CELLS[2][:2]]),
    "decimal commas": as_csv(with_values("1234,5", "-0,25", ""), ";"),
    "thousands commas": as_csv(with_values("1,234.5", "-0.25", "")),
    "thousands points": as_csv(with_values("1.234,5", "-0,25", ""), ";"),
    "thousands spaces": as_csv(with_values("1\u202f234,5", "−0,25", "n/a"), ";"),
    "currency": as_csv(with_values("£1,234.50", "-£0.25", "NaN")),
    "ids in quotes or as floats": as_csv().replace("00851", "'00851'").replace("7,", "7.0,"),
}


@pytest.mark.parametrize("form", FORMS)
def test_text_as_people_save_it(raw, tmp_path, form):
    assert read(raw, saved(tmp_path, FORMS[form])) == EXPECTED


def test_archives(raw, tmp_path):
    assert read(raw, saved(tmp_path, gzip.compress(as_csv().encode()), "t.csv.gz")) == EXPECTED
    with zipfile.ZipFile(tmp_path / "t.zip", "w") as archive:
        archive.writestr("inner/t.csv", as_csv())
        archive.writestr("__MACOSX/inner/._t.csv", "junk")
        archive.writestr("readme.txt", "About this table")
    assert read(raw, tmp_path / "t.zip") == EXPECTED


def test_workbook_with_a_cover_sheet_and_a_title(raw, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this table"])
    sheet = book.create_sheet("Data")
    for row in [["Towns"], [], HEADER, EXPECTED[0], EXPECTED[1], [7, "Süd"]]:
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert read(raw, tmp_path / "t.xlsx") == EXPECTED
    book.copy_worksheet(sheet)
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="several sheets"):
        read(raw, tmp_path / "t.xlsx")
    assert read(raw, tmp_path / "t.xlsx", sheet="data") == EXPECTED


def test_json_and_parquet_under_an_awkward_name(raw, tmp_path):
    records = json.dumps([dict(zip(HEADER, row, strict=True)) for row in EXPECTED])
    assert read(raw, saved(tmp_path, records, "t.json")) == EXPECTED
    parquet = tmp_path / "l'été [1].parquet"
    raw.con.read_json(str(tmp_path / "t.json")).write_parquet(str(parquet))
    raw.con.sql("select 'decoy' as id, 1 as value").write_parquet(str(tmp_path / "l'été 1.parquet"))
    assert read(raw, parquet) == EXPECTED


def test_a_glob_joins_files_that_differ_in_form(raw, tmp_path):
    saved(tmp_path, as_csv([HEADER, CELLS[0]]), "a.csv")
    saved(
        tmp_path, as_csv([["Value", "NAME", "Id"], *(row[::-1] for row in CELLS[1:])], ";"), "b.csv"
    )
    assert read(raw, tmp_path / "*.csv") == EXPECTED


def test_sql_source_reads_from_the_study_folder(raw, tmp_path):
    saved(tmp_path, as_csv())
    query = {"sql": "from read_csv('table.csv', all_varchar = true); ", "columns": {"id": "name"}}
    table = Table(raw, Source.model_validate(query, context={"folder": tmp_path}), ["id"])
    assert raw.value(f"select {table.id('id')} from {table.view}") == "São João"


def test_what_is_skipped_is_counted(raw, tmp_path):
    rows = [["Title"], *with_values("1", "2", "unknown"), ["", "", ""]]
    assert [value for *_, value in read(raw, saved(tmp_path, as_csv(rows)))] == [1, 2, None]
    assert sorted((problem.split(",")[0], *found) for (_, problem), found in raw.notes.items()) == [
        ("empty rows or repeats of the header", 1, None),
        ("lines above the header", 1, None),
        ("values that are not numbers", 1, "unknown"),
    ]


@pytest.mark.parametrize(
    ("cell", "options", "expected"),
    [
        ("1.234", {"decimal": "point"}, 1.234),
        ("1.234", {"decimal": "comma"}, 1234),
        ("1.234", {"nature": "whole"}, 1234),
        ("1,234", {"nature": "whole"}, 1234),
        ("1,234", {"nature": "small"}, 1.234),
    ],
)
def test_settling_an_ambiguous_mark(raw, tmp_path, cell, options, expected):
    path = saved(tmp_path, as_csv(with_values(cell, "838", ""), ";"))
    with pytest.raises(InputError, match="could part decimals or thousands"):
        read(raw, path)
    assert read(raw, path, **options)[0][2] == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no column `id`"),
        ("code,value\n1,2\n", "no column `id`. Its columns are: code, value"),
        ("id,value,Value\n1,2,3\n", "two columns called `value`"),
        ("id,value\na,1,5\n", "more cells than the header"),
        ("Title\nid,value\na,1\nb,1,5,6,7\n", "line 4"),
        ('id,value\n"a,1\nb,2\n', "quote is not closed"),
        ("id;value\na;1.5\nb;2,5\n", r"mixes decimal points \(1.5\) and decimal commas"),
        ("id,value\na,high\nb,low\n", "should hold numbers, but holds text such as `high`"),
    ],
)
def test_bad_tables_are_refused_by_cause(raw, tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(raw, saved(tmp_path, content))


@pytest.mark.parametrize("name", ["t.parquet", "t.xlsx", "t.zip", "t.csv.gz", "t.json", "t.gpkg"])
def test_damaged_files_are_named(raw, tmp_path, name):
    with pytest.raises(InputError, match=name):
        read(raw, saved(tmp_path, b"PK\x03\x04 cut short", name))


def test_numeric_columns_are_told_from_words(raw, tmp_path):
    text = "id;state;area;rate;a-status\n1;SP;1.234;0,5;0\n2;RJ;838;;0\n"
    table = Table(raw, Source(path=str(saved(tmp_path, text))), ["id"], keep_others=True)
    columns = table.numeric_others(exclude=["*-STATUS"])
    assert columns == ["area", "rate"]
    values = raw.rows(f"select {table.number_list(columns)} from {table.view}")
    assert values == [([1234, 0.5],), ([838, None],)]
    with pytest.raises(InputError, match="Did you mean `area`"):
        table.numeric_others(exclude=["aera"])


def test_categories_meet_whatever_their_case_or_kind_of_space(raw, tmp_path):
    path = saved(tmp_path, "id,kind\n1,town house\n2,Town House\n3,town\xa0house\n4,Flat\n")
    table = Table(raw, Source(path=str(path)), ["id", "kind"])
    kinds = raw.rows(f"select {table.category('kind')} from {table.view}")
    assert kinds == [("town house",)] * 3 + [("Flat",)]
    assert list(raw.notes.values()) == [(1, "Town House")]
