"""Boxes around the objects in a picture, from OWL-ViT."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from safetensors.torch import load_file, save_file
from transformers import AutoModelForZeroShotObjectDetection, AutoProcessor

from dybbt_ros.core.events import MOST_OBJECTS
from dybbt_ros.models.conversion import kept
from dybbt_ros.models.pretrained import building

LEAST_SCORE, LEAST_SHARE_OF_BEST = 0.025, 0.05
SAME_OBJECT = 0.6  # of the smaller box inside the other


class Detector:
    """Texts are encoded once; a frame costs one pass of the detector."""

    @torch.inference_mode()
    def __init__(self, name: str, things: Sequence[str], backgrounds: Sequence[str], device: torch.device) -> None:
        with building(name) as folder:
            self._processor = AutoProcessor.from_pretrained(folder)
            self._model = AutoModelForZeroShotObjectDetection.from_pretrained(folder).to(device).eval()
        self._things = len(things)
        self._queries = text_features(self._model.base_model, self._processor, [*things, *backgrounds])[None]

    @torch.inference_mode()
    def boxes(self, image: Image.Image) -> list[tuple[float, ...]]:
        pixels = self._processor(images=image, return_tensors="pt")["pixel_values"].to(self._model.device)
        grid = self._model.image_embedder(pixels)[0]
        patches = grid.flatten(1, 2)
        scores, queries = self._model.class_predictor(patches, self._queries)[0][0].sigmoid().max(1)
        centres, sizes = self._model.box_predictor(patches, grid)[0].split(2, 1)
        corners = torch.cat([centres - sizes / 2, centres + sizes / 2], 1).clamp(0, 1)
        # What spans the whole view is the furniture, not a thing on it.
        scores = scores * (queries < self._things) * (sizes[:, 0] < 0.95)
        least = max(LEAST_SCORE, LEAST_SHARE_OF_BEST * float(scores.max()))
        boxes: list[tuple[float, ...]] = []
        for index in scores.argsort(descending=True)[: int((scores >= least).sum())]:
            box = tuple(corners[index].tolist())
            if all(_overlap(box, other) < SAME_OBJECT for other in boxes):
                boxes.append(box)
        return boxes[:MOST_OBJECTS]


def text_features(model: Any, processor: Any, texts: Sequence[str]) -> torch.Tensor:
    """A domain's captions take longer to encode than the model takes to load, so they are kept."""

    def encode(file: Path) -> None:
        batch = processor(text=list(texts), padding="max_length", truncation=True, return_tensors="pt").to(model.device)
        features = model.get_text_features(**batch).pooler_output
        save_file({"features": torch.nn.functional.normalize(features).cpu()}, file)

    weights = next(model.text_model.parameters()).flatten()[:64].tolist()
    key = hashlib.sha256(repr((model.name_or_path, weights, list(texts))).encode()).hexdigest()[:16]
    return load_file(kept("captions", key, encode))["features"].to(model.device)


def _area(box: Sequence[float]) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def _overlap(a: Sequence[float], b: Sequence[float]) -> float:
    shared = (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
    return _area(shared) / max(min(_area(a), _area(b)), 1e-9)
