"""Every setting, once. Nodes declare these as parameters; commands take them as options."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.machine import profile_for
from dybbt_ros.core.text import suggest

PolicyName = Literal["dual", "system1", "system2", "rules"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    domain: str = Field(default="hotel", description="A domain file, or the name of a bundled one.")
    data: str = Field(default="", description="The folder of the domain's table files, if not the domain file's own.")
    language: str = Field(default="", description="A file like english.yaml, to use in its place.")
    policy: PolicyName = Field(default="dual", description="What decides in a task: dual, system1, system2 or rules.")
    profile: Literal["auto", "cpu", "gpu"] = Field(
        default="auto", description="cpu, gpu (which starts vLLM), or auto: gpu where there is a GPU and vLLM."
    )
    server: str = Field(
        default="", pattern=r"^(https?://[^\s/@?#]+(/[\w/.-]*)?)?$", description="A running model server's URL."
    )
    server_model: str = Field(
        default="Qwen/Qwen3-1.7B", description="On a server, the model of System 2, the verifier and hard sentences."
    )
    server_deadline_s: float = Field(default=2.5, gt=0, description="The longest wait for one reply of the server.")
    think_tokens: int = Field(default=64, ge=0, le=1024, description="How long System 2 may think, on a server.")
    vllm: str = Field(default="vllm", description="The program that the gpu profile starts.")
    vllm_arguments: str = Field(default="", description="More arguments for it, such as --enforce-eager.")
    server_port: int = Field(default=8737, ge=1, le=65535, description="Its port, on loopback.")
    server_memory: float = Field(default=0.55, gt=0, le=1, description="Its share of the GPU's memory.")
    device: Literal["auto", "cpu", "cuda"] = Field(
        default="auto", description="Where torch models run: auto, cpu or cuda."
    )
    fuse: bool = Field(default=True, description="On a GPU, compile System 1: quicker turns, but a slower start.")
    adapter: str = Field(default="", description="System 1's adapter folder, if not the distilled or shipped one.")
    reader: str = Field(default="", description="The folder of the reader's weights, if not the shipped one.")
    system2_model: str = Field(default="", description="System 2's language model, if not the adapter's base.")
    embedding_model: str = Field(default="sentence-transformers/all-MiniLM-L6-v2", description="The sentence embedder.")
    verifier_model: str = Field(
        default="google/flan-t5-large", description="The T5 model of the verifier and of hard sentences."
    )
    speech_model: str = Field(default="openai/whisper-base", description="The Whisper model.")
    detector_model: str = Field(default="google/owlvit-base-patch32", description="The object detector.")
    property_model: str = Field(default="google/siglip-base-patch16-224", description="Tells an object's properties.")
    voice_model: str = Field(default="en_US-ljspeech-medium", description="A Piper voice's name or .onnx file.")
    tau: float = Field(
        default=1.0, ge=0, description="System 2 runs in states seen fewer than tau * sqrt(log T) times."
    )
    kappa: float = Field(default=0.7, ge=0, le=1, description="System 2 runs when System 1's confidence is below this.")
    learn: bool = Field(default=True, description="Whether what the robot learns is kept on disk and used again.")
    memory: str = Field(default="", description="The folder for that, if not dybbt in ROS_HOME or ~/.ros.")
    timeout_s: float = Field(default=60.0, gt=0, description="A conversation ends after this long with nothing heard.")
    filler_s: float = Field(default=1.0, ge=0, description="The robot says one moment after this long. 0 is never.")
    progress_s: float = Field(default=20.0, ge=0, description="A task's progress is told this often. 0 is never.")
    trace: str = Field(default="", description="A folder in which to keep all that is said. By default none is kept.")
    policy_deadline_s: float = Field(default=3.0, gt=0, description="The longest wait for the policy node.")
    verifier_deadline_s: float = Field(
        default=5.0, gt=0, description="The longest that a read-back waits for the verifier."
    )
    advice_deadline_s: float = Field(
        default=1.5, gt=0, description="The longest wait for the model on a hard sentence."
    )
    startup_wait_s: float = Field(
        default=60.0, ge=0, description="The longest wait at the start for both, or for a server."
    )
    audio_source: str = Field(
        default="microphone", description="microphone, an audio file, or topic for `audio` alone."
    )
    audio_type: str = Field(default="dybbt_ros/msg/Audio", description="The type of the `audio` topic.")
    audio_format: Literal["s16le", "s32le", "f32le", "u8"] = Field(
        default="s16le", description="For a type of bare bytes: s16le, s32le, f32le or u8."
    )
    audio_rate: int = Field(
        default=16000, ge=4000, le=384000, description="For a type that does not say: samples a second."
    )
    audio_channels: int = Field(default=1, ge=1, le=64, description="For a type that does not say: channels.")
    keep_audio: str = Field(
        default="", description="A folder in which to keep each spoken turn. By default none is kept."
    )
    listen: Literal["always", "wake_phrase", "push_to_talk", "engagement"] = Field(
        default="always", description="When speech counts: always, wake_phrase, push_to_talk or engagement."
    )
    wake_phrase: str = Field(
        default="hey robot", pattern=r"\w", description="What opens a conversation, if listen is wake_phrase."
    )
    echo_cancelled: bool = Field(
        default=False, description="Whether the microphone leaves out the robot, so that anything may interrupt it."
    )
    unfinished_s: float = Field(
        default=2.5, gt=0, description="The pause that ends a spoken turn after an unfinished sentence."
    )
    end_of_turn_s: float = Field(default=0.7, gt=0, description="The pause that ends a spoken turn.")
    speaker: bool = Field(default=True, description="Whether replies are played aloud as well as published.")
    say_action: str = Field(default="", description="An action that speaks in place of Piper, such as /skill/say.")
    say_type: str = Field(default="communication_skills/action/Say", description="Its type, with the goal field input.")
    ros4hri: bool = Field(default=True, description="Whether to use ROS4HRI, where its messages are installed.")
    hri_namespace: str = Field(
        default="/", pattern=r"^(/[A-Za-z_]\w*)*/?$", description="The namespace of humans/ and intents."
    )
    image_topic: str = Field(
        default="image", description="The camera's Image topic, or its CompressedImage topic if it ends in /compressed."
    )
    detections_topic: str = Field(default="", description="A vision_msgs/Detection2DArray topic to take boxes from.")
    scene_lifetime_s: float = Field(default=10.0, gt=0, description="The robot cannot see once its scene is this old.")
    inspector_port: int = Field(default=8738, ge=1, le=65535, description="The inspector's port, on loopback.")
    autostart: bool = Field(default=True, description="Whether nodes configure and activate themselves.")

    def without_server(self) -> "Settings":
        """For training and comparing adapters, which no server holds."""
        return self.model_copy(update={"profile": "cpu", "server": ""})

    @property
    def starts_server(self) -> bool:
        return not self.server and profile_for(self.profile, self.vllm) == "gpu"

    @property
    def server_url(self) -> str:
        """Empty if the models run in the nodes' own processes."""
        return f"http://127.0.0.1:{self.server_port}" if self.starts_server else self.server


NODES = ("policy", "verifier", "manager", "speech", "voice", "vision")  # in the order that they start together
SERVER = ("profile", "server", "server_model", "server_deadline_s", "vllm", "server_port", "startup_wait_s")


def parse_settings(assignments: Iterable[str] = (), **values: object) -> Settings:
    """Settings from keywords and `name=value` texts."""
    for assignment in assignments:
        name, _, values[name] = assignment.partition("=")
    if unknown := values.keys() - Settings.model_fields.keys():
        name = unknown.pop()
        raise InputError(f"There is no setting '{name}': {suggest(name, Settings.model_fields)}.")
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        fault = "it must be text, so put it in quotes" if first["type"] == "string_type" else first["msg"]
        raise InputError(f"The setting {first['loc'][0]} cannot be '{first['input']}': {fault}.") from error
