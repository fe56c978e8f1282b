"""docs/dbt.md, followed in a fresh clone: the sample, the unit tests and a model of one's own."""

import json
import re
import shlex

import pytest

from tests.python.project.clone import blocks, clone, run
from tests.python.support import ROOT, Warehouse, assert_same_marts, loaded

PAGE = ROOT / "docs/dbt.md"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = clone(tmp_path_factory.mktemp("clone"))
    (folder / "models/mine").mkdir()
    (folder / "models/mine/walkable_towns.sql").write_text(*blocks(PAGE, "sql+jinja"))
    (commands,) = blocks(PAGE, "sh")
    for command in commands.splitlines():
        run(folder, *shlex.split(command.removeprefix("uv run ")), CITYPRINT_THREADS="1")
    return folder


@pytest.fixture(scope="module")
def manifest(folder):
    return json.loads((folder / "target/manifest.json").read_bytes())


def test_plain_dbt_on_one_thread_gives_the_marts_of_cityprint_build(folder, sample):
    assert_same_marts(Warehouse(folder / "cityprint.duckdb"), sample)


def test_the_worked_example_builds(folder):
    assert Warehouse(folder / "cityprint.duckdb").value("select count(*) from walkable_towns") > 0


def test_every_model_and_every_built_column_is_described(folder, manifest):
    catalog = json.loads((folder / "target/catalog.json").read_bytes())
    built = catalog["nodes"] | catalog["sources"]
    missing = []
    for key, node in (manifest["nodes"] | manifest["sources"]).items():
        if node["resource_type"] in ("model", "seed", "source") and "mine" not in node["fqn"]:
            columns = {*built.get(key, {}).get("columns", ()), *node["columns"]}
            described = {name for name, column in node["columns"].items() if column["description"]}
            missing += [f"{node['name']}.{column}" for column in columns - described]
            missing += [] if node["description"] and columns else [node["name"]]
    assert missing == []


def test_every_mart_has_a_tested_key_and_a_tag(manifest):
    marts = {key: n for key, n in manifest["nodes"].items() if n["schema"] == "marts"}
    keyed = {
        node["attached_node"]
        for node in manifest["nodes"].values()
        if node.get("test_metadata", {}).get("name") == "unique_key"
    }
    assert set(marts) - keyed == set()
    assert {n["name"] for n in marts.values() if not n["tags"]} == {
        "study",
        "findings",
        "data_quality",
    }


def test_the_exposure_lists_what_the_app_reads(manifest):
    source = "".join(page.read_text() for page in (ROOT / "cityprint/app").rglob("*.py"))
    models = {n["name"]: n for n in manifest["nodes"].values() if n["resource_type"] == "model"}
    read = {
        name
        for name, node in models.items()
        if re.search(rf"\bmarts\.{name}\b|\b(from|join) {name}\(", source)
    }
    (exposure,) = manifest["exposures"].values()
    assert {ref["name"] for ref in exposure["refs"]} == read


def test_plain_dbt_builds_every_lens_from_empty_inputs(folder, tmp_path):
    """Python models with no rows must keep their types, or the marts' contracts fail."""
    (tmp_path / "pairs.csv").write_text("station_a,station_b,trains\na,b,1\n")
    warehouse = loaded(tmp_path, {"rail": {"line": {"pairs": "pairs.csv"}}})
    options = ["--exclude-resource-type", "unit_test", "--target-path", tmp_path]
    run(folder, "dbt", "build", *options, CITYPRINT_DB=warehouse.path)

    filled = {name for name, rows in warehouse.marts().items() if len(rows)}
    assert {name for name in filled if not name.startswith("rail_")} == {
        "study",
        "findings",
        "data_quality",
    }
    assert warehouse.column("select distinct lens from marts.data_quality") == ["rail"]
