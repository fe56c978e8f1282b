"""Every table that a study can name, all saved in one way, loads as the clean files do."""

import csv
import io
from datetime import datetime

import openpyxl
import pytest

from tests.python.streets.maps import Map
from tests.python.support import loaded

TABLES = {
    "indicators": [["id", "population", "income"], ["00851", 12500, 1234.5], ["NA", 900, 0.25]],
    "timetable": [["train", "station", "name"], ["007", "NAN", "Évora"], ["007", "NIL", "Süd"]],
    "pairs": [["station_a", "station_b", "trains"], ["NAN", "Süd", 1200], ["NIL", "NA", 3]],
    "stations": [["id", "lon", "lat"], ["NAN", -7.9131, 38.5714], ["NIL", 8.25, 50.0]],
    "images": [
        ["id", "lon", "lat", "city"],
        ["01", -7.91, 38.57, "Évora"],
        ["NA", 8.25, 50.5, "NA"],
    ],
    "attributes": [["id", "sky"], ["01", 0.25], ["NA", 1234.5]],
    "prices": [["price", "area", "image_id"], [1250000, 80.5, "01"], [99000, 31.0, "NA"]],
    "counts": [
        ["zone", "time", "count"],
        ["00851", datetime(2020, 3, 2, 7), 1234.5],
        ["Süd", datetime(2020, 3, 13, 19, 30), 12],
    ],
}


def text(rows, delimiter=",", end="\n", number=str, time="%Y-%m-%d %H:%M"):
    spell = {int: number, float: number, datetime: lambda cell: cell.strftime(time), str: str}
    saved = io.StringIO()
    cells = ([spell[type(cell)](cell) for cell in row] for row in rows)
    csv.writer(saved, delimiter=delimiter, lineterminator=end).writerows(cells)
    return saved.getvalue()


def workbook(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [["A title"], [], *rows]:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def german(number):
    return f"{number:,}".translate(str.maketrans(",.", ".,"))


FORMS = {
    "decimal commas": lambda rows: text(rows, ";", number=german, time="%d.%m.%Y %H:%M").encode(),
    "thousands": lambda rows: text(rows, number="{:,}".format, time="%m/%d/%Y %I:%M %p").encode(),
    "byte-order mark": lambda rows: text(rows, end="\r\n").encode("utf-8-sig"),
    "Windows-1252": lambda rows: text(rows).encode("cp1252"),
    "UTF-16": lambda rows: text(rows, "\t", "\r\n").encode("utf-16"),
    "title and gaps": lambda rows: text([["A title"], [], rows[0], [], *rows[1:], []]).encode(),
    "padded roles": lambda rows: text(
        [[f" {rows[0][0].upper()} ", *rows[0][1:]], *rows[1:]]
    ).encode(),
    "workbook": workbook,
}


def raw_tables(folder, save):
    file = {name: name + (".xlsx" if save is workbook else ".csv") for name in TABLES}
    for name, rows in TABLES.items():
        (folder / file[name]).write_bytes(save(rows))
    plan = Map()
    plan.town("00851", (10, 50))
    plan.grid(2)
    study = {
        "streets": plan.save(folder) | {"indicators": file["indicators"]},
        "rail": {
            "a": {"timetable": file["timetable"], "stations": file["stations"]},
            "b": {"pairs": file["pairs"]},
        },
        "imagery": {key: file[key] for key in ("images", "attributes", "prices")},
        "attendance": {"counts": file["counts"]},
    }
    warehouse = loaded(folder, study)
    names = warehouse.column(
        "select table_name from duckdb_tables() "
        "where schema_name = 'raw' and estimated_size > 0 and table_name <> 'load_notes'"
    )
    cells = " union all ".join(f"select '{name}', t::text from raw.{name} as t" for name in names)
    return sorted(warehouse.rows(cells))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return raw_tables(tmp_path_factory.mktemp("clean"), lambda rows: text(rows).encode())


def test_the_clean_files_are_read_as_written(clean):
    cells = " ".join(row for _, row in clean)
    for value in ("00851", "12500", "1234.5", "1250000", "Évora", "-7.9131", "2020-03-13 19:30"):
        assert value in cells


@pytest.mark.parametrize("form", FORMS)
def test_each_form_loads_alike(tmp_path, clean, form):
    assert raw_tables(tmp_path, FORMS[form]) == clean
