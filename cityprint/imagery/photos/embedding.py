"""A pretrained network's last hidden layer. Only this module imports the `vision` extra."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import islice
from threading import Lock
from typing import Any

import torch
import transformers

from cityprint.errors import InputError
from cityprint.imagery.photos.decoding import decode
from cityprint.imagery.photos.network import Network

# Twice what most networks take in, so that their own resizing still decides the detail.
_DECODED_PX = 512
_GPU_BATCH = 32
_loading = Lock()


class Embedder:
    def __init__(self, network: Network) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        folder = network.folder()
        try:
            options: dict[str, Any] = {"trust_remote_code": False}
            self._processor = transformers.AutoImageProcessor.from_pretrained(folder, **options)
            model = transformers.AutoModel.from_pretrained(folder, **options)
        except (OSError, ValueError, ImportError) as error:
            raise InputError(
                f"`{network.name}` does not load as an image model of the transformers library: "
                f"{str(error).strip().splitlines()[0]}"
            ) from None
        self._device = torch.accelerator.current_accelerator(check_available=True)
        # CLIP and its kin hold a text network too.
        self._model = getattr(model, "vision_model", model).to(self._device, torch.float32).eval()
        self._has_class_token = any(
            name.endswith(("cls_token", "class_embedding"))
            for name, _ in self._model.named_parameters()
        )
        # Rounding follows the batch's shape, so it is fixed; a core gains nothing from a batch.
        self.batch_size = _GPU_BATCH if self._device else 1

    def prepare(self, content: bytes) -> Any:
        photo = decode(content, _DECODED_PX)
        return photo and torch.as_tensor(self._processor(photo)["pixel_values"][0])

    def run(self, inputs: list[Any]) -> list[bytes]:
        # One thread a task: the tasks use the cores, and their number then changes no bit.
        torch.set_num_threads(1)
        batch = torch.stack(inputs + inputs[:1] * (self.batch_size - len(inputs)))
        with torch.inference_mode():
            # The pooled output is avoided: a classifier's checkpoint leaves its weights random.
            hidden = self._model(pixel_values=batch.to(self._device)).last_hidden_state
        if hidden.ndim == 4:
            vectors = hidden.mean(dim=(2, 3))
        else:
            vectors = hidden[:, 0] if self._has_class_token else hidden.mean(dim=1)
        return [vector.tobytes() for vector in vectors[: len(inputs)].cpu().numpy()]


_embedder = lru_cache(maxsize=1)(Embedder)


def embed(network: Network, photos: list[bytes]) -> list[bytes | None]:
    with _loading:
        embedder = _embedder(network)
    records: dict[int, bytes] = {}
    # Another thread decodes ahead of the network.
    with ThreadPoolExecutor(1) as decoder:
        prepared = enumerate(decoder.map(embedder.prepare, photos))
        readable = ((at, pixels) for at, pixels in prepared if pixels is not None)
        while batch := dict(islice(readable, embedder.batch_size)):
            records |= zip(batch, embedder.run(list(batch.values())), strict=True)
    return [records.get(at) for at in range(len(photos))]
