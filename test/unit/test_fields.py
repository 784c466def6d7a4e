import pytest

from dybbt_ros.nodes.fields import FieldError, as_text, filled, interface


def build(name, fields, **facts):
    return filled(interface(name)(), fields, facts)


def test_nested_dotted_and_listed_fields():
    fields = {"header.frame_id": "floor {n}", "poses": [{"position": {"x": "{x}"}}, {"position.y": "2"}]}
    message = build("geometry_msgs/msg/PoseArray", fields, n="3", x="1.5")
    assert (message.header.frame_id, message.poses[0].position.x, message.poses[1].position.y) == ("floor 3", 1.5, 2.0)


@pytest.mark.parametrize("cell", ["-2.5", "-2,5", "\N{MINUS SIGN}2.50", "-25E-1"])
def test_numbers_as_spreadsheets_write_them(cell):
    assert build("std_msgs/msg/Float64", {"data": "{x}"}, x=cell).data == -2.5


def test_an_empty_optional_slot_leaves_the_default():
    assert build("geometry_msgs/msg/Quaternion", {"w": "{missing}"}).w == 1.0
    assert build("std_msgs/msg/String", {"data": "{missing}"}).data == ""
    assert build("std_msgs/msg/Bool", {"data": "{missing}"}).data is False


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("geometry_msgs/msg/Pose", {"position.x": "{missing}"}),
        ("geometry_msgs/msg/Quaternion", {"z": "-{missing}"}),
        ("geometry_msgs/msg/PoseArray", {"poses": [{"position.y": "{missing}"}]}),
        ("std_msgs/msg/Byte", {"data": "{missing}"}),
        ("std_msgs/msg/Int32MultiArray", {"data": ["1", "{missing}"]}),
        ("geometry_msgs/msg/PoseWithCovariance", {"covariance": ["{missing}"] * 36}),
    ],
)
def test_a_missing_number_never_becomes_zero_but_passes_the_type_check(name, fields):
    with pytest.raises(FieldError, match="has no value"):
        build(name, fields)
    filled(interface(name)(), fields, None)


@pytest.mark.parametrize(
    ("name", "fields", "problem"),
    [
        ("std_msgs/msg/Strung", {}, "no ROS type"),
        ("std_msgs/msg/String", {"dta": "x"}, "no field 'dta'"),
        ("std_msgs/msg/UInt8", {"data": "300"}, "no uint8"),
        ("std_msgs/msg/Float64", {"data": "{empty_cell}"}, "no double"),
        ("std_msgs/msg/Float64", {"data": "nan"}, "no double"),
        ("std_msgs/msg/Float64", {"data": "1,500"}, "no double"),
        ("std_msgs/msg/Bool", {"data": "perhaps"}, "no boolean"),
        ("geometry_msgs/msg/Pose", {"position": "here"}, "is a geometry_msgs/Point"),
        ("geometry_msgs/msg/PoseWithCovariance", {"covariance": ["1"]}, r"double\[36\]"),
    ],
)
def test_what_does_not_fit_is_refused(name, fields, problem):
    with pytest.raises(FieldError, match=problem):
        build(name, fields, empty_cell="")


def test_results_read_back_as_text():
    assert dict(as_text(build("geometry_msgs/msg/Pose", {"position.x": "2.5"})))["position.x"] == "2.5"
