"""Small feeds, timetables and networks, written out in full by the tests that use them."""

import csv
from itertools import combinations

import numpy as np
from scipy.sparse import csr_array

from cityprint.rail.graph import Patterns

CALENDAR = "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date"
MONDAY = "2026-03-09"

# The worked example of Ganguly, Mukherjee and Gautam: trains, and the strength that they give.
RADICCHI = {
    (1, 2): (100, 11.11),
    (1, 3): (110, 10.94),
    (2, 3): (101, 7.14),
    (3, 4): (10, 0.06),
    (4, 5): (52, 5.17),
    (4, 6): (46, 3.77),
    (5, 6): (45, 7.5),
}

_FEED = {
    "stops": "stop_id,stop_name,stop_lat,stop_lon A,A,50,8 B,B,50,9 C,C,51,9 D,D,51,8",
    "routes": "route_id,route_type r,2",
    "trips": "trip_id,route_id,service_id t,r,daily",
    "stop_times": "trip_id,stop_id,stop_sequence t,A,1 t,B,2",
    "calendar": f"{CALENDAR} daily,1,1,1,1,1,1,1,20260301,20260331",
}


def feed(folder, **tables):
    """One daily train from A to B, but for `tables`, whose rows are parted by white space."""
    folder.mkdir(parents=True)
    for name, rows in (_FEED | tables).items():
        if rows is not None:
            (folder / f"{name}.txt").write_text("\n".join(rows.split()) + "\n", encoding="utf-8")
    return folder


def table(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])
    return path


def patterns_of(trains, runs=1):
    """From each train's station numbers."""
    train = np.repeat(np.arange(len(trains)), [len(stops) for stops in trains])
    runs = np.broadcast_to(runs, len(trains))
    return Patterns.of(train, np.concatenate(trains), runs[train])


def weights_of(trains):
    """The projection, counted pair by pair."""
    weights = np.zeros((1 + max(map(max, trains)),) * 2, np.int64)
    for stops in trains:
        for a, b in combinations(stops, 2):
            weights[[a, b], [b, a]] += 1
    return csr_array(weights)


def regional_trains(regions, size, seed=0):
    """Trains within regions of `size` stations, and one across each border of the chain."""
    rng = np.random.default_rng(seed)
    local = [
        region * size + rng.choice(size, 6, replace=False)
        for region in range(regions)
        for _ in range(4 * size)
    ]
    return local + [np.array([end - 1, end]) for end in range(size, regions * size, size)]
