"""The words for places and directions in gesture space (McNeill, 1992).

Places are in arm lengths: outward from the midline, up from the hanging elbow, and forward from the
plane of the shoulders. They give the wrist; the hand reaches about 0.35 further.
"""

SIDES = {
    "opposite": -0.15,
    "midline": 0.12,
    "center": 0.28,
    "shoulder": 0.42,
    "periphery": 0.62,
    "extreme": 0.9,
}
HEIGHTS = {
    "thigh": -0.42,
    "hip": -0.25,
    "waist": -0.05,
    "stomach": 0.1,
    "chest": 0.28,
    "shoulder": 0.52,
    "chin": 0.7,
    "eyes": 0.92,
    "overhead": 1.25,
}
DISTANCES = {"body": 0.1, "near": 0.42, "middle": 0.58, "far": 0.76, "full": 0.92}
AXES = {"side": SIDES, "height": HEIGHTS, "distance": DISTANCES}
PLANES = {"front": (0, 1), "side": (2, 1), "flat": (0, 2)}

SECTORS = {
    name: (SIDES[side], HEIGHTS[height])
    for name, (side, height) in {
        "center-center": ("midline", "stomach"),
        "center": ("center", "stomach"),
        "center-upper": ("center", "chest"),
        "center-lower": ("center", "waist"),
        "center-opposite": ("opposite", "chest"),
        "periphery": ("periphery", "stomach"),
        "periphery-upper": ("shoulder", "shoulder"),
        "periphery-upper-outer": ("periphery", "shoulder"),
        "periphery-lower": ("center", "hip"),
        "periphery-lower-outer": ("periphery", "hip"),
        "extreme": ("extreme", "chest"),
        "extreme-upper": ("shoulder", "overhead"),
        "extreme-upper-outer": ("extreme", "eyes"),
        "extreme-lower-outer": ("extreme", "waist"),
    }.items()
}

DIRECTIONS = {
    "up": (0.0, 1.0, 0.0),
    "down": (0.0, -1.0, 0.0),
    "outward": (1.0, 0.0, 0.0),
    "inward": (-1.0, 0.0, 0.0),
    "forward": (0.0, 0.0, 1.0),
    "back": (0.0, 0.0, -1.0),
}
OPENNESS_DEG = {"tight": -12.0, "normal": 0.0, "open": 22.0, "wide": 50.0}

TOUCH_SPOTS = (
    "forehead",
    "temple",
    "ear",
    "cheek",
    "mouth",
    "chin",
    "neck",
    "chest",
    "belly",
    "hip",
    "thigh",
)
TOUCHING_PARTS = ("palm", "back", "index", "fingers", "thumb", "knuckles")
