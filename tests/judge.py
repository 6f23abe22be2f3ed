"""The judge of the limits on motion and lip sync, which docs/architecture.md states.

It sees only frames and output files, and imports nothing from `greta`: the parameter numbers are MPEG-4's,
and the rotations are SciPy's. So a fault in the product's kinematics or constants cannot hide itself.

Frames here have parameter N in column N, and nothing in column 0.
"""

import json
from math import inf

import numpy as np
import soundfile
from scipy.spatial.transform import Rotation

LIMITS = {
    "arm_deg_s": (0, 800),
    "wrist_m_s": (0, 3),
    "wrist_m_s2": (0, 45),
    "head_deg_s": (0, 300),
    "first_step_deg": (0, 3),  # A performance starts and ends at rest.
    "last_step_deg": (0, 3),
    "elbow_backwards_deg": (0, 5),
    "lips_closed_share": (0.95, 1),  # Of all p, b and m.
    "mouth_audio_corr": (0.3, 1),
    "mouth_audio_lag_ms": (-80, 40),  # A mouth that leads its sound is noticed later than one that trails it.
}

# The BAPs that turn a joint about X, Y and Z. An elbow has none for Z, and takes the empty column.
ARMS = (
    {"shoulder": (32, 36, 34), "elbow": (38, 40, 0), "wrist": (44, 46, 42)},
    {"shoulder": (33, 37, 35), "elbow": (39, 41, 0), "wrist": (45, 47, 43)},
)
NECK_UPWARDS = [(roll + 2, roll + 1, roll) for roll in range(69, 47, -3)]
BAP_UNIT_RAD = 1e-5
LOWER_TOP_LIP, RAISE_BOTTOM_LIP = 4, 5

# One adult's hanging arm for all characters, in metres.
UPPER_ARM, FOREARM = (0, -0.30, 0), (0, -0.27, 0)

CLOSURE_EARLY_S, CLOSURE_LATE_S = 0.06, 0.02  # How far outside its phoneme a closure may come.
SHUT_SHARE = 0.1  # Of the widest opening.
AUDIBLE_SHARE = 0.1  # Of the loudest frame.
LEAST_SOUND_S = 2  # A correlation over less says little.
AROUND_SOUND_S = 0.2
MOST_LAG_FRAMES = 4


def faults(figures):
    """A line for each figure that is outside its limits."""
    found = []
    for name, value in figures.items():
        least, most = LIMITS[name]
        if not least <= value <= most:
            found.append(f"{name} is {value:.2f}, and must be from {least} to {most}")
    return found


def measure(bap_path):
    """The figures of NAME.bap, and of the lips where NAME.fap has NAME.json or NAME.wav beside it."""
    bap, fps = read_frames(bap_path)
    figures = body_figures(bap, fps) if len(bap) >= 3 else {}
    face, report, sound = map(bap_path.with_suffix, (".fap", ".json", ".wav"))
    if not face.exists():
        return figures
    fap, fps = read_frames(face)
    opening = -fap[:, LOWER_TOP_LIP] - fap[:, RAISE_BOTTOM_LIP]
    if report.exists():
        figures |= closure_figures(opening, fps, json.loads(report.read_text("utf-8"))["phonemes"])
    if sound.exists():
        figures |= sync_figures(opening, fps, *soundfile.read(sound))
    return figures


def read_frames(path):
    """The frames and rate of a FAP or BAP file that has a record for every frame, as ours do."""
    with path.open(encoding="utf-8") as lines:
        *_, fps, count = next(lines).split()
        frames = []
        for mask in lines:
            is_set = np.array(["0", *mask.split()]) == "1"
            number, *values = map(int, next(lines).split())
            assert number == len(frames), f"{path} lacks frame {len(frames)}"
            frames.append(frames[-1].copy() if frames else np.zeros(len(is_set)))
            frames[-1][is_set] = values
    assert len(frames) == int(count), f"{path} has not the {count} frames of its header"
    return np.array(frames), float(fps)


def body_figures(bap, fps):
    """The peaks of arms and head. Wrists are measured from their shoulders, the head from the chest."""

    def joint(numbers):
        return Rotation.from_euler("xyz", bap[:, numbers] * BAP_UNIT_RAD)

    arm_steps, wrists, elbow_angles = [], [], []
    for arm in ARMS:
        shoulder, elbow, wrist = joint(arm["shoulder"]), joint(arm["elbow"]), joint(arm["wrist"])
        arm_steps += [degrees_a_frame(shoulder), degrees_a_frame(elbow), degrees_a_frame(wrist)]
        wrists.append(shoulder.apply(UPPER_ARM + elbow.apply(FOREARM)))
        elbow_angles.append(np.degrees(bap[:, arm["elbow"][0]] * BAP_UNIT_RAD))
    head = Rotation.identity(len(bap))
    for numbers in NECK_UPWARDS:
        head = head * joint(numbers)
    arm_steps = np.array(arm_steps)
    velocity = np.diff(wrists, axis=1) * fps
    acceleration = np.diff(velocity, axis=1) * fps
    return {
        "arm_deg_s": arm_steps.max() * fps,
        "wrist_m_s": np.linalg.norm(velocity, axis=-1).max(),
        "wrist_m_s2": np.linalg.norm(acceleration, axis=-1).max(),
        "head_deg_s": degrees_a_frame(head).max() * fps,
        "first_step_deg": arm_steps[:, 0].max(),
        "last_step_deg": arm_steps[:, -1].max(),
        "elbow_backwards_deg": np.max(elbow_angles, initial=0),
    }


def degrees_a_frame(rotations):
    return np.degrees((rotations[:-1].inv() * rotations[1:]).magnitude())


def closure_figures(opening, fps, phonemes):
    """The share of p, b and m at which the lips shut."""
    times = np.arange(len(opening)) / fps
    shut_times = times[opening <= SHUT_SHARE * opening.max()]
    closures = []
    for phoneme in phonemes:
        if phoneme["symbol"].strip("ˈˌː") in ("p", "b", "m"):
            first, last = phoneme["start"] - CLOSURE_EARLY_S, phoneme["end"] + CLOSURE_LATE_S
            closures.append(any(first <= time <= last for time in shut_times))
    return {"lips_closed_share": np.mean(closures)} if closures else {}


def sync_figures(opening, fps, samples, rate):
    """The best correlation of the mouth's opening with loudness, and how late the mouth is for it."""
    borders = ((np.arange(len(opening)) + 0.5) * rate / fps).astype(int)
    pieces = np.split(samples, borders)[:-1]
    loudness = np.array([np.sqrt(np.mean(piece**2)) if len(piece) else 0 for piece in pieces])
    audible = np.flatnonzero(loudness > AUDIBLE_SHARE * loudness.max())
    if len(audible) < LEAST_SOUND_S * fps:
        return {}
    # Long silences are left out: any mouth that rests in them would correlate.
    reach = round(AROUND_SOUND_S * fps)
    near_sound = np.intersect1d(audible[:, None] + np.arange(-reach, reach + 1), np.arange(len(opening)))
    if np.ptp(opening[near_sound]) == 0:
        return {"mouth_audio_corr": 0}
    best, best_lag = -inf, 0
    for lag in range(-MOST_LAG_FRAMES, MOST_LAG_FRAMES + 1):
        correlation = np.corrcoef(opening.take(near_sound + lag, mode="wrap"), loudness[near_sound])[0, 1]
        if correlation > best:
            best, best_lag = correlation, lag
    return {"mouth_audio_corr": best, "mouth_audio_lag_ms": 1000 * best_lag / fps}
