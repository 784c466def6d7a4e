"""Every setting, once. Nodes declare these as parameters; commands take them as options."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.text import suggest

PolicyName = Literal["dual", "system1", "system2", "rules"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    domain: str = Field(default="hotel", description="A domain file, or the name of a bundled one.")
    data: str = Field(default="", description="The folder of the domain's table files, if not the domain file's own.")
    language: str = Field(default="", description="A file like english.yaml, to use in its place.")
    policy: PolicyName = Field(default="dual", description="What decides in a task: dual, system1, system2 or rules.")
    device: Literal["auto", "cpu", "cuda"] = Field(
        default="auto", description="Where torch models run: auto, cpu or cuda."
    )
    fuse: bool = Field(default=False, description="On a GPU, compile System 1: quicker turns, but a slower start.")
    adapter: str = Field(default="", description="System 1's adapter folder, if not the distilled or shipped one.")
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
    policy_deadline_s: float = Field(default=3.0, gt=0, description="The longest wait for the policy node.")
    verifier_deadline_s: float = Field(
        default=5.0, gt=0, description="The longest that a read-back waits for the verifier."
    )
    advice_deadline_s: float = Field(
        default=1.5, gt=0, description="The longest wait for the model on a hard sentence."
    )
    startup_wait_s: float = Field(
        default=60.0, ge=0, description="The longest that the manager waits for both at start."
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
    image_topic: str = Field(
        default="image", description="The camera's Image topic, or its CompressedImage topic if it ends in /compressed."
    )
    detections_topic: str = Field(default="", description="A vision_msgs/Detection2DArray topic to take boxes from.")
    scene_lifetime_s: float = Field(default=10.0, gt=0, description="The robot cannot see once its scene is this old.")
    autostart: bool = Field(default=True, description="Whether nodes configure and activate themselves.")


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
        raise InputError(f"The setting {first['loc'][0]} cannot be '{first['input']}': {first['msg']}.") from error
