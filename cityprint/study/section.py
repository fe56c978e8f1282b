"""The base of every mapping in a study file."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Tag,
    model_validator,
)

from cityprint.errors import suggestion


class Section(BaseModel):
    """Keys match in any case, an empty value means the default, and an unknown key is an error."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @classmethod
    def expand(cls, value: Any) -> Any:
        """The mapping that a shorthand stands for."""
        return value

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        value = cls.expand(value)
        if not isinstance(value, dict):
            return value
        given: dict[str, Any] = {}
        for written, item in value.items():
            key = written.strip().lower()
            if key not in cls.model_fields:
                raise ValueError(f"unknown key `{written}`. {suggestion(key, cls.model_fields)}")
            if key in given:
                raise ValueError(f"`{key}` is given twice. Keep one.")
            given[key] = item
        return {key: item for key, item in given.items() if item is not None}


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


# Annotated[tuple[int, ...], OneOrMany] takes `8` as well as `[7, 8]`.
OneOrMany = BeforeValidator(_as_list)

# Annotated[Literal["drive", "walk"], AnyCase] takes `Drive`.
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def either(first: Any, second: Any, *, is_first: Callable[[Any], bool]) -> Any:
    """A union whose errors speak only of the form that the user meant."""

    def form(value: Any) -> str:
        return "<first>" if is_first(value) else "<second>"

    return Annotated[
        Annotated[first, Tag("<first>")] | Annotated[second, Tag("<second>")], Discriminator(form)
    ]
