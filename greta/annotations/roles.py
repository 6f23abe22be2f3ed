"""What each tier holds and whose it is: as the legend says, or else as its name plainly does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from greta.annotations.legend import LEGEND, Legend
from greta.annotations.tiers import Tier
from greta.model.diagnostics import Diagnostic, Source, did_you_mean, nearest
from greta.model.document import Modality, Side
from greta.model.names import folded
from greta.model.yaml_tree import Node

MODALITIES: tuple[Modality, ...] = ("gesture", "head", "torso", "shoulder", "face", "gaze", "laugh")
SPEECH = ("utterances", "words", "phonemes")
IGNORED = "ignore"

_NAMES = {
    "utterances": "utterance utt sentence phrase text tx transcript transcription speech spch ipu",
    "words": "word wd ort token mot wort",
    "phonemes": "phoneme phone phon segment mau",
    "intentions": "intention emotion performative",
    "gesture": "gesture gest geste hand rh lh",
    "head": "head",
    "torso": "torso trunk",
    "shoulder": "shoulder",
    "face": "face facial expression eyebrow brow",
    "gaze": "gaze",
    "laugh": "laugh laughter",
    IGNORED: "ignore unasked instructions",
}
_KINDS = {
    name + plural: kind for kind, names in _NAMES.items() for name in names.split() for plural in ("", "s")
}
_PARTS = {"phase": "phases", "phases": "phases", "apex": "apex", "side": "side"}
SIDES: dict[str, Side] = {"left": "left", "lh": "left", "right": "right", "rh": "right", "both": "both"}
_FILLERS = (
    "tier",
    "type",
    "movement",
    "movements",
    "direction",
    "align",
    "aligned",
    "ipa",
    "sampa",
    "arpabet",
)
_ROLES = (*_NAMES, *(f"{modality} {part}" for modality in MODALITIES[:-1] for part in _PARTS.values()))
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_OWNED = re.compile(
    r"(?P<owner>.+) - (?P<rest>.+)|(?P<before>.+)@(?P<after>.+)"
)  # As MFA, and as ELAN's users.
_LIKE_A_SPEAKER = re.compile(r"[A-Z]|(?i:speaker|spk|sp|s|p|participant|person|subject) (?:\d+|[A-Z])")


@dataclass(frozen=True, slots=True)
class Role:
    kind: str
    part: str = ""
    """Of a modality: "phases", "apex" or "side", or empty for its signals."""
    side: Side | None = None
    row: str = ""
    """Which of several tiers for signals that overlap."""
    speaker: str = ""
    """Empty where it is anyone's."""
    rest: str = ""
    """The words of its name that say none of this."""


def choose_tiers(
    tiers: Sequence[Tier], legend: Legend, speaker: str | None, source: Source, warnings: list[Diagnostic]
) -> tuple[dict[Tier, Role], bool]:
    """The tiers of one speaker, and whether someone else speaks. All that is left out gets a warning."""
    roles = _roles(tiers, legend, warnings)
    for tier in (tier for tier in tiers if tier.annotations and tier not in roles):
        near = nearest(tier.name, _ROLES, 0.7)
        hint = f' Did you mean "{near}"?' if near else ""
        message = f'the tier "{tier.name}" is not used. To use it, say in {LEGEND} what it holds.{hint}'
        warnings.append(tier.source.warning("unused-tier", message))
    roles = {tier: role for tier, role in roles.items() if role.kind != IGNORED}
    filled = {tier: role for tier, role in roles.items() if tier.annotations}
    names = list(dict.fromkeys(role.speaker for role in filled.values() if role.speaker))
    talkers = [role.speaker for role in filled.values() if role.speaker and role.kind in SPEECH]
    chosen = speaker or (legend.speaker.text() if legend.speaker else "")
    if chosen and folded(chosen) not in map(folded, names):
        place = legend.speaker.source if legend.speaker and not speaker else source
        hint = did_you_mean(chosen, names) or " The tiers name none."
        raise place.error("unknown-speaker", f'there is no speaker "{chosen}".{hint}')
    if not chosen and names:
        chosen = (talkers or names)[0]
        if others := [name for name in names if folded(name) != folded(chosen)]:
            message = f'"{chosen}" is performed, and not {", ".join(others)}: a run has one speaker.'
            advice = f'Choose with --speaker NAME, or with "speaker: NAME" in {LEGEND}.'
            warnings.append(source.warning("unused-speaker", f"{message} {advice}"))
    own = {tier: role for tier, role in roles.items() if folded(role.speaker) in ("", folded(chosen))}
    for kind in SPEECH:
        alike = [tier for tier, role in own.items() if role.kind == kind and tier.annotations]
        alike.sort(key=lambda tier: (tier.name not in legend.tiers, _rank(tier)))
        for tier in alike[1:]:
            message = f'the tier "{tier.name}" is not used, since "{alike[0].name}" gives the {kind}.'
            warnings.append(tier.source.warning("unused-tier", message))
            del own[tier]
    return own, any(folded(name) != folded(chosen) for name in talkers)


def _rank(tier: Tier) -> int:
    """Spans tell more than points, and aligned spans more than even shares."""
    if all(each.start == each.end for each in tier.annotations):
        return 2
    return int(any(each.within for each in tier.annotations))


def _roles(tiers: Sequence[Tier], legend: Legend, warnings: list[Diagnostic]) -> dict[Tier, Role]:
    by_name = {tier.name: tier for tier in tiers}
    for name, node in legend.tiers.items():
        if name not in by_name:
            message = f'there is no tier "{name}".{did_you_mean(name, by_name)}'
            warnings.append(node.source.warning("unknown-tier", message))
    guesses = {tier: role for tier in tiers if (role := _guess(tier, by_name))}
    plain = {role.kind for role in guesses.values() if not role.rest}
    # "ann_words" names a speaker beside "bob_words" or "ann_gaze", and "words_old" does not beside "words".
    named = [
        tier for tier, role in guesses.items() if role.rest and not tier.parent and role.kind not in plain
    ]
    roles = {}
    for tier in tiers:
        role = guesses.get(tier)
        if tier.name in legend.tiers:
            roles[tier] = _given(legend.tiers[tier.name], role.speaker if role else _owner(tier, by_name)[0])
        elif role and (not role.rest or folded(role.rest) in folded(role.speaker)):
            roles[tier] = role
        elif role and (_LIKE_A_SPEAKER.fullmatch(role.rest) or (tier in named and len(named) > 1)):
            roles[tier] = replace(role, speaker=role.speaker or role.rest)
    speakers = {role.speaker for role in roles.values() if role.speaker}
    for tier, role in roles.items():
        if not role.speaker and role.row in speakers:  # "gesture 2" beside "words 1" and "words 2".
            roles[tier] = replace(role, speaker=role.row, row="")
        elif not role.speaker and (parent := roles.get(by_name.get(tier.parent, tier))):
            roles[tier] = replace(role, speaker=parent.speaker)
    return roles


def _given(node: Node, owner: str) -> Role:
    speaker, _, written = node.text().rpartition(" - ")
    role = _read(written)
    if role is None or role.rest:
        hint = did_you_mean(written, _ROLES) or f" Choose from: {', '.join(_NAMES)}."
        raise node.error(f'a tier cannot hold "{written}".{hint}')
    return replace(role, speaker=speaker.strip() or owner)


def _guess(tier: Tier, by_name: dict[str, Tier]) -> Role | None:
    speaker, name = _owner(tier, by_name)
    role = _read(name)
    if role is None and not tier.parent:  # It may be named after its speaker.
        role = Role("utterances") if name == tier.participant else None
        if (
            (typed := _read(tier.type))
            and not typed.rest
            and (tier.participant or typed.kind != "utterances")
        ):
            role = typed
    return role and replace(role, speaker=speaker)


def _owner(tier: Tier, by_name: dict[str, Tier]) -> tuple[str, str]:
    """Whose it is, and the rest of its name."""
    participant = tier.participant or by_name.get(tier.parent, tier).participant
    if (found := _OWNED.fullmatch(tier.name)) is None:
        return participant, tier.name
    owner, rest = found["owner"] or found["after"], found["rest"] or found["before"]
    if _read(rest) is None and _read(owner):
        owner, rest = rest, owner
    return participant or owner.strip(), rest


def _read(name: str) -> Role | None:
    words = _WORD.findall(name)
    keys = [word.lower() for word in words]
    kinds = [_KINDS[key] for key in keys if key in _KINDS]
    part = next((_PARTS[key] for key in keys if key in _PARTS), "")
    # A "head gesture" is the head's, and a "gesture phrase" a gesture.
    kinds.sort(key=lambda kind: (kind not in MODALITIES, kind == "gesture"))
    if not kinds and part in ("", "side"):
        return None
    known = {*_KINDS, *_PARTS, *SIDES, *_FILLERS}
    rest = " ".join(word for word in words if word.lower() not in known)
    side = next((SIDES[key] for key in keys if key in SIDES), None)
    kind = kinds[0] if kinds else "gesture"
    if kind not in SPEECH and rest.isdigit():
        return Role(kind, part, side, row=rest)
    return Role(kind, part, side, rest=rest)
