"""A scene from a picture: SigLIP tells the properties of what is in each box."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import torch
from PIL import Image
from transformers import AutoModel, AutoProcessor

from dybbt_ros.core.events import MOST_OBJECTS, Chance, Property, Scene, SceneObject
from dybbt_ros.core.scenes import UNNAMED
from dybbt_ros.models.colours import ruled_out
from dybbt_ros.models.detector import text_features
from dybbt_ros.models.images import read_image
from dybbt_ros.models.pretrained import building
from dybbt_ros.models.tracking import ObjectTracker

MARGIN = 0.1  # around a crop
SHARPNESS, AGAINST_PIXELS = 1.5, 4.0  # the scale of SigLIP's logits, and what they lose; chosen on rendered tables
NO_KIND = -5.5  # the logit below which no caption fits
LEAST_SIDE = 0.004  # of the picture

Captions = Mapping[str, Mapping[str, Sequence[str]]]  # property, value, ways to describe it
Box = tuple[float, ...]


class Perceiver:
    @torch.inference_mode()
    def __init__(
        self, detect: Callable[[Image.Image], list[Box]], name: str, captions: Captions, device: torch.device
    ) -> None:
        with building(name) as folder:
            self._processor = AutoProcessor.from_pretrained(folder)
            self._model = AutoModel.from_pretrained(folder).to(device).eval()
        self._detect, self.tracker = detect, ObjectTracker()
        said = [text for values in captions.values() for texts in values.values() for text in texts]
        vectors = text_features(self._model, self._processor, said)
        self._values = {
            name: {value: vectors[list(map(said.index, texts))] for value, texts in values.items()}
            for name, values in captions.items()
        }

    def scene_in(self, file: Path) -> Scene:
        return self.scene(read_image(file))

    @torch.inference_mode()
    def scene(self, image: Image.Image, boxes: Sequence[Box] | None = None) -> Scene:
        """`boxes` are another detector's, the surest first."""
        boxes = [
            b for b in (self._detect(image) if boxes is None else boxes) if min(b[2] - b[0], b[3] - b[1]) > LEAST_SIDE
        ]
        boxes = sorted(boxes[:MOST_OBJECTS], key=lambda box: box[0] + box[2])
        if not boxes:
            return self.tracker.follow(())
        crops = self._processor(images=[_crop(image, box) for box in boxes], return_tensors="pt")
        features = self._model.get_image_features(**crops.to(self._model.device)).pooler_output
        looks = torch.nn.functional.normalize(features) * self._model.logit_scale.exp()
        found = (self._properties(look, ruled_out(image, box)) for box, look in zip(boxes, looks, strict=True))
        return self.tracker.follow(list(map(SceneObject, boxes, found)))

    def _properties(self, look: torch.Tensor, unlike: set[str]) -> tuple[Property, ...]:
        found, bias = [], float(self._model.logit_bias)
        for name, values in self._values.items():
            logits = {value: float((texts @ look).max()) + bias for value, texts in values.items()}
            logits |= {UNNAMED: NO_KIND} if name == "kind" else {}
            logits |= {value: logits[value] - AGAINST_PIXELS for value in unlike & logits.keys() if name == "colour"}
            chances = (SHARPNESS * torch.tensor(list(logits.values()))).softmax(0).tolist()
            found.append(Property(name, tuple(sorted(map(Chance, logits, chances), key=lambda c: -c.probability))))
        return tuple(found)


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
