"""Naming a pretrained network exactly, without the seconds that importing torch takes."""

from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from cityprint import fingerprints
from cityprint.errors import InputError

_FILES = ["config.json", "preprocessor_config.json", "model*.safetensors*"]


@dataclass(frozen=True)
class Network:
    """`place` is a folder, or with a `revision` a Hugging Face id."""

    name: str
    place: str
    revision: str | None
    fingerprint: str

    @classmethod
    def find(cls, name: str, study_folder: Path) -> "Network":
        _libraries()
        folder = study_folder / Path(name).expanduser()
        if folder.is_dir():
            return cls(name, str(folder), None, _fingerprint(folder))
        folder = _download(name, None)
        return cls(name, name, folder.name, _fingerprint(folder))

    @property
    def title(self) -> str:
        return f"Embedding photos with {self.name}"

    def folder(self) -> Path:
        """The model's files on this machine, which may be a cluster's worker."""
        folder = _download(self.place, self.revision) if self.revision else Path(self.place)
        if _fingerprint(folder) != self.fingerprint:
            raise InputError(
                f"A worker lacks the model {self.place}, or has other versions than "
                f"{', '.join(_libraries())}. Give every worker the same."
            )
        return folder

    def __call__(self, photos: list[bytes], threads: int) -> list[bytes | None]:
        from cityprint.imagery.photos.embedding import embed

        return embed(self, photos)

    def columns(self, records: list[bytes]) -> dict[str, Any]:
        import numpy as np

        from cityprint.arrays import to_lists

        values = np.frombuffer(b"".join(records), np.float32)
        return {"features": to_lists(values.reshape(len(records), -1))}


def _libraries() -> list[str]:
    try:
        return [f"{name} {version(name)}" for name in ("torch", "transformers", "pillow")]
    except PackageNotFoundError:
        raise InputError(
            "A pretrained model needs the `vision` extra. Install it with `uv sync --extra vision` "
            "or `pip install 'cityprint[vision]'`, or use `features: builtin`."
        ) from None


def _fingerprint(folder: Path) -> str:
    return fingerprints.of_values(fingerprints.of_path(folder), _libraries())


def _download(name: str, revision: str | None) -> Path:
    """A model that has been downloaded is used as it is, so a rebuild needs no network."""
    from huggingface_hub import snapshot_download

    options: dict[str, Any] = {"revision": revision, "allow_patterns": _FILES}
    try:
        folder = Path(snapshot_download(name, local_files_only=True, **options))
        if all(any(folder.glob(pattern)) for pattern in _FILES):
            return folder
    except (OSError, ValueError):
        pass  # Not downloaded yet.
    try:
        return Path(snapshot_download(name, **options))
    except (OSError, ValueError) as error:
        raise InputError(
            f"The model `{name}` is no folder beside the study file, and Hugging Face did not "
            f"give it: {str(error).splitlines()[0]} Check the name and the connection."
        ) from None
