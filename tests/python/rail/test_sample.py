"""The sample's planted truth."""

import pytest

from cityprint.sample.rail import GAP, NETWORK, station_id
from cityprint.sample.region import TOWNS, TWINS


@pytest.mark.parametrize("method", ["louvain", "spectral"])
def test_the_regions_are_found(sample, method):
    groups = sample.column(
        """
        select list(distinct left(station_id, 2)) from marts.rail_communities
        join marts.rail_partitions using (network, method, level)
        where method = ? and is_default group by community""",
        method,
    )
    regions = [[station_id(t) for t in TOWNS if t.rail_region == region] for region in range(4)]
    assert sorted(map(sorted, groups)) == regions


def test_a_region_is_half_as_wide_as_the_island(sample):
    compactness = sample.column("""
        select compactness from marts.rail_community_profiles
        where method = 'louvain' and level = 1""")
    assert compactness == pytest.approx([0.5] * 4, abs=0.03)


def test_the_gap_is_found_though_a_bus_crosses_it(sample):
    assert sample.rows("select name_a, name_b, trains from marts.rail_missing_links") == [(*GAP, 0)]
    reached = sample.column("select name from direct_trains(?, ?)", NETWORK, GAP[0])
    assert "Birchford" in reached
    assert GAP[1] not in reached


def test_hubs_are_central_towns_and_include_the_twins(sample):
    hubs = set(sample.column("select name from marts.rail_stations where is_hub"))
    assert set(TWINS) <= hubs <= {t.name for t in TOWNS if {t.row, t.column} <= {1, 4}}
