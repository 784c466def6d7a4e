"""A scene from a picture: OWL-ViT finds the objects, and SigLIP tells each one's properties."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from transformers import AutoModel, AutoModelForZeroShotObjectDetection, AutoProcessor

from dybbt_ros.core.events import MOST_OBJECTS, Chance, Property, Scene, SceneObject
from dybbt_ros.models.hub import loading
from dybbt_ros.models.images import read_image

LEAST_SCORE, LEAST_SHARE_OF_BEST = 0.05, 0.25
SAME_OBJECT = 0.6  # of the smaller box inside the other
MARGIN = 0.1  # around a crop

Captions = Mapping[str, Mapping[str, Sequence[str]]]  # property, value, ways to describe it


class Detector:
    """Texts are encoded once; a frame costs one pass of the detector and one of the classifier a crop."""

    @torch.inference_mode()
    def __init__(self, name: str, things: Sequence[str], backgrounds: Sequence[str], device: torch.device) -> None:
        with loading(name) as folder:
            self._processor = AutoProcessor.from_pretrained(folder)
            self._model = AutoModelForZeroShotObjectDetection.from_pretrained(folder).to(device).eval()
        self._things = len(things)
        self._queries = _text_features(self._model.base_model, self._processor, [*things, *backgrounds])[None]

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
        kept: list[tuple[float, ...]] = []
        for index in scores.argsort(descending=True)[: int((scores >= least).sum())]:
            box = tuple(corners[index].tolist())
            if all(_overlap(box, other) < SAME_OBJECT for other in kept):
                kept.append(box)
        return sorted(kept[:MOST_OBJECTS], key=lambda box: box[0] + box[2])


class Perceiver:
    @torch.inference_mode()
    def __init__(self, detector: Detector, name: str, captions: Captions, device: torch.device) -> None:
        with loading(name) as folder:
            self._processor = AutoProcessor.from_pretrained(folder)
            self._model = AutoModel.from_pretrained(folder).to(device).eval()
        self._detector = detector
        self._values = {
            name: {value: _text_features(self._model, self._processor, texts) for value, texts in values.items()}
            for name, values in captions.items()
        }

    def scene_in(self, file: Path) -> Scene:
        return self.scene(read_image(file))

    @torch.inference_mode()
    def scene(self, image: Image.Image) -> Scene:
        boxes = self._detector.boxes(image)
        if not boxes:
            return Scene(())
        crops = self._processor(images=[_crop(image, box) for box in boxes], return_tensors="pt")
        features = self._model.get_image_features(**crops.to(self._model.device)).pooler_output
        looks = torch.nn.functional.normalize(features) * self._model.logit_scale.exp()
        return Scene(tuple(SceneObject(box, self._properties(look)) for box, look in zip(boxes, looks, strict=True)))

    def _properties(self, look: torch.Tensor) -> tuple[Property, ...]:
        found = []
        for name, values in self._values.items():
            chances = torch.stack([(texts @ look).max() for texts in values.values()]).softmax(0).tolist()
            found.append(Property(name, tuple(sorted(map(Chance, values, chances), key=lambda c: -c.probability))))
        return tuple(found)


def _text_features(model: Any, processor: Any, texts: Sequence[str]) -> torch.Tensor:
    batch = processor(text=list(texts), padding="max_length", truncation=True, return_tensors="pt").to(model.device)
    return torch.nn.functional.normalize(model.get_text_features(**batch).pooler_output)


def _area(box: Sequence[float]) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def _overlap(a: Sequence[float], b: Sequence[float]) -> float:
    shared = (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
    return _area(shared) / max(min(_area(a), _area(b)), 1e-9)


def _crop(image: Image.Image, box: Sequence[float]) -> Image.Image:
    left, top, right, bottom = (share * size for share, size in zip(box, image.size * 2, strict=True))
    margin = MARGIN * min(right - left, bottom - top) + 1
    return image.crop(
        (
            max(left - margin, 0),
            max(top - margin, 0),
            min(right + margin, image.width),
            min(bottom + margin, image.height),
        )
    )
