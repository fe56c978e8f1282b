"""The steps that fill the imagery tables of `raw`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cityprint.imagery.inputs import features, images, tables
from cityprint.imagery.study import Imagery, NumericSource, Pretrained
from cityprint.warehouse.steps import Step, settings_step

_SETTINGS = {
    "imagery_fold_settings": "folds",
    "imagery_classifier_settings": "classifiers",
    "imagery_epitome_settings": "epitomes",
    "imagery_affinity_settings": "affinity",
    "imagery_type_settings": "types",
    "imagery_price_settings": "price_model",
}


def steps(imagery: Imagery) -> list[Step]:
    pictures = Step(
        "Reading the images",
        ("imagery_images", "imagery_photos"),
        (imagery.images, imagery.max_megapixels, partial(images.named_photos, imagery.images)),
        partial(images.load, imagery),
    )
    found = [pictures, _feature_step(imagery, pictures)]
    optional: dict[str, Callable[..., None]] = {
        "attributes": partial(tables.load_attributes, imagery),
        "cities": partial(tables.load_polygons, "imagery_cities"),
        "neighbourhoods": partial(tables.load_polygons, "imagery_neighbourhoods"),
        "prices": tables.load_prices,
    }
    for key, load in optional.items():
        if source := getattr(imagery, key):
            inputs = source, tables.spoken_for(imagery, source)
            found.append(
                Step(f"Reading the {key}", (f"imagery_{key}",), inputs, partial(load, source))
            )
    return found + [
        settings_step(table, dict(getattr(imagery, key))) for table, key in _SETTINGS.items()
    ]


def _feature_step(imagery: Imagery, pictures: Step) -> Step:
    chosen = Pretrained() if imagery.features == "pretrained" else imagery.features
    inputs: Any
    if isinstance(chosen, Pretrained):
        from cityprint.imagery.photos.network import Network

        network = Network.find(chosen.model, imagery.images.folder)
        inputs, run = network.fingerprint, partial(features.load_pretrained, imagery, network)
    elif isinstance(chosen, NumericSource):
        inputs = tables.spoken_for(imagery, chosen)
        run = partial(features.load_supplied, imagery, chosen)
    else:
        inputs, run = bool(imagery.attributes), partial(features.load_default, imagery)
    filled = ("imagery_features", "imagery_feature_origin")
    return Step("Making the features", filled, (pictures, chosen, inputs), run)
