"""The one table reader. A loader names the roles that it needs, and gets SQL for each."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from cityprint.errors import InputError, suggestion
from cityprint.quoting import identifier, literal
from cityprint.sources import formats, numbers
from cityprint.sources.headers import Roles, fold
from cityprint.sources.source import Source
from cityprint.warehouse.raw import Raw

_INTEGERS = ("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "HUGEINT")
_FRACTIONS = ("FLOAT", "DOUBLE", "DECIMAL")


class Table:
    """A source's files as one relation, `view`, in the order of their rows.

        table = Table(raw, source, ["id"], ["name"])
        raw.insert("cities", f"select {table.id('id')} as city_id from {table.view}")

    A method's `column` is a role, or with `keep_others` one of `others`. An optional role that
    the source lacks reads as NULL.
    """

    def __init__(
        self,
        raw: Raw,
        source: Source,
        required: Sequence[str],
        optional: Sequence[str] = (),
        *,
        keep_others: bool = False,
    ) -> None:
        self.raw, self.source = raw, source
        self._roles = Roles(source, required, optional)
        if source.sql:
            with source.query() as query:
                result = raw.materialise(f"from {query}")
            self.parts = [formats.open_relation(raw, result, self.label, self._roles, keep_others)]
        else:
            files = formats.data_files(source.files(), raw.scratch)
            self.parts = [formats.open_file(raw, file, self._roles, keep_others) for file in files]
        self.view = raw.view(_union([part.query for part in self.parts]))
        self._types = {name: kind for name, kind, *_ in raw.rows(f"describe {self.view}")}

    @property
    def label(self) -> str:
        return self.source.label

    @property
    def others(self) -> list[str]:
        """The headers that play no role."""
        return [name for name in self._types if not name.startswith(formats.role_column(""))]

    def has(self, column: str) -> bool:
        return self._name(column) in self._types

    def type(self, column: str) -> str:
        return self._types.get(self._name(column), "VARCHAR")

    def value(self, column: str) -> str:
        """The column as it is stored."""
        return identifier(self._name(column)) if self.has(column) else "null::varchar"

    def distinct(self, column: str) -> str:
        """A table of each value as `cell`. Above a subquery, a filter would run on every row."""
        return self.raw.materialise(
            f"select distinct {self.value(column)} as cell from {self.view}"
        )

    def place(self, column: str) -> str:
        """How a message points at the column."""
        return f"{self.label}, column `{self.source.columns.get(column, column)}`"

    def text(self, column: str) -> str:
        """Trimmed text; an empty cell is NULL, and `NA` is two letters."""
        return f"as_text({self.value(column)}::varchar)"

    def id(self, column: str) -> str:
        """As `text`, and the same for 851, 851.0 and '851'. Leading zeros stay."""
        if self.type(column).endswith(_INTEGERS):
            return f"{self.value(column)}::varchar"
        return f"as_id({self.text(column)})"

    def category(self, column: str) -> str:
        """As `id`, for words that people type: `Flat` and `flat` take the commoner spelling."""
        word = self.id(column)
        variants = self.raw.rows(f"""
            select word, first(word) over (partition by lower(word) order by n desc, word) as usual,
                n
            from (select {word} as word, count(*) as n from {self.view} group by 1)
            qualify word <> usual order by word""")
        for variant, _, rows in variants:
            self.raw.note(self.place(column), "words in another letter case, merged", rows, variant)
        cases = "".join(f"when {literal(a)} then {literal(b)} " for a, b, _ in variants)
        return f"case {word} {cases}else {word} end" if cases else word

    def note_lookalikes(self, ids: str) -> None:
        """Ids can differ by case alone, so they are never merged. `ids` is a query for them."""
        self.raw.note_rows(
            self.label,
            "ids that differ only in letter case, kept apart",
            f"select string_agg(id, ', ' order by id) from (select distinct * from ({ids})) t(id) "
            "group by lower(id) having count(*) > 1",
        )

    def number(self, column: str, nature: numbers.Nature = "any") -> str:
        """A finite DOUBLE or NULL. Text that is no number is counted in `data_quality`."""
        if self._is_typed_number(column):
            return numbers.finite(self.value(column))
        mark = self._decimal_mark([column], nature)
        return numbers.parse(f"{self.value(column)}::varchar", mark)

    def number_list(self, columns: Sequence[str]) -> str:
        """Many columns as one DOUBLE[], read in one pass."""
        if all(self._is_typed_number(column) for column in columns):
            values = ", ".join(f"{self.value(column)}::double" for column in columns)
            return f"list_transform([{values}], lambda cell: {numbers.finite('cell')})"
        parsed = numbers.parse("cell", self._decimal_mark(columns, "any"))
        return f"list_transform({self._text_list(columns)}, lambda cell: {parsed})"

    def other_than(self, exclude: Sequence[str]) -> list[str]:
        """The `others` that are not excluded. `exclude` takes * and ? too."""
        kept = self.others
        for pattern in exclude:
            known = [*self.others, *self._roles.all, *self.source.columns.values()]
            if not any(_matches(header, pattern) for header in known):
                raise InputError(
                    f"`exclude` names `{pattern}`, which {self.label} does not have. "
                    + suggestion(pattern, self.others[:30])
                )
            kept = [header for header in kept if not _matches(header, pattern)]
        return kept

    def numeric_others(self, exclude: Sequence[str] = ()) -> list[str]:
        """The `others` that are not excluded and mostly hold numbers, or nothing."""
        kept = self.other_than(exclude)
        texts = [header for header in kept if self.type(header) == "VARCHAR"]
        worded = self.raw.rows(f"""
            select header
            from (
                select unnest([{", ".join(map(literal, texts))}]) as header,
                    unnest({self._text_list(texts)}::varchar[]) as cell
                from {self.view}
            ), lateral (select {numbers.spelling("cell")} as spelling)
            where spelling <> 'missing'
            group by header
            having avg((spelling = 'unreadable')::int) > 0.5""")
        numeric = set(texts) - {header for (header,) in worded}
        return [header for header in kept if header in numeric or self._is_typed_number(header)]

    def _name(self, column: str) -> str:
        is_role = column in self._roles.all or column == "geometry"
        as_role = formats.role_column(column)
        return as_role if is_role and as_role in self._types else column

    def _is_typed_number(self, column: str) -> bool:
        kind = self.type(column)
        return kind.endswith(_INTEGERS) or (kind.startswith(_FRACTIONS) and "[" not in kind)

    def _text_list(self, columns: Sequence[str]) -> str:
        return "[" + ", ".join(f"{self.value(column)}::varchar" for column in columns) + "]"

    def _census(self, columns: Sequence[str]) -> numbers.Census:
        cells = f"select unnest({self._text_list(columns)}) from {self.view}"
        return numbers.Census.of(self.raw, cells)

    def _decimal_mark(self, columns: Sequence[str], nature: numbers.Nature) -> numbers.Mark:
        place = self.place(columns[0]) if len(columns) == 1 else self.label
        census = self._census(columns)
        unreadable = census.counts.get("unreadable", 0)
        example = census.examples.get("unreadable")
        if unreadable > census.numbers:
            raise InputError(f"{place} should hold numbers, but holds text such as `{example}`.")
        self.raw.note(place, "values that are not numbers, read as missing", unreadable, example)
        if stated := self.source.decimal:
            if contrary := [mark for mark in census.marks if mark != stated]:
                raise InputError(
                    f"{place} holds {census.examples[contrary[0]]}, but the study says "
                    f"`decimal: {stated}`. Correct one of them."
                )
            return stated
        is_comma_delimited = all(part.delimiter in (",", None) for part in self.parts)
        mark = numbers.settle(census, nature, is_comma_delimited)
        if mark is None and not census.marks:
            texts = [name for name, kind in self._types.items() if kind == "VARCHAR"]
            elsewhere = self._census(texts).marks
            mark = elsewhere[0] if len(elsewhere) == 1 else None
        if mark is None:
            raise numbers.ambiguity(census, place)
        return mark


def _matches(header: str, pattern: str) -> bool:
    return fold(header) == fold(pattern) or fnmatchcase(fold(header), fold(pattern))


def _union(queries: list[str]) -> str:
    """Nested in halves, since a flat union of a thousand files is too deep for the parser."""
    if len(queries) == 1:
        return queries[0]
    half = len(queries) // 2
    return f"({_union(queries[:half])}) union all by name ({_union(queries[half:])})"
