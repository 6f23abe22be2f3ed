"""The sizes past which input is refused, and the speeds that no motion may pass."""

from math import radians

MAX_DOCUMENT_BYTES = 5_000_000
MAX_NESTING = 100
MAX_ELEMENTS = 20_000
MAX_ATTRIBUTES = 200
ANNOTATION_SCALE = 20
"""ELAN and Praat files may be this many times larger: an hour of phones is 300,000 elements."""
MAX_ANNOTATION_BYTES = ANNOTATION_SCALE * MAX_DOCUMENT_BYTES
MAX_JOINTS = 5000
MAX_DURATION_S = 7200.0
MAX_YAML_ALIAS_NODES = 100_000

# Ceilings set by fast captured gesture at 25 frames a second; ordinary talk stays far below.
MAX_ARM_JOINT_RAD_S = radians(800)
MAX_WRIST_M_S = 3.0
MAX_WRIST_M_S2 = 45.0
MAX_HEAD_RAD_S = radians(300)
