"""The `imagery` section of a study file."""

from typing import Annotated, Any, Literal

from pydantic import Field

from cityprint.sources.source import Source
from cityprint.study.section import AnyCase, OneOrMany, Section, either

DEFAULT_MODEL = "facebook/dinov2-small"

_KINDS = ("builtin", "attributes", "pretrained")


class NumericSource(Source):
    """A table whose numeric columns all count, except those in `exclude`."""

    exclude: Annotated[tuple[str, ...], OneOrMany] = ()


class Pretrained(Section):
    model: str = DEFAULT_MODEL


def _is_kind(value: Any) -> bool:
    return isinstance(value, str) and value.strip().lower() in _KINDS


def _is_model(value: Any) -> bool:
    return isinstance(value, dict) and any(key.strip().lower() == "model" for key in value)


Features: Any = either(
    Annotated[Literal["builtin", "attributes", "pretrained"], AnyCase],
    either(Pretrained, NumericSource, is_first=_is_model),
    is_first=_is_kind,
)


class Folds(Section):
    count: int = Field(default=5, ge=3, le=20)
    block_m: float = Field(default=1000, ge=1, le=1_000_000)
    buffer_m: float = Field(default=100, ge=0, le=1_000_000)
    seed: int = Field(default=0, ge=0, lt=2**31)


class Classifiers(Section):
    epochs: int = Field(default=30, ge=1, le=1000)
    penalty: float = Field(default=0.05, ge=1e-6, le=1e6)


class Epitomes(Section):
    count: int = Field(default=10, ge=1, le=100)
    apart_m: float = Field(default=25, ge=0, le=100_000)
    min_difference: float = Field(default=0.1, ge=0, le=1)


class Clusters(Section):
    k: int | None = Field(default=None, ge=1, le=1000)
    max_k: int = Field(default=12, ge=2, le=100)


class Types(Clusters):
    max_share: float = Field(default=0.7, gt=0, le=1)
    exemplars: int = Field(default=6, ge=1, le=24)


class PriceModel(Section):
    distance_m: float = Field(default=100, ge=1, le=5000)
    max_images: int = Field(default=50, ge=1, le=1000)
    nearest_listings: int = Field(default=10, ge=1, le=1000)


class Imagery(Section):
    images: Source
    attributes: NumericSource | None = None
    features: Features | None = None
    cities: Source | None = None
    neighbourhoods: Source | None = None
    prices: Source | None = None
    max_megapixels: float = Field(default=200, gt=0, le=2000)
    folds: Folds = Folds()
    classifiers: Classifiers = Classifiers()
    epitomes: Epitomes = Epitomes()
    affinity: Clusters = Clusters()
    types: Types = Types()
    price_model: PriceModel = PriceModel()
