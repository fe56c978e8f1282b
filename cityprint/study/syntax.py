"""Reading YAML with every scalar as text.

YAML's own typing reads the header `No` as false and the id `010` as eight. Here the schema
decides what each value is.
"""

from pathlib import Path
from typing import Any

import yaml

from cityprint.errors import InputError
from cityprint.text import encoding_of

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000

_MERGE_KEY = "<<"
_EMPTY = {"", "~", "null", "Null", "NULL"}


def read_text(path: Path) -> str:
    if not path.is_file():
        raise InputError(
            f"There is no study file at {path}. Write one with `cityprint init FILE...`, "
            "or try `cityprint build --sample`."
        )
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES:,} bytes, the limit for a study file.")
    data = path.read_bytes()
    return data.decode(encoding_of(data), errors="replace").removeprefix("\ufeff")


def parse(text: str, name: str) -> Any:
    values = 0

    def plain(node: yaml.Node, depth: int) -> Any:
        nonlocal values
        values += 1
        if depth > MAX_DEPTH:
            raise RecursionError
        if values > MAX_VALUES:
            raise InputError(f"{name} expands to over {MAX_VALUES:,} values, the limit.")
        if isinstance(node, yaml.ScalarNode):
            return None if node.style is None and node.value in _EMPTY else node.value
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, depth + 1) for item in node.value]
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            line = f"{name}, line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{line}: text that starts with a bracket needs quotes.")
            if key.value in mapping:
                raise InputError(f"{line}: `{key.value}` is given twice. Keep one.")
            mapping[key.value] = plain(value, depth + 1)
        if isinstance(mapping.get(_MERGE_KEY), dict):
            return mapping.pop(_MERGE_KEY) | mapping
        return mapping

    try:
        root = yaml.compose(text, yaml.BaseLoader)
        return plain(root, 0) if root else None
    except RecursionError:
        raise InputError(f"{name} nests deeper than {MAX_DEPTH} levels, the limit.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cure = "Indent with spaces, and put single quotes around text with `:`, `#` or `\\`."
        raise InputError(f"{name}, line {line}: {error.problem}. {cure}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{name} is not a YAML file: {str(error).splitlines()[0]}") from None
