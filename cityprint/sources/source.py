"""A source in the study file: where some data lies, and how to read it."""

import codecs
import glob
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import duckdb
from pydantic import Field, PrivateAttr, ValidationInfo, field_validator, model_validator

from cityprint.errors import InputError
from cityprint.study.section import AnyCase, OneOrMany, Section


class Source(Section):
    path: Annotated[tuple[str, ...], OneOrMany] = ()
    sql: str | None = None
    columns: dict[Annotated[str, AnyCase], str] = Field(default_factory=dict)
    layer: str | None = None
    sheet: str | None = None
    crs: str | None = None
    encoding: str | None = None
    decimal: Annotated[Literal["point", "comma"], AnyCase] | None = None
    dates: Annotated[Literal["day_first", "month_first"], AnyCase] | None = None

    _folder: Path = PrivateAttr(default_factory=Path.cwd)
    _files: list[Path] = PrivateAttr(default_factory=list)

    @classmethod
    def expand(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str | list) else value

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            return codecs.lookup(name).name
        except LookupError:
            raise ValueError(f"`{name}` is no encoding. Try utf-8 or windows-1252.") from None

    @field_validator("crs")
    @classmethod
    def _with_authority(cls, crs: str) -> str:
        return f"EPSG:{crs}" if crs.isdigit() else crs

    @model_validator(mode="after")
    def _located(self, info: ValidationInfo) -> Self:
        if bool(self.path) == bool(self.sql):
            raise ValueError("give either `path` or `sql`.")
        if info.context:
            self._folder = info.context["folder"]
        return self

    @property
    def label(self) -> str:
        """What messages and `data_quality` call this source."""
        if not self.path:
            return "the `sql` source"
        first = Path(self.path[0].split("?")[0]).name or self.path[0]
        return first if len(self.path) == 1 else f"{first} and {len(self.path) - 1} more"

    @property
    def folder(self) -> Path:
        """The study file's folder, which relative paths start from."""
        return self._folder

    def files(self) -> list[Path]:
        """Each file or folder once. URLs are downloaded first."""
        if not self._files:
            found = (file for entry in self.path for file in self._matches(entry))
            self._files = list({file.resolve(): file for file in found}.values())
        return self._files

    def _matches(self, entry: str) -> list[Path]:
        if entry.lower().startswith(("http://", "https://")):
            from cityprint.sources.downloads import download

            return [download(entry)]
        pattern = Path(entry).expanduser()
        if (self._folder / pattern).exists():
            return [self._folder / pattern]
        names = glob.glob(str(pattern), root_dir=self._folder, recursive=True)  # noqa: PTH207
        if not names:
            raise InputError(
                f"No file matches {entry} (looked from {self._folder}). "
                "Paths are relative to the study file."
            )
        return [self._folder / name for name in sorted(names)]

    @contextmanager
    def query(self) -> Iterator[str]:
        """The `sql` as a subquery. Inside the block, paths start from the study file."""
        try:
            with chdir(self._folder):
                yield f"(\n{(self.sql or '').strip().rstrip(';')}\n)"
        except duckdb.Error as error:
            raise InputError(f"The `sql` of a source failed. {error}") from None
