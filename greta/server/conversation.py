"""Carries out the messages of one socket, and keeps its open turn."""

from math import inf

from greta.live.hosted import HostedAgent
from greta.model.diagnostics import GretaError
from greta.runtime.requests.turn import SpeakingTurn
from greta.server.allowance import ClientBudget
from greta.server.messages import (
    AudioMessage,
    CharacterMessage,
    FaceMessage,
    GazeMessage,
    InterruptMessage,
    ListeningMessage,
    Message,
    RequestMessage,
    SoundMessage,
    TextMessage,
    read_message,
)

_REMEMBERED_TURNS = 16
_SMALL_PIECE_BYTES = 32_000


class Conversation:
    def __init__(self, agent: HostedAgent, budget: ClientBudget) -> None:
        self._agent, self._budget = agent, budget
        self._turn: SpeakingTurn | None = None
        self._latest: SpeakingTurn | None = None
        """Whether it is open or not."""
        self._named = False
        self._sounded: dict[str, SpeakingTurn] = {}
        """The latest turns of sound that have ended, whose words may still come."""

    def next_piece(self, data: str | bytes) -> SoundMessage | None:
        """The message, if it only adds a little sound to the open turn, so that taking it now is quick."""
        turn = self._turn
        if turn is None or not turn.sounded or len(data) > _SMALL_PIECE_BYTES or self._agent.busy:
            return None
        try:
            piece = read_message(data)
        except GretaError:
            return None
        if isinstance(piece, SoundMessage) and not piece.text and piece.id in (None, turn.ticket.id):
            return piece
        return None

    def take(self, message: Message) -> None:
        agent = self._agent
        is_file = isinstance(message, AudioMessage) and message.rate is None
        if is_file or isinstance(message, RequestMessage | CharacterMessage):
            self._budget.take_request()
        self._budget.take_text(getattr(message, "text", None) or "")
        if isinstance(message, RequestMessage) and message.type == "say":
            composition = message.composition or "append"
            agent.say(message.text, language=message.language, composition=composition, id=message.id)
        elif isinstance(message, RequestMessage):
            agent.submit(
                message.text, composition=message.composition, id=message.id, language=message.language
            )
        elif isinstance(message, TextMessage):
            (self._sounded.get(message.id or "") or self._turn_for(message)).text(message.text)
        elif isinstance(message, SoundMessage):
            self._take_sound(message)
        elif isinstance(message, AudioMessage):
            sound = message.sound()
            self._turn_for(message).audio(sound, message.text)
        elif isinstance(message, ListeningMessage):
            agent.listen(message.state)
        elif isinstance(message, GazeMessage):
            agent.look_at(message.target)
        elif isinstance(message, FaceMessage):
            agent.track_face(message.values)
        elif isinstance(message, CharacterMessage):
            agent.switch_character(message.name)
        elif isinstance(message, InterruptMessage):
            agent.interrupt_at(inf if message.time is None else message.time)
            # Late pieces of a named turn can be told from the next turn's, and are left unsaid.
            self._turn = self._turn if self._named else None
        elif message.id is None or (self._turn and self._turn.ticket.id == message.id):
            self.end_turn()

    def end_turn(self) -> None:
        turn, self._turn = self._turn, None
        if turn is not None:
            turn.end()
            if turn.sounded and self._named:
                latest = [*self._sounded.items(), (turn.ticket.id, turn)]
                self._sounded = dict(latest[-_REMEMBERED_TURNS:])

    def _take_sound(self, piece: SoundMessage) -> None:
        turn = self._turn_for(piece)
        try:
            samples = piece.samples()
        except GretaError:
            turn.sound(b"", piece.rate)  # The turn is one of sound all the same, so its words are not spoken.
            raise
        try:
            turn.sound(samples, piece.rate, piece.text or "")
        except GretaError as error:
            if error.diagnostic.code == "queue-full":
                turn.end()  # Later pieces that found room would be spliced onto what came before this one.
            raise

    def _turn_for(self, piece: TextMessage | AudioMessage | SoundMessage) -> SpeakingTurn:
        turn = self._turn
        if turn is not None and (piece.id not in (None, turn.ticket.id) or turn.expired):
            self.end_turn()
        if self._turn is None:
            self._budget.take_request()
            self._turn = self._latest = self._agent.turn_after(
                self._latest, piece.language, piece.composition, piece.id
            )
            self._named = piece.id is not None
            self._sounded.pop(self._turn.ticket.id, None)
        return self._turn
