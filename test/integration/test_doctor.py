from helpers import DYBBT, PORTER, dybbt
from rclpy.qos import qos_profile_sensor_data
from ros_helpers import Children, probing
from sensor_msgs.msg import Image
from std_msgs.msg import String


def test_a_sound_installation_with_no_nodes_has_no_error():
    status, out, _ = dybbt("doctor", "--set", "audio_source=topic", "--set", "speaker=false")
    assert (status, "models: All on disk" in out, "No manager is running" in out) == (0, True, True), out


def test_each_fault_comes_with_its_fix(tmp_path):
    with Children(tmp_path) as children, probing() as probe:
        children.run(*DYBBT[:1], "-m", "dybbt_ros.nodes", "manager", "vision", "--ros-args", "-p", "startup_wait_s:=0")
        probe.create_publisher(String, "transcript", qos_profile_sensor_data)
        probe.create_publisher(Image, "/front/image_raw", 1)
        probe.wait_until_active("manager", "vision")
        (broken := tmp_path / "d.yaml").write_text(PORTER.read_text().replace("{x:", "{z:"))
        wrong = ["speech_model=nobody/nothing", "profile=gpu", "vllm=no-vllm", "audio_source=topic", "speaker=false"]
        status, out, err = dybbt("doctor", broken, *(f"--set={setting}" for setting in wrong))
    assert (status, "Traceback" in err) == (1, False)
    for words in (
        "has no field 'z'",
        "nobody/nothing",
        "There is no program 'no-vllm'",
        "Set visitor's reliability to reliable",
        "/dialog/image is silent",
        "Set image_topic to /front/image_raw",
    ):
        assert words in out, out
