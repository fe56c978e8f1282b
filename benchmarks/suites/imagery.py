"""Imagery.

The peer is charged only for reading, standardising, the heads, the tree and the ridge. It runs one
fold of each model, and the tree on a sample, and its answers are checked against ours.
"""

import csv
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.harness import DATA, STUDIES, Cost, Row, measure, measure_build
from benchmarks.interfaces import every_interface
from benchmarks.peers import imagery as peer
from cityprint.hierarchy import ward
from cityprint.imagery.study import DEFAULT_MODEL, Folds
from cityprint.warehouse.connection import reading

CITIES, NEIGHBOURHOODS, STYLES = 10, 40, 30
IMAGES_PER_LISTING = 10
TREE_SAMPLE = 2_000
PHOTOS = 32
FOLDS = Folds().count


def write_study(folder: Path, count: int, width: int) -> Path:
    """Features like a network's: rectified mixtures of 64 factors, which follow style and place."""
    rng = np.random.default_rng(0)
    area = rng.integers(NEIGHBOURHOODS, size=count)
    factors = rng.normal(size=(count, 64))
    factors += rng.normal(size=(STYLES, 64))[rng.integers(STYLES, size=count)]
    factors += rng.normal(scale=0.3, size=(NEIGHBOURHOODS, 64))[area]
    features = factors.astype(np.float32) @ rng.standard_normal((64, width), np.float32) / 8
    features += rng.standard_normal((count, width), np.float32)
    folder.mkdir()
    np.save(folder / "features.npy", np.maximum(features, 0, out=features))

    ids, city = [f"{n:07}" for n in range(count)], area % CITIES
    lon, lat = city * 3 + rng.uniform(0, 0.1, count), 45 + (area // CITIES + rng.random(count)) / 20
    prices = np.exp(12 + factors[:, :8].mean(axis=1) + rng.normal(scale=0.3, size=count))
    tables: dict[str, dict[str, Any]] = {
        "images": {"id": ids, "lon": lon, "lat": lat, "city": city, "neighbourhood": area},
        "prices": {"image_id": ids[::IMAGES_PER_LISTING], "price": prices[::IMAGES_PER_LISTING]},
    }
    for name, columns in tables.items():
        with (folder / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([list(columns), *zip(*columns.values(), strict=True)])
    study = folder / "cityprint.yml"
    study.write_text("imagery: {images: images.csv, features: features.npy, prices: prices.csv}")
    return study


def _ours(folder: Path, query: str) -> dict[str, Any]:
    with reading(folder / "cityprint.duckdb") as con:
        return dict(con.sql(query).fetchnumpy())


def _reading(folder: Path) -> Callable[[], Any]:
    return lambda: peer.standardised(np.load(folder / "features.npy"))


def _head(folder: Path, level: str) -> Callable[[], Any]:
    features = _reading(folder)()
    ours = _ours(
        folder,
        f"from marts.image_predictions where level = '{level}' and split = 'random' "
        "order by image_id",
    )
    areas, is_tested = ours["true_area"], ours["fold"] == 1

    def job() -> None:
        answers = peer.classified(features, areas, is_tested), ours["predicted_area"][is_tested]
        theirs, own = ((answer == areas[is_tested]).mean() for answer in answers)
        assert own > theirs - 0.02, f"{level}: accuracy {own:.3f} against {theirs:.3f}"

    return job


def _ridge(folder: Path) -> Callable[[], Any]:
    ours = _ours(
        folder,
        """select image_id::integer as image, fold, actual_log_price, predicted_log_price
        from marts.image_price_predictions join marts.images using (lon, lat)
        where model = 'features'""",
    )
    features, prices = _reading(folder)()[ours["image"]], ours["actual_log_price"]
    is_tested = ours["fold"] == 1

    def job() -> None:
        answers = peer.priced(features, prices, is_tested), ours["predicted_log_price"][is_tested]
        theirs, own = (np.square(answer - prices[is_tested]).mean() for answer in answers)
        assert own < 1.05 * theirs, f"squared error {own:.3f} against {theirs:.3f}"

    return job


def _tree(folder: Path) -> Callable[[], Any]:
    sample = np.array(np.load(folder / "features.npy", "r")[:TREE_SAMPLE])
    heights = ward(sample)[:, 2]
    return lambda: np.testing.assert_allclose(peer.tree(sample)[:, 2], heights, rtol=1e-6)


def _peer(folder: Path, count: int) -> tuple[Cost, str]:
    heads = measure(_head, folder, "city") + measure(_head, folder, "neighbourhood")
    steps = {
        "reading": measure(_reading, folder),
        "heads": heads.scaled(2 * FOLDS),
        "tree": measure(_tree, folder).scaled((count / TREE_SAMPLE) ** 2),
        "ridge": measure(_ridge, folder).scaled(FOLDS),
    }
    times = ", ".join(f"{name} {cost.clock_s:.0f} s" for name, cost in steps.items())
    note = f"{times}; scaled from one fold each, and from a tree of {TREE_SAMPLE:,}"
    return sum(steps.values(), Cost(0, 0, 0)), note


def _embedding(is_decoded: bool) -> Callable[[], Any]:
    from cityprint.imagery.photos.embedding import Embedder
    from cityprint.imagery.photos.network import Network

    network = Network.find(DEFAULT_MODEL, Path.cwd())
    files = sorted(DATA.glob("imagery/global_streetscapes/images/*"))[:PHOTOS]
    photos = [file.read_bytes() for file in files]
    if not is_decoded:
        network(photos[:1], 1)
        return lambda: network(photos, 1)
    embedder = Embedder(network)
    inputs, size = [embedder.prepare(photo) for photo in photos], embedder.batch_size
    embedder.run(inputs[:1])
    return lambda: [embedder.run(inputs[at : at + size]) for at in range(0, len(inputs), size)]


def _compared(scratch: Path, count: int, width: int) -> Row:
    study = write_study(scratch / "compared", count, width)
    ours = measure_build(study, study.with_suffix(".duckdb"))
    theirs, note = _peer(study.parent, count)
    size = f"{count:,} × {width:,} features"
    return Row(
        "`cityprint build`", size, ours, "scikit-learn and scipy", theirs, target=3, note=note
    )


def run(scratch: Path) -> Iterator[Row]:
    for count in (1_000, 10_000, 100_000):
        study, size = write_study(scratch / str(count), count, 384), f"{count:,} × 384 features"
        yield from every_interface("imagery", size, study, study.with_suffix(".duckdb"))
    yield _compared(scratch, 20_000, 4_096)
    london = measure_build(STUDIES / "london.yml", scratch / "london.duckdb")
    yield Row("`cityprint build`", "London, 1,054 photos", london)
    if find_spec("torch"):
        yield Row(
            f"Decoding and embedding with {DEFAULT_MODEL}",
            f"{PHOTOS} photos, one task",
            measure(_embedding, False),
            "the network alone, on decoded photos",
            measure(_embedding, True),
            note="a ratio of 1 means that the network never waits",
        )
