"""What the agent does, unasked, while the user speaks or pauses and while it thinks."""

from math import inf
from typing import Literal, get_args

from greta.model.chance import by_weight, chance
from greta.model.diagnostics import Source, did_you_mean
from greta.model.document import Document, Intention
from greta.model.sync import TimeRef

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


class Listener:
    """Its choices are intentions, so each character shows them through its own lexicon."""

    def __init__(self, seed: int) -> None:
        self.state, self.due = "idle", inf
        self._seed, self._count, self._latest, self._attends = seed, 0, -inf, False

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
        span = {"start": TimeRef(0.0), "end": TimeRef(seconds)}
        intention = Intention(f"listening{self._count}", key.partition("-")[0], key, span, intensity=0.8)
        return Document("listening", intentions=(intention,))
