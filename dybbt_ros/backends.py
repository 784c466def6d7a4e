"""Which weights and which back end each language model has. Roles that share a base share its weights."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from dybbt_ros.core.children import supervisor
from dybbt_ros.core.machine import has_gpu
from dybbt_ros.core.protocols import Answerer, Embedder, LabelModel
from dybbt_ros.core.resources import config_folder
from dybbt_ros.core.settings import Settings
from dybbt_ros.language.reading.reader import OUTPUTS, Reader
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.memory import Memory

if TYPE_CHECKING:
    from dybbt_ros.models.decoder import Decoder
    from dybbt_ros.models.labels import Labels
    from dybbt_ros.models.served import ServedModel

OWN_SERVER_S = 1800.0  # to start, which the first time includes a download
_served: "dict[tuple[str, str, float], ServedModel]" = {}
_decoders: "WeakValueDictionary[str, Decoder]" = WeakValueDictionary()


def memory(settings: Settings) -> Memory | None:
    return Memory(settings.memory) if settings.learn else None


def adapter(settings: Settings, memory: Memory | None = None) -> Path:
    """The one that is set, or else the one promoted last, or else the shipped one."""
    if settings.adapter:
        return Path(settings.adapter).expanduser()
    return (memory and memory.adapter()) or config_folder() / "adapter"


def served(settings: Settings) -> "ServedModel | None":
    """The server's model, once it has passed the probe. None if there is no server."""
    key = settings.server_url, settings.server_model, settings.server_deadline_s
    if settings.server_url and key not in _served:
        from dybbt_ros.models import vllm
        from dybbt_ros.models.served import ServedModel
        from dybbt_ros.models.server import Server

        if settings.starts_server and supervisor.in_charge and not vllm.listening(settings.server_port):
            vllm.start(serve_command(settings), settings.server_port)
        model = ServedModel(Server(settings.server_url, settings.server_deadline_s), settings.server_model)
        model.connect(OWN_SERVER_S if settings.starts_server else settings.startup_wait_s)
        _served[key] = model
    return _served.get(key)


def server_problem(settings: Settings) -> str:
    return model.server.problem if (model := served(settings)) else ""


def serve_command(settings: Settings, host: str = "127.0.0.1") -> list[str]:
    """With System 1's adapter, if that has the server's model for its base."""
    from dybbt_ros.models import vllm

    folder = adapter(settings, memory(settings))
    return vllm.command(
        settings, folder if AdapterCard.read(folder).base_model == settings.server_model else None, host
    )


def adapted(settings: Settings, folder: Path) -> "Labels":
    """System 1's model."""
    card = AdapterCard.read(folder)
    if settings.server_model == card.base_model and (model := served(settings)):
        from dybbt_ros.models.served import ServedAdapter
        from dybbt_ros.models.vllm import adapter_name

        return ServedAdapter(model.server, adapter_name(folder), card.temperature)
    return _local(settings, card.base_model, folder, card.temperature)


def frozen(settings: Settings, name: str) -> "Labels":
    """A base with no adapter, in this process."""
    return _local(settings, name, None, 1.0)


def deliberate(settings: Settings, base: str) -> LabelModel:
    """System 2's model."""
    if not settings.system2_model and (model := served(settings)):
        from dybbt_ros.models.served import Thinker

        return Thinker(model, settings.think_tokens)
    return frozen(settings, settings.system2_model or base)


def plain(name: str, lora: Path | None, temperature: float = 1.0, device: str = "cpu", fuse: bool = False) -> "Labels":
    """In torch. On a CPU this is fp32 as transformers computes it, which every fast path is held to."""
    from dybbt_ros.models.causal import CausalLabels, load_adapted, load_base
    from dybbt_ros.models.pretrained import choose_device

    chosen = choose_device(device)
    return CausalLabels(*(load_adapted(name, lora) if lora else load_base(name)), chosen, temperature, fuse)


def _local(settings: Settings, name: str, lora: Path | None, temperature: float) -> "Labels":
    if not _on_gpu(settings.device) and (decoder := _decoder(name, lora)):
        from dybbt_ros.models.decoder import DecoderLabels

        return DecoderLabels(decoder, lora is not None, temperature)
    return plain(name, lora, temperature, settings.device, settings.fuse and lora is not None)


def _on_gpu(device: str) -> bool:
    if device == "cpu" or (device == "auto" and not has_gpu()):
        return False
    from dybbt_ros.models.pretrained import choose_device

    return choose_device(device).type == "cuda"


def _decoder(name: str, lora: Path | None) -> "Decoder | None":
    """None for a model that only torch can run. With no adapter wanted, any live one of that base will do."""
    from dybbt_ros.models.decoder import Decoder
    from dybbt_ros.models.decoder_graph import fits
    from dybbt_ros.models.hub import loading

    if not lora and (found := _decoders.get(name)):
        return found
    with loading(name) as folder, loading(str(lora or folder)):
        if not fits(folder, lora):
            return None
        _decoders[name] = found = Decoder(name, folder, lora)
    return found


@cache
def embedder(name: str) -> Embedder:
    from dybbt_ros.models.embedder import SentenceEmbedder

    return SentenceEmbedder(name)


def reader_folder(chosen: str) -> Path:
    return Path(chosen).expanduser() if chosen else config_folder() / "reader"


@cache
def reader(chosen: str = "") -> Reader:
    from dybbt_ros.models.tagger import BertTagger

    return Reader(BertTagger(reader_folder(chosen), OUTPUTS))


def answerer(settings: Settings) -> Answerer:
    """The model of the verifier and of hard sentences."""
    return served(settings) or _t5(settings.verifier_model)


def answerer_name(settings: Settings) -> str:
    return settings.server_model if settings.server_url else settings.verifier_model


@cache
def _t5(name: str) -> Answerer:
    from dybbt_ros.models.answerer import T5Answerer

    return T5Answerer(name)
