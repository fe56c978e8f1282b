"""Reading dates and times as people write them: 2020-01-31T07:00+01:00, 31.1.20 7 AM, 20200131.

Each distinct value is parsed once, into a lookup table whose `cell` joins the column. A column's
values decide between day first and month first together. Where nothing settles a date such as
01/02/2020, the table is refused.
"""

from cityprint.errors import InputError
from cityprint.sources.table import Table

# Totals and footnotes are set aside. More strange values than this are a spelling we do not know.
_MAX_STRAY_VALUES = 5

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = "|".join(_MONTHS)

# The days on which spreadsheets and data frames put a bare time of day.
_NO_DAY = "(1899-12-3[01]|1970-01-01) "
_CLOCK = r"^(\d\d?)(?:[:.h]?([0-5]\d)(?:[:.]?([0-5]\d(?:\.\d+)?))?)? ?(?:h|([ap])\.?m\.?)?$"
_MOMENT = (
    rf"^(\d{{4}}|\d\d?|{_MONTH})[-./, ]+(\d\d?|{_MONTH})[-./, ]+(\d{{4}}|\d\d?)\.?"
    r"(?:(?:[t_, ]+| at )(\d[\d:.h]*(?: ?[ap]\.?m\.?)?))?"
    r" ?(z|utc|gmt)?(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?$"
)

_MACROS = rf"""
create or replace temp macro tidied(cell) as
    nullif(lower(trim(regexp_replace(cell::varchar, '[\s\p{{Zs}}]+', ' ', 'g'))), '');

-- Leaves three parted fields at the start: no weekday, no ordinal ending, no compact date.
create or replace temp macro with_three_fields(spelt) as spelt
    .regexp_replace('^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+', '')
    .regexp_replace('(\d)(st|nd|rd|th)\b', '\1')
    .regexp_replace('({_MONTH})[a-z]*', ' \1 ')
    .regexp_replace('^((?:19|20)\d\d)(\d\d)(\d\d)(?:\.0$|t)?', '\1-\2-\3 ')
    .trim();

create or replace temp macro month_number(field) as
    coalesce(try_cast(field as integer), list_position({_MONTHS}, field));

-- Two digits mean 1969 to 2068, as in POSIX.
create or replace temp macro date_of(y, m, d) as try(make_date(
    y::integer + case when len(y) = 4 then 0 when y::integer < 69 then 2000 else 1900 end,
    month_number(m), d::integer));

create or replace temp macro clock_fields(spelt) as
    regexp_extract(spelt, '{_CLOCK}', ['h', 'm', 's', 'half']);

-- Seconds are rounded, as a spreadsheet's 07:00 may be stored as 06:59:59.999.
create or replace temp macro since_midnight(clock) as to_seconds(
    3600 * case
        when clock.half = '' and try_cast(clock.h as integer) <= 24 then clock.h::integer
        when try_cast(clock.h as integer) <= 12
            then clock.h::integer % 12 + if(clock.half = 'p', 12, 0)
    end
    + 60 * coalesce(try_cast(clock.m as integer), 0)
    + round(coalesce(try_cast(clock.s as double), 0)));
"""


def moments(table: Table, column: str) -> str:
    """A lookup table of `cell`, `clock` (the date and time as written) and `utc_offset`.

    The offset is NULL where the value has none. Unreadable values are counted in `data_quality`
    and left out.
    """
    _refuse_mixed_types(table, column)
    fields = table.raw.materialise(rf"""
        select
            cell,
            spelt,
            case
                when len(f.a) = 4 then if(len(f.c) <= 2, date_of(f.a, f.b, f.c), null)
                when f.a in {_MONTHS} then date_of(f.c, f.a, f.b)
                when f.b in {_MONTHS} then date_of(f.c, f.b, f.a)
            end as settled,
            regexp_full_match(f.a || ' ' || f.b, '\d\d? \d\d?') and len(f.c) > 1 as is_open,
            if(is_open, date_of(f.c, f.b, f.a), null) as day_first,
            if(is_open, date_of(f.c, f.a, f.b), null) as month_first,
            if(is_open and len(f.c) = 2, date_of(f.a, f.b, f.c), null) as year_first,
            if(f.clock = '', '0', f.clock) as clock,
            case
                when f.sign <> '' then to_minutes(
                    (f.sign || '1')::integer * (60 * f.h::integer + ('0' || f.m)::integer))
                when f.utc <> '' then to_minutes(0)
            end as utc_offset
        from (
            select *, regexp_extract(
                with_three_fields({_unix_time_as_text("spelt")}), '{_MOMENT}',
                ['a', 'b', 'c', 'clock', 'utc', 'sign', 'h', 'm']) as f
            from {_spellings(table, column)}
        )""")
    order = table.source.dates or _settle(table, column, fields)
    _refuse_contrary(table, column, fields, order)
    parsed = f"""
        select cell, spelt, coalesce(settled, {order}) + since_midnight(fields) as clock, utc_offset
        from (select *, clock_fields(clock) as fields from {fields})"""
    return _readable(table, column, parsed, "clock", "dates", "2020-01-31 or 2020-01-31 07:00")


def clock_times(table: Table, column: str) -> str:
    """A lookup table of `cell` and `since_midnight`, for 7, 07:00, 7 AM, 0700 or 7:00-7:59.

    24:00 is the end of the day.
    """
    parsed = rf"""
        select cell, spelt, since_midnight(clock_fields(
            -- Among values such as 2315, a number column has made 15 of 0015.
            if(is_bare and max(len(start)) filter (is_bare) over () = 4, lpad(start, 4, '0'), start)
        )) as since_midnight
        from (
            select
                *,
                spelt
                    .regexp_replace('^(1 day,?|1900-01-01)( 0?0:00:00)?$', '24:00')
                    .regexp_replace('^{_NO_DAY}', '')
                    .regexp_replace('^(\d+)\.0$', '\1')
                    .regexp_replace('^([\d:.h]+) ?(?:-|–|to) ?[\d:.h]+$', '\1')
                    .regexp_replace('([ap]\.?m\.?) ?(?:-|–|to) ?\d.*$', '\1') as start,
                regexp_full_match(start, '\d+') as is_bare
            from {_spellings(table, column)}
        )"""
    return _readable(table, column, parsed, "since_midnight", "times of day", "7 or 07:30")


def holds_dates(table: Table, column: str) -> bool:
    """Whether a column starts with dates, rather than with times of day alone."""
    table.raw.con.execute(_MACROS)
    share = table.raw.value(f"""
        select avg((
            regexp_matches(with_three_fields({_unix_time_as_text("spelt")}), '{_MOMENT}')
            and not regexp_matches(spelt, '^{_NO_DAY}'))::integer)
        from (select tidied({table.value(column)}) as spelt from {table.view} limit 1000)""")
    return bool(share and share > 0.5)


def _spellings(table: Table, column: str) -> str:
    table.raw.con.execute(_MACROS)
    return table.raw.materialise(
        f"select cell, tidied(cell) as spelt from {table.distinct(column)} where spelt is not null"
    )


def _unix_time_as_text(spelt: str) -> str:
    """Seconds or milliseconds from 2001 to 2030. Later ones would look like 1900010100."""
    return rf"""case
        when regexp_full_match({spelt}, '1[0-8]\d{{8}}(\d{{3}}|\.0)?')
            then make_timestamp({spelt}[:10]::bigint * 1000000)::varchar || 'z'
        else {spelt}
    end"""


def _refuse_mixed_types(table: Table, column: str) -> None:
    """A union would quietly take one file's local times for UTC."""
    if table.type(column) != "TIMESTAMP WITH TIME ZONE":
        return
    for part in table.parts:
        kind = table.raw.value(f"select typeof(first({table.value(column)})) from ({part.query})")
        if kind != table.type(column):
            raise InputError(
                f"{table.place(column)} has a time zone in some files and none in others. "
                "Save them all in one way."
            )


def _only(table: Table, fields: str, order: str) -> str | None:
    """A value that can be read in this order alone."""
    other = "month_first" if order == "day_first" else "day_first"
    example: str | None = table.raw.value(
        f"select min(spelt) from {fields} where {order} is not null and {other} is null"
    )
    return example


def _settle(table: Table, column: str, fields: str) -> str:
    place = table.place(column)
    order = "month_first" if _only(table, fields, "month_first") else "day_first"
    ((doubtful, example, may_be_year_first, is_half_converted),) = table.raw.rows(f"""
        select
            min(spelt) filter (day_first <> month_first),
            min(spelt) filter ({order} is not null),
            count(year_first) >= count({order})
                and max(year_first) - min(year_first) < max({order}) - min({order}),
            max(day(settled)) <= 12 and min(day({order})) > 12
                and count(distinct month(settled)) > 1
        from {fields}""")
    if may_be_year_first:
        raise InputError(
            f"{place}: `{example}` could start or end with its year. Write years with four "
            "digits, or if the year comes last, add `dates: day_first` or `dates: month_first`."
        )
    if is_half_converted:
        raise InputError(
            f"{place} holds text such as `{example}` after the 12th of a month, and true dates "
            "before it: a spreadsheet has probably swapped their days and months. Use the "
            "original file."
        )
    if doubtful and not _only(table, fields, order):
        raise InputError(
            f"{place}: `{doubtful}` could have its day or its month first, and no other value "
            "settles it. Add `dates: day_first` or `dates: month_first` to the source."
        )
    return order


def _refuse_contrary(table: Table, column: str, fields: str, order: str) -> None:
    other = "month_first" if order == "day_first" else "day_first"
    if not (contrary := _only(table, fields, other)):
        return
    if agreeing := _only(table, fields, order):
        raise InputError(
            f"{table.place(column)} mixes day-first and month-first dates (`{contrary}` and "
            f"`{agreeing}`). Save them all in one order."
        )
    raise InputError(
        f"{table.place(column)} holds `{contrary}`, but the study says `dates: {order}`. "
        "Correct one of them."
    )


def _readable(table: Table, column: str, query: str, result: str, kind: str, good: str) -> str:
    raw, place = table.raw, table.place(column)
    parsed = raw.materialise(query)
    ((readable, stray, example),) = raw.rows(f"""
        select count({result}), count(*) - count({result}),
            min(cell::varchar) filter ({result} is null)
        from {parsed}""")
    if stray > min(readable, _MAX_STRAY_VALUES):
        raise InputError(
            f"{place} should hold {kind}, but holds values such as `{example[:60]}`. "
            f"Write them as {good}, or name another column under `columns`."
        )
    if stray:
        raw.note_rows(
            place,
            f"values that are not {kind}, read as missing",
            f"select {table.value(column)} from {table.view} "
            f"where {table.value(column)} in (select cell from {parsed} where {result} is null)",
        )
    return raw.view(f"select * exclude (spelt) from {parsed} where {result} is not null")
