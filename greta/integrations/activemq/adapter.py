"""Takes Greta's place on a broker: documents in; frames, sound and feedback out."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from greta.integrations.activemq.broker import NAME, Receive, connected
from greta.integrations.activemq.callbacks import Callbacks
from greta.integrations.activemq.messages import Message, audio_message, frame_messages
from greta.integrations.config import Config
from greta.integrations.documents import from_file, perform, request_name, root_of
from greta.integrations.greta_clock import NumberedPose, SoundClip, watching
from greta.integrations.link import Link, Send
from greta.live.hosted import HostedAgent
from greta.model.diagnostics import Source
from greta.model.files import decode
from greta.model.xml_tree import local_name, parse_xml
from greta.runtime.requests.events import Event, Feedback

STOMP_PORT = 61613
_BACKLOG = 2000

_Outgoing = NumberedPose | SoundClip | Message


class _Requests:
    def __init__(self, agent: HostedAgent, callbacks: Callbacks, folder: Path) -> None:
        self._agent, self._callbacks, self._folder = agent, callbacks, folder

    def document(self, body: bytes, headers: Mapping[str, str]) -> None:
        """The request has the name that Greta gives it, since peers know its callbacks by that."""
        given = request_name(headers.get("content-id", ""))
        root = root_of(body, given or "message")
        root_id, is_fml = request_name(root.attrib.get("id", "")), local_name(root) != "bml"
        name = root_id or given or ("FMLReceiver" if is_fml else "BMLReceiver")
        self._callbacks.expect(name, (root_id or "fml_1") if is_fml else "")
        perform(self._agent, body, name, NAME)

    def file(self, body: bytes, headers: Mapping[str, str]) -> None:
        """Here Greta's name is the path as it was sent."""
        path = decode(body, "message")
        (document, _), name = from_file(path, self._folder), request_name(path)
        self._callbacks.expect(name, "")
        perform(self._agent, document, name, NAME)

    def context(self, body: bytes, headers: Mapping[str, str]) -> None:
        """Most messages on this topic are about other things than the character."""
        elements = parse_xml(body, "message").iter()
        character = next((element for element in elements if local_name(element) == "character"), None)
        if character is not None:
            if not (name := character.attrib.get("name")):
                raise Source("message", character.sourceline).error("invalid", "<character> needs a name.")
            self._agent.switch_character(name)


@contextmanager
def run(agent: HostedAgent, config: Config) -> Iterator[None]:
    address, callbacks = config.peer("ACTIVEMQ", STOMP_PORT), Callbacks()
    login = config["ACTIVEMQ_USER"].value, config["ACTIVEMQ_PASSWORD"].value
    requests = _Requests(agent, callbacks, config.folder)
    kinds: dict[str, Receive] = {
        "ACTIVEMQ_FML": requests.document,
        "ACTIVEMQ_BML": requests.document,
        "ACTIVEMQ_FILES": requests.file,
        "ACTIVEMQ_CONTEXT": requests.context,
    }
    receivers = {topic: receive for key, receive in kinds.items() for topic in config.names(key)}

    @contextmanager
    def connect() -> Iterator[Send[_Outgoing]]:
        def send(items: list[_Outgoing]) -> None:
            broker.check()
            for message in _messages(items, agent.now):
                for topic in config.names(message.key):
                    broker.publish(topic, message.body, message.headers)

        with connected(address, *login, receivers) as broker:
            yield send

    def report(event: Event) -> None:
        if isinstance(event, Feedback):
            for message in callbacks.messages(event, agent.character.name):
                link.put(message)

    with ExitStack() as running:
        link = Link(f"{NAME} at {address}", connect, _BACKLOG)
        running.callback(agent.subscribe(report, ["feedback"]))
        running.enter_context(watching(agent, link.put, link.put))
        running.enter_context(link)
        yield


def _messages(items: list[_Outgoing], now: float) -> Iterator[Message]:
    """The frames that have gathered go in one message."""
    yield from (audio_message(item) for item in items if isinstance(item, SoundClip))
    if poses := [item for item in items if isinstance(item, NumberedPose)]:
        yield from frame_messages(poses, now)
    yield from (item for item in items if isinstance(item, Message))
