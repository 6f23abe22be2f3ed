"""What riggers and capture systems call the bones of arms, legs and hands."""

import re
from collections.abc import Sequence

ROOT = "HumanoidRoot"
SIDES = ("l_", "r_")
DIGITS = ("thumb", "index", "middle", "ring", "pinky")
SPINE = (*(f"vl{n}" for n in range(5, 0, -1)), *(f"vt{n}" for n in range(12, 0, -1)))
NECK = tuple(f"vc{n}" for n in range(7, 0, -1))

# Best name first. "Shoulder" is the collarbone only where another name is there for the upper arm,
# and "leg" the shin only where another is there for the thigh; so the order of the rows matters too.
_LIMB_NAMES = {
    "shoulder": "upperarm uparm armupper upperarm01 arm humerus shldr shldrbend shoulder",
    "elbow": "forearm lowerarm loarm lowarm armlower lowerarm01 forearmbend elbow radius",
    "wrist": "wrist hand radiocarpal",
    "sternoclavicular": "sternoclavicular clavicle collar collarbone shoulder",
    "acromioclavicular": "acromioclavicular",
    "hip": "upleg upperleg legupper upperleg01 thigh thighbend femur hip leg",
    "knee": "lowerleg lowleg loleg leglower lowerleg01 shin calf knee tibia leg",
    "ankle": "ankle foot talocrural",
    "subtalar": "subtalar",
    "midtarsal": "midtarsal",
    "metatarsal": "metatarsal toebase toes toe toe0 ball forefoot metatarsophalangeal2 foot",
    "eyeball_joint": "eyeballjoint eye faceeye",
}
HANIM = (
    *(ROOT, "sacroiliac", *SPINE, *NECK, "skullbase"),
    *(side + joint for side in SIDES for joint in _LIMB_NAMES),
    *(f"{side}{digit}{n}" for side in SIDES for digit in DIGITS for n in range(digit == "thumb", 4)),
)

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_PREFIX = re.compile(
    r"^(.*[:|]|mixamorig\d*|.*?bip(ed)?[ _]?\d*(?=[ _])"
    r"|j_adj|cc_base|def(?=[-_])|hanim|character\d*|armature)",
    re.I,
)
_SIDE_WORDS = {"l": "l_", "left": "l_", "r": "r_", "right": "r_"}
_FILLERS = {"c", "m", "f", "b", "bone", "jnt", "bind", "avg"}
_DIGIT_WORDS = {digit: digit for digit in DIGITS} | {"little": "pinky", "pinkie": "pinky", "mid": "middle"}
_DIGIT = re.compile(
    rf"(?:in)?(?:hand|finger)?({'|'.join(_DIGIT_WORDS)})|finger(\d)|.*(?:carpal|phalangeal)(\d)"
)
_KNOWN = {name for names in _LIMB_NAMES.values() for name in names.split()} | {"hand", "fingers"}


def words(name: str) -> tuple[str, str]:
    """A bone's side ("l_", "r_" or "") and the rest of its name, bare: "mixamorig:LeftArm" is l_, arm."""
    parts = [word.lower() for word in _WORD.findall(_PREFIX.sub("", name))]
    side = next((_SIDE_WORDS[word] for word in parts if word in _SIDE_WORDS), "")
    rest = "".join(word for word in parts if word not in _SIDE_WORDS and word not in _FILLERS)
    if not side:
        for word, meant in _SIDE_WORDS.items():
            bare = rest.removeprefix(word)
            if bare != rest and (bare in _KNOWN or _DIGIT.match(bare)):
                return meant, bare
    return side, rest


def limb_bones(names: Sequence[str], order: Sequence[int], lines: Sequence[Sequence[int]]) -> dict[str, int]:
    """The paired joints. `order` lists bones from the root out; `lines` gives each bone's ancestors."""
    read = [words(name) for name in names]
    bones: dict[str, int] = {}
    for side in SIDES:
        free = {read[bone][1]: bone for bone in reversed(order) if read[bone][0] == side}
        for joint, options in _LIMB_NAMES.items():
            if found := next((name for name in options.split() if name in free), None):
                bones[side + joint] = free.pop(found)
        wrist = bones.get(f"{side}wrist")
        below_wrist = (bone for bone in order if wrist in lines[bone][:-1])
        in_hand = [bone for bone in below_wrist if not re.search("end$|tip$|nub$|site$", read[bone][1])]
        for digit in DIGITS:
            chain = [bone for bone in in_hand if _digit(read[bone][1]) == digit]
            palm = bool(chain) and re.search("metacarpal|^inhand|[a-z]0$", read[chain[0]][1]) is not None
            first = 0 if palm and digit != "thumb" else 1
            bones |= {f"{side}{digit}{n}": bone for n, bone in zip(range(first, 4), chain, strict=False)}
    return bones


def _digit(name: str) -> str | None:
    found = _DIGIT.match(name)
    if found is None:
        return None
    if found[1]:
        return _DIGIT_WORDS[found[1]]
    # Biped counts fingers from 0, and H-Anim 2 from 1.
    number = int(found[2]) if found[2] else int(found[3]) - 1
    return DIGITS[number] if 0 <= number < len(DIGITS) else None
