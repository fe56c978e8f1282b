import pytest

from cityprint.errors import InputError
from cityprint.study.schema import read_study

CLEAN = """\
name: Düsseldorf
streets:
  osm: city.osm.pbf
  network: walk
  indicators: {path: people.csv, columns: {id: No, population: 010}}
"""


def read(tmp_path, content):
    path = tmp_path / "study.yml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_study(path)


def test_scalars_stay_text_and_paths_start_from_the_file(tmp_path):
    (tmp_path / "city.osm.pbf").touch()
    streets = read(tmp_path, CLEAN).streets
    assert streets.indicators.columns == {"id": "No", "population": "010"}
    assert streets.osm.files() == [tmp_path / "city.osm.pbf"]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        "# My study\n\n---\n" + CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("streets", "Streets").replace("network: walk", "NETWORK : Walk"),
        CLEAN + "rail:\n",
        CLEAN.replace("  network: walk", "  <<: {network: walk}"),
    ],
)
def test_the_file_as_people_save_it(tmp_path, content):
    assert read(tmp_path, content).model_dump() == read(tmp_path, CLEAN).model_dump()


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "names no data"),
        ("just words", "expected `key: value` lines"),
        (CLEAN.replace("streets", "streats"), "unknown key `streats`. Did you mean `streets`"),
        (CLEAN.replace("columns", "colums"), "in `streets.indicators`, .*mean `columns`"),
        (CLEAN.replace("walk", "fly"), "in `streets.network`, .*'drive'.*not 'fly'"),
        ("streets: {network: walk}", "`streets.osm` is missing"),
        ("streets: {osm: {path: a, sql: b}}", "either `path` or `sql`"),
        (CLEAN + "  network: bike\n", "line 6: `network` is given twice"),
        (CLEAN.replace("  osm", "\tosm"), "line 3: .*Indent with spaces"),
        ("name: {{ 1/0 }}", "line 1: .* needs quotes"),
        (b"\x00\x01\x02", "not a YAML file"),
        pytest.param("#" * 1_000_001, "over 1,000,000 bytes", id="huge"),
        pytest.param("a: " + "[" * 5000 + "]" * 5000, "deeper than 20 levels", id="deep"),
        pytest.param(BOMB, "over 100,000 values", id="aliases"),
        ("a: &a [*a]", "deeper than 20 levels"),
    ],
)
def test_each_mistake_gets_its_message(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)
