"""Plain text as documents: whole, clause by clause as it streams in, or inside FML that has only speech."""

import codecs
from dataclasses import replace
from functools import partial

from greta.characters.character import Character
from greta.model.diagnostics import Source
from greta.model.document import Document
from greta.model.fences import has_fenced_document
from greta.model.speech import Pause, Speech
from greta.scene.tree import Scene
from greta.speech.languages import find_language
from greta.speech.script import BREATH_GAP_S, CLAUSE_GAP_S, SENTENCE_GAP_S
from greta.text.annotator import Annotator
from greta.text.clauses import Cutter
from greta.text.markup import Passage, read_markup
from greta.text.rules import Rules, rules_for
from greta.text.syntax import CLOSERS, COMMAS, STOPS
from greta.text.tags import resolve_tag, system_prompt

_PROSODY = ("boundary", "pitchaccent")
_MAX_WAITING_CHARS = 400
_MAX_TEXT_CHARS = 200_000  # Over two hours of the quickest speech.


def document_of(
    text: str,
    character: Character,
    *,
    language: str | None = None,
    scene: Scene | None = None,
    name: str = "say",
) -> Document:
    """Text with any tags, Markdown and emoji. Text with nothing to say or show gives a warning."""
    if len(text) > _MAX_TEXT_CHARS:
        raise Source(name).error(
            "limit", f"the text is over the limit of {_MAX_TEXT_CHARS:,} characters. Split it."
        )
    talk = _Talk(character, language, scene, name)
    document = talk.document(talk.read(text.rstrip(), starts_line=True))
    if not has_fenced_document(text):
        return document
    message = "the FML or BML in a block of code is not said. To perform it, run or submit that block alone."
    others = (warning for warning in document.diagnostics if warning.code != "no-words")
    return replace(document, diagnostics=(Source(name).warning("fenced-document", message), *others))


class TextStream:
    """Cuts streamed text into one document a clause, and remembers what was said and shown in the earlier.

    Each speech but the last ends with the silence that belongs before the next, so play them end to end.
    """

    def __init__(
        self,
        character: Character,
        *,
        language: str | None = None,
        scene: Scene | None = None,
        name: str = "say",
    ) -> None:
        self._talk = _Talk(character, language, scene, name)
        self._cutter = Cutter(self._talk.rules)
        self._starts_line = True
        self._waiting = ""
        """Tags that came with no word, and belong to the next."""
        self._spoke = False
        # JavaScript cuts strings by UTF-16 units, so half of an emoji may have to wait for its other half.
        self._whole_characters = codecs.getincrementaldecoder("utf-16-le")("replace")

    def feed(self, chunk: str) -> list[Document]:
        """The clauses that this piece completes."""
        chunk = self._whole_characters.decode(chunk.encode("utf-16-le", "surrogatepass"))
        return [document for clause in self._cutter.feed(chunk) for document in self._say(clause, last=False)]

    def flush(self) -> list[Document]:
        """The whole words so far, for one who cannot wait for the end of their clause."""
        return self._say(clause, last=False) if (clause := self._cutter.flush()) else []

    def close(self) -> list[Document]:
        """What is left. A stream that had nothing to say or show gives one document, with a warning."""
        return self._say(self._cutter.close().rstrip(), last=True)

    def _say(self, clause: str, last: bool) -> list[Document]:
        clause, self._waiting = self._waiting + clause, ""
        passage = self._talk.read(clause, self._starts_line)
        if not _has_words(passage) and not passage.unclosed:
            has_tags = passage.notes or (passage.pauses and not passage.text)
            if has_tags and not last and len(clause) < _MAX_WAITING_CHARS:
                self._waiting = clause
                return []
            if not passage.notes and (self._spoke or not last):
                self._starts_line = clause.endswith("\n")
                return []
        self._starts_line, self._spoke = clause.endswith("\n"), True
        return [self._talk.document(passage if last else _with_gap(passage), more=not last)]


def enrich(document: Document, character: Character, *, scene: Scene | None = None) -> Document:
    """Adds the intentions that the words suggest. A document that has some of its own is left as it is."""
    if any(intention.tag not in _PROSODY for intention in document.intentions):
        return document
    annotators: dict[Rules, Annotator] = {}
    speeches, named = [], set()
    for speech in document.speeches:
        if speech.id in named:  # References reach only the first speech of a name.
            speeches.append(speech)
            continue
        named.add(speech.id)
        rules = rules_in(character, speech.language)
        stresses = tuple((a.start, a.end) for a in speech.accents if a.level in ("moderate", "strong"))
        passage = Passage(speech.text, stresses=stresses, pauses=speech.pauses)
        annotator = annotators.setdefault(rules, Annotator(character, rules, scene))
        made = annotator.annotate(speech, passage, _ids(document))
        speeches += made.speeches
        document = replace(
            document,
            intentions=(*document.intentions, *made.intentions),
            signals=(*document.signals, *made.signals),
            diagnostics=(*document.diagnostics, *made.diagnostics),
        )
    return replace(document, speeches=tuple(speeches))


def open_text_model(character: Character) -> None:
    """Loads any model ahead of the first text, which would otherwise wait for it."""
    if character.settings.get("TEXT_MODEL"):
        Annotator(character, rules_in(character, None))


def prompt_for(character: Character, *, language: str | None = None, scene: Scene | None = None) -> str:
    """A system prompt that teaches a language model this character's tags."""
    return system_prompt(rules_in(character, language), character, scene)


class _Talk:
    def __init__(self, character: Character, language: str | None, scene: Scene | None, name: str) -> None:
        self.rules = rules_in(character, language)
        self._resolve = partial(resolve_tag, rules=self.rules, character=character)
        self._annotator = Annotator(character, self.rules, scene)
        self._language, self._source = language or "", Source(name)

    def read(self, text: str, starts_line: bool) -> Passage:
        return read_markup(text, self.rules, self._resolve, starts_line=starts_line)

    def document(self, passage: Passage, more: bool = False) -> Document:
        source, diagnostics = self._source, []
        if name := passage.unclosed:
            message = f"<{name}> is never closed, so nothing after it is said. Add </{name}>."
            diagnostics.append(source.warning("unspoken", message))
        if not _has_words(passage):
            passage = Passage("", tuple(replace(note, position=0) for note in passage.notes))
            if not passage.notes:
                diagnostics.append(source.warning("no-words", "the text has no words, so nothing is said."))
        speech = Speech(
            "s1",
            passage.text,
            self._language,
            pauses=passage.pauses,
            source=source,
            readings=passage.readings,
        )
        made = self._annotator.annotate(speech, passage, more=more)
        return replace(made, diagnostics=(*diagnostics, *made.diagnostics))


def rules_in(character: Character, language: str | None) -> Rules:
    """An unknown language is spoken as the character's own, and the voice says so."""
    tag = (find_language(language) if language else None) or find_language(character.voice.language)
    return rules_for(character, tag or "en")


def _ids(document: Document) -> set[str]:
    return (
        {s.id for s in document.speeches}
        | {i.id for i in document.intentions}
        | {s.id for s in document.signals}
    )


def _has_words(passage: Passage) -> bool:
    return any(map(str.isalnum, passage.text))


def _with_gap(passage: Passage) -> Passage:
    end = len(passage.text)
    if any(pause.position == end for pause in passage.pauses):
        return passage
    last = passage.text.rstrip(CLOSERS + " ")[-1:]
    seconds = SENTENCE_GAP_S if last in STOPS else CLAUSE_GAP_S if last in COMMAS else BREATH_GAP_S
    return replace(passage, pauses=(*passage.pauses, Pause(end, seconds)))
