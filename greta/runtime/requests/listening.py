"""What the agent does, unasked, while the user or another agent speaks or pauses, and while it thinks."""

from collections.abc import Collection, Iterator
from math import inf
from typing import Literal, NamedTuple, get_args

from greta.model.chance import Draws, by_weight, chance
from greta.model.diagnostics import Source, did_you_mean
from greta.model.document import NEUTRAL_TONE, Document, Intention, is_grave
from greta.model.result import MovementRecord
from greta.model.sync import TimeRef
from greta.world.turns import SpokenTurn

State = Literal["idle", "speaking", "paused", "thinking"]
"""`speaking` and `paused` are the user's; `thinking` is the agent's."""
STATES = get_args(State)

# Listeners respond every few seconds, and above all just after the speaker pauses (Ward and Tsukahara, 2000).
_GAP_S, _GAP_SPREAD_S = 2.6, 2.0
_REACTION_S = 0.15
_LEAST_GAP_S = 1.2
_BACKCHANNEL_S, _ATTENTION_S, _THOUGHT_S = 1.3, 2.2, 3.2
_WHILE_SPEAKING = {"backchannel-continue": 4.0, "backchannel-acceptance": 1.0, "backchannel-interest": 1.0}
_AT_A_PAUSE = {"backchannel-understanding": 2.0, "backchannel-continue": 2.0, "backchannel-acceptance": 1.0}


_WHEN_GRAVE = "backchannel-acceptance"  # Its nod is slow, and the tone takes its smile away.
_SMILING_BACK = "backchannel-liking"
_STAGGER_S = 0.22  # Between listeners who answer the same pause.
_TO_SMILE_S, _SMILE_S = 0.35, 2.2
_NODS = {True: 0.85, False: 0.45}  # The share of pauses, for the addressee and for the others.
_MURMURS, _ADDRESSEE_FIRST = 0.5, 0.6
_MURMUR_GAP_S = 5.0
_CLEAR_OF_ENDS_S = 1.5  # A murmur nearer to a turn's start or end would be heard as a bid for the turn.
_STALE_S = 0.6


class ListenerRole(NamedTuple):
    """A listener's place among those who hear a turn."""

    speaker: str
    number: int
    listeners: int
    addressee: int | None
    """The number of the one who is spoken to."""


class Response(NamedTuple):
    time: float
    key: str
    """The intention. It is empty for a murmur alone."""
    why: str = ""
    seconds: float = _BACKCHANNEL_S
    tone: str = ""
    murmur: float | None = None
    """From 0 to 1: which of the language's."""
    turn: float = -inf
    """The start of the one that it answers."""

    def record(self, seconds: float) -> MovementRecord:
        if self.key == _SMILING_BACK or self.key == self.tone:
            return MovementRecord(0.0, seconds, "face", "concern" if self.tone else "smile back", self.why)
        return MovementRecord(0.0, seconds, "head", "nod", self.why)


class Listener:
    """Its choices are intentions, so each character shows them through its own lexicon."""

    def __init__(self, seed: int) -> None:
        self.state, self.due = "idle", inf
        self._seed, self._count, self._latest, self._attends = seed, 0, -inf, False
        self._responses: list[Response] = []
        self._nodded = self._murmured = self._smiled = -inf

    @property
    def next_response(self) -> float:
        """When it is next due to answer another agent."""
        return self._responses[0].time if self._responses else inf

    def tell(self, state: str, now: float) -> None:
        if state not in STATES:
            raise Source().error("usage", f'no listening state "{state}".{did_you_mean(state, STATES)}')
        if state == self.state:
            return
        goes_on = {self.state, state} == {"speaking", "paused"}
        self.state, self._attends = state, goes_on and self._attends
        if state == "paused":
            self.due = max(now + _REACTION_S, self._latest + _LEAST_GAP_S)
        else:
            self.due = inf if state == "idle" else max(now, self._latest + _GAP_S) if goes_on else now

    def respond(self, now: float) -> Document:
        """What to show now that it is due."""
        self._count, self._latest = self._count + 1, now
        gap = _GAP_S + _GAP_SPREAD_S * chance(self._seed, "backchannel gap", self._count)
        if self.state == "thinking":
            key, seconds, gap = "metacognitive-thinking", _THOUGHT_S, _THOUGHT_S + 0.3 * gap
        elif self.state == "speaking" and not self._attends:
            key, seconds = "backchannel-interest", _ATTENTION_S
        else:
            choices = _AT_A_PAUSE if self.state == "paused" else _WHILE_SPEAKING
            chosen = by_weight(list(choices.values()), self._seed, "backchannel", self._count)[0]
            key, seconds = list(choices)[chosen], _BACKCHANNEL_S
        self.due, self._attends = inf if self.state == "paused" else now + gap, True
        return self._document(Response(now, key, seconds=seconds))

    def hear(self, turn: SpokenTurn, role: ListenerRole, habits: Collection[str], shared_seed: int) -> None:
        """Plans its answers to another agent. Nothing that `--set` or `--without` changes moves a murmur."""
        found = list(self._at_pauses(turn, role, habits, shared_seed))
        found += self._to_faces(turn, role) if "smiles" in habits else ()
        self._responses += (response._replace(turn=turn.start) for response in found)
        self._responses.sort(key=lambda response: response.time)

    def forget(self, turn: float, after: float) -> None:
        """The turn that starts then has been cut off."""
        self._responses = [each for each in self._responses if each.turn != turn or each.time < after]

    def take_response(self, now: float) -> Response | None:
        """The next that is due, with a murmur before any other. Those that it has missed are dropped."""
        self._responses = [each for each in self._responses if each.time > now - _STALE_S]
        due = [each for each in self._responses if each.time <= now + 1e-6]
        if not due:
            return None
        self._responses.remove(response := min(due, key=lambda each: each.murmur is None))
        return response

    def document_for(self, response: Response) -> Document:
        self._count += 1
        return self._document(response)

    def _document(self, response: Response) -> Document:
        span, name = {"start": TimeRef(0.0), "end": TimeRef(response.seconds)}, f"listening{self._count}"
        names = {response.tone: f"{name}_tone", response.key: name}
        intentions = (
            Intention(name, key.partition("-")[0], key, span, intensity=0.8)
            for key, name in names.items()
            if key
        )
        return Document("listening", intentions=tuple(intentions))

    def _at_pauses(
        self, turn: SpokenTurn, role: ListenerRole, habits: Collection[str], shared_seed: int
    ) -> Iterator[Response]:
        for pause in turn.pauses if turn.start == turn.end else (*turn.pauses, turn.end):
            # All listeners make the shared draws alike, so no two answer together, and one at most murmurs.
            shared, own = Draws(shared_seed, ("pause", round(pause, 2))), Draws(self._seed, round(pause, 2))
            first = int(shared.chance("first") * role.listeners)
            if role.addressee is not None and shared.chance("addressee first") < _ADDRESSEE_FIRST:
                first = role.addressee
            rank = (role.number - first) % role.listeners
            time = pause + 0.08 * shared.chance("reaction") + _STAGGER_S * rank
            murmurs = self._is_for_a_murmur(turn, pause, shared) and rank == 0 and "murmurs" in habits
            rested = time > self._nodded + (
                _LEAST_GAP_S if pause == turn.end and not turn.goes_on else _GAP_S
            )
            nods = rested and rank < 3 and own.chance("nod") < _NODS[role.addressee in (role.number, None)]
            if not (murmurs or nods):
                continue
            tone, self._nodded = turn.tone_at(pause - 0.1), time
            if grave := is_grave(tone):
                key = _WHEN_GRAVE
            else:
                key = list(_AT_A_PAUSE)[own.by_weight(list(_AT_A_PAUSE.values()), "backchannel", 0)[0]]
            murmur = None if not murmurs else 0.0 if grave else own.chance("which murmur")
            why = f'A listener answers a pause of "{role.speaker}".'
            if "nods" in habits:
                yield Response(time, key, why, tone=tone if grave else NEUTRAL_TONE, murmur=murmur)
            elif murmurs:
                yield Response(time, "", why, murmur=murmur)

    def _is_for_a_murmur(self, turn: SpokenTurn, pause: float, shared: Draws) -> bool:
        earliest = max(turn.start + _CLEAR_OF_ENDS_S, self._murmured + _MURMUR_GAP_S)
        latest = inf if turn.goes_on else turn.end - _CLEAR_OF_ENDS_S
        if chosen := earliest < pause < latest and shared.chance("murmur") < _MURMURS:
            self._murmured = pause
        return chosen

    def _to_faces(self, turn: SpokenTurn, role: ListenerRole) -> Iterator[Response]:
        """Smiles for smiles, and a concerned face for grave words."""
        grave = [(start, tone) for start, tone in turn.tones if is_grave(tone)]
        for start, end in sorted(turn.smiles):
            time = start + _TO_SMILE_S + 0.4 * chance(self._seed, "smile back", round(start, 2))
            until = min(max(end, time + 1.2), time + _SMILE_S, max(turn.end, start + 1) + 1.2)
            until = min([until, *(begins for begins, _ in grave if begins > start)])
            if time > self._smiled and until - time > 0.7 and not is_grave(turn.tone_at(time)):
                self._smiled = until
                yield Response(time, _SMILING_BACK, f'It answers a smile of "{role.speaker}".', until - time)
        if grave:
            start, tone = grave[0]
            why = f'It suits the tone of "{role.speaker}".'
            yield Response(start + 0.6, tone, why, min(max(turn.end - start, 1.0), 2 * _SMILE_S), tone)
