"""Delimited text and workbooks, which are read as text: sniffing types would corrupt ids."""

import csv
import re
import tempfile
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import duckdb
from python_calamine import CalamineError, CalamineWorkbook

from cityprint.errors import InputError, suggestion
from cityprint.quoting import literal
from cityprint.sources.archives import check_zip
from cityprint.sources.headers import HEADER_WITHIN_ROWS, Roles, fold
from cityprint.text import encoding_of

_DELIMITERS = ",;\t|"
_SAMPLE_BYTES = 32 * 10**6
_CHUNK_CHARACTERS = 1 << 22

# A spare last column catches rows that are longer than the header.
OVERFLOW = "overflow"

# DuckDB silently drops all that follows an unclosed quote. A last row that must arrive shows it.
END_MARK = "end of the body"


@dataclass(frozen=True)
class Body:
    """The rows beneath a header, as a UTF-8 file with one kind of line end."""

    path: Path
    headers: list[str]
    delimiter: str
    rows_above_header: int
    has_quotes: bool

    @property
    def columns(self) -> list[str]:
        return [f"c{position}" for position in range(len(self.headers))]

    @property
    def scan(self) -> str:
        types = ", ".join(f"{column}: 'varchar'" for column in [*self.columns, OVERFLOW])
        # DuckDB cannot pad short rows in parallel if a quoted cell may span lines.
        return f"""read_csv(
            {literal(self.path)}, columns = {{{types}}}, delim = {literal(self.delimiter)},
            quote = '"', escape = '"', new_line = '\\n', header = false, auto_detect = false,
            null_padding = true, parallel = {not self.has_quotes}, hive_partitioning = false)"""

    def explain(self, error: duckdb.Error | None, file: str) -> InputError:
        line = re.search(r"Line: (\d+)", str(error))
        place = f"{file}, line {int(line[1]) + self.rows_above_header + 1}" if line else file
        return InputError(
            f"{place}: a quote is not closed, or the row has more cells than the header. "
            f"Put quotes around any value that holds {self.delimiter!r}."
        )


def text_body(path: Path, roles: Roles, scratch: Path) -> Body:
    with path.open("rb") as file:
        encoding = roles.source.encoding or encoding_of(b"".join(file.readlines(_SAMPLE_BYTES)))
    try:
        with path.open(encoding=encoding) as text, _new_file(scratch) as body:
            lines = [line.removeprefix("\ufeff") for line in islice(text, HEADER_WITHIN_ROWS)]
            headers, delimiter, first, end = _find_header(lines, roles)
            chunk, has_quotes = "".join(lines[end:]), False
            while chunk := chunk + text.read(_CHUNK_CHARACTERS):
                has_quotes = has_quotes or '"' in chunk
                body.write(chunk)
                chunk = ""
            body.write(_last_row(headers, delimiter))
    except UnicodeError:
        raise InputError(
            f"{path.name} is not {encoding} text throughout. Name its encoding, "
            "such as `encoding: windows-1252`."
        ) from None
    return Body(Path(body.name), headers, delimiter, first, has_quotes)


def _find_header(lines: list[str], roles: Roles) -> tuple[list[str], str, int, int]:
    """The header's cells, the delimiter, and the lines at which the header starts and ends."""
    candidates: list[tuple[list[str], str, int, int]] = [([], ",", 0, 0)]
    for delimiter in _DELIMITERS:
        reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
        try:
            for row in reader:
                candidates.append((row, delimiter, start, reader.line_num))
                start = reader.line_num
        except csv.Error:
            continue  # Under the wrong delimiter, a wide row is one cell that is too long.
    return max(candidates, key=lambda found: _rank(roles, found[0], found[2]))


def _rank(roles: Roles, row: list[str], line: int) -> tuple[int, bool, int, int]:
    """The first row with the most roles wins. With none, the first that is no lone title."""
    found, filled = roles.fit(row)
    return found, filled > 1, -line, filled


def workbook_body(path: Path, roles: Roles, scratch: Path) -> Body:
    if path.suffix.lower() != ".xls":
        check_zip(path)
    try:
        with CalamineWorkbook.from_path(path) as workbook:
            sheets = {
                name: [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
                for name in _sheet_names(workbook.sheet_names, roles.source.sheet, path)
                for sheet in [workbook.get_sheet_by_name(name, load_merged_cells=False)]
            }
    except CalamineError as error:
        raise InputError(f"{path.name} is not a readable workbook ({error}).") from None
    with_header = [
        name
        for name, rows in sheets.items()
        if any(
            set(found) >= set(roles.required)
            for row in rows[:HEADER_WITHIN_ROWS]
            if (found := roles.find(row))
        )
    ]
    if len(with_header) > 1:
        raise InputError(
            f"{path.name} has several sheets with these columns ({', '.join(with_header)}). "
            "Choose one with `sheet`."
        )
    rows = sheets[with_header[0]] if with_header else max(sheets.values(), key=len)
    above = max(
        range(min(len(rows), HEADER_WITHIN_ROWS)),
        key=lambda line: _rank(roles, rows[line], line),
        default=0,
    )
    headers = rows[above] if rows else []
    with _new_file(scratch) as body:
        csv.writer(body, lineterminator="\n").writerows(rows[above + 1 :])
        body.write(_last_row(headers, ","))
    return Body(Path(body.name), headers, ",", above, has_quotes=True)


def _last_row(headers: list[str], delimiter: str) -> str:
    return f"\n{delimiter * len(headers)}{END_MARK}\n"


def _sheet_names(names: list[str], wanted: str | None, path: Path) -> list[str]:
    chosen = [name for name in names if wanted is None or fold(name) == fold(wanted)]
    if not chosen:
        raise InputError(f"{path.name} has no sheet `{wanted}`. {suggestion(str(wanted), names)}")
    return chosen


def _as_text(cell: Any) -> str:
    if not isinstance(cell, float):
        return str(cell).replace("\r", "")
    if cell.is_integer():
        return str(int(cell))
    # A fourth decimal tells a number cell's 1.234 from a thousand written with a point.
    return re.sub(r"\.\d{3}$", r"\g<0>0", repr(cell))


def _new_file(scratch: Path) -> Any:
    return tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", newline="", suffix=".csv", dir=scratch, delete=False
    )
