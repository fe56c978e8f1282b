"""Places on the sample, through a plain DuckDB client that has no extension."""

import shutil

import duckdb
import numpy as np
import pytest

from cityprint.sample.region import TOWNS, TWINS


@pytest.fixture(scope="module")
def client(sample, tmp_path_factory):
    renamed = shutil.copy(sample.path, tmp_path_factory.mktemp("client") / "my-study 2.duckdb")
    no_extensions = {"autoload_known_extensions": False, "autoinstall_known_extensions": False}
    with duckdb.connect(renamed, read_only=True, config=no_extensions) as con:
        yield con


@pytest.mark.parametrize(("town", "twin"), [TWINS, TWINS[::-1]])
def test_a_towns_planted_twin_ranks_first(client, town, twin):
    rows = client.execute("from similar_to(?)", [town.upper()]).df()
    assert (rows["name"][0], rows["shared_lenses"][0]) == (twin, 4)
    assert rows["rank"].tolist() == list(range(1, 21))
    assert rows["alike"][0]


@pytest.mark.parametrize(("lens", "truth"), [("streets", "street_kind"), ("imagery", "look")])
def test_look_alikes_in_a_lens_share_its_planted_kind(client, lens, truth):
    planted = {town.name: getattr(town, truth) for town in TOWNS}
    nearest = "select name from similar_to(?, lens := ?) where rank = 1"
    hits = [
        planted[client.execute(nearest, [name, lens]).fetchone()[0]] == kind
        for name, kind in planted.items()
    ]
    assert np.mean(hits) > 0.9


def test_each_lens_weighs_the_same_in_a_distance(client):
    town, other = TWINS[0], TOWNS[0].name
    gaps = client.execute("from compare_places(?, ?)", [town, other]).df().dropna(subset="gap")
    expected = np.sqrt((gaps["gap"] ** 2).groupby(gaps["lens"]).mean().mean())
    assert gaps.groupby("lens").size().nunique() > 1

    listed = client.execute("select name, distance from similar_to(?)", [town]).fetchall()
    for name, distance in listed[::5]:
        gaps = client.execute("from compare_places(?, ?)", [town, name]).df().dropna(subset="gap")
        by_lens = (gaps["gap"] ** 2).groupby(gaps["lens"]).mean()
        assert distance == pytest.approx(np.sqrt(by_lens.mean()))
    assert other in dict(listed) or expected >= listed[-1][1]


def test_a_misspelt_place_or_lens_is_an_error_with_a_cure(client):
    with pytest.raises(duckdb.Error, match=r"called Birchfrod\. Did you mean Birchford"):
        client.execute("from similar_to('Birchfrod')").fetchall()
    with pytest.raises(duckdb.Error, match="The lens is one of"):
        client.execute("from similar_to('Birchford', lens := 'roads')").fetchall()


def test_shares_sum_to_one_and_z_is_standard(sample):
    sums = sample.column("""
        select sum(value) from marts.place_profiles
        where unit = 'share' and lens in ('imagery', 'attendance') group by place_id, lens""")
    assert sums == pytest.approx([1] * 2 * len(TOWNS))
    moments = sample.rows("""
        select avg(z), stddev_pop(z) from marts.place_profiles
        where z is not null and lens <> 'streets' group by lens, measure""")
    assert np.array(moments) == pytest.approx(np.tile([0, 1], (len(moments), 1)), abs=1e-9)
