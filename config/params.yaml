# Every parameter, at its default. Copy this file and give it to the launch file as params_file:=FILE.
# Each node takes the parameters that it uses.
/**:
  ros__parameters:
    # A domain file, or the name of a bundled one.
    domain: "hotel"
    # The folder of the domain's table files, if not the domain file's own.
    data: ""
    # A file like english.yaml, to use in its place.
    language: ""
    # What decides in a task: dual, system1, system2 or rules.
    policy: "dual"
    # cpu, gpu (which starts vLLM), or auto: gpu where there is a GPU and vLLM.
    profile: "auto"
    # A running model server's URL.
    server: ""
    # On a server, the model of System 2, the verifier and hard sentences.
    server_model: "Qwen/Qwen3-1.7B"
    # The longest wait for one reply of the server.
    server_deadline_s: 2.5
    # How long System 2 may think, on a server.
    think_tokens: 64
    # The program that the gpu profile starts.
    vllm: "vllm"
    # More arguments for it, such as --enforce-eager.
    vllm_arguments: ""
    # Its port, on loopback.
    server_port: 8737
    # Its share of the GPU's memory.
    server_memory: 0.55
    # Where torch models run: auto, cpu or cuda.
    device: "auto"
    # On a GPU, compile System 1: quicker turns, but a slower start.
    fuse: true
    # System 1's adapter folder, if not the distilled or shipped one.
    adapter: ""
    # The folder of the reader's weights, if not the shipped one.
    reader: ""
    # System 2's language model, if not the adapter's base.
    system2_model: ""
    # The sentence embedder.
    embedding_model: "sentence-transformers/all-MiniLM-L6-v2"
    # The T5 model of the verifier and of hard sentences.
    verifier_model: "google/flan-t5-large"
    # The Whisper model.
    speech_model: "openai/whisper-base"
    # The object detector.
    detector_model: "google/owlvit-base-patch32"
    # Tells an object's properties.
    property_model: "google/siglip-base-patch16-224"
    # A Piper voice's name or .onnx file.
    voice_model: "en_US-ljspeech-medium"
    # System 2 runs in states seen fewer than tau * sqrt(log T) times.
    tau: 1.0
    # System 2 runs when System 1's confidence is below this.
    kappa: 0.7
    # Whether what the robot learns is kept on disk and used again.
    learn: true
    # The folder for that, if not dybbt in ROS_HOME or ~/.ros.
    memory: ""
    # A conversation ends after this long with nothing heard.
    timeout_s: 60.0
    # The robot says one moment after this long. 0 is never.
    filler_s: 1.0
    # A task's progress is told this often. 0 is never.
    progress_s: 20.0
    # A folder in which to keep all that is said. By default none is kept.
    trace: ""
    # The longest wait for the policy node.
    policy_deadline_s: 3.0
    # The longest that a read-back waits for the verifier.
    verifier_deadline_s: 5.0
    # The longest wait for the model on a hard sentence.
    advice_deadline_s: 1.5
    # The longest wait at the start for both, or for a server.
    startup_wait_s: 60.0
    # microphone, an audio file, or topic for `audio` alone.
    audio_source: "microphone"
    # The type of the `audio` topic.
    audio_type: "dybbt_ros/msg/Audio"
    # For a type of bare bytes: s16le, s32le, f32le or u8.
    audio_format: "s16le"
    # For a type that does not say: samples a second.
    audio_rate: 16000
    # For a type that does not say: channels.
    audio_channels: 1
    # A folder in which to keep each spoken turn. By default none is kept.
    keep_audio: ""
    # When speech counts: always, wake_phrase, push_to_talk or engagement.
    listen: "always"
    # What opens a conversation, if listen is wake_phrase.
    wake_phrase: "hey robot"
    # Whether the microphone leaves out the robot, so that anything may interrupt it.
    echo_cancelled: false
    # The pause that ends a spoken turn after an unfinished sentence.
    unfinished_s: 2.5
    # The pause that ends a spoken turn.
    end_of_turn_s: 0.7
    # Whether replies are played aloud as well as published.
    speaker: true
    # An action that speaks in place of Piper, such as /skill/say.
    say_action: ""
    # Its type, with the goal field input.
    say_type: "communication_skills/action/Say"
    # Whether to use ROS4HRI, where its messages are installed.
    ros4hri: true
    # The namespace of humans/ and intents.
    hri_namespace: "/"
    # The camera's Image topic, or its CompressedImage topic if it ends in /compressed.
    image_topic: "image"
    # A vision_msgs/Detection2DArray topic to take boxes from.
    detections_topic: ""
    # The robot cannot see once its scene is this old.
    scene_lifetime_s: 10.0
    # The inspector's port, on loopback.
    inspector_port: 8738
    # Whether nodes configure and activate themselves.
    autostart: true
