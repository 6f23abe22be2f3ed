"""Makes one stroke of several concepts: the form of one, with the size, speed and place of its neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from greta.text.cues import TextCue
from greta.text.phrasing import WrittenWord
from greta.text.vocabulary import CLOSES

_MOST_WORDS_BETWEEN = {"size": 1, "speed": 3, "place": 3}
_KEEPS_ITS_STROKE = 0.11  # A lender this much heavier says more than the form would: "take the first left".


def compose(cues: Sequence[TextCue], words: Sequence[WrittenWord]) -> list[TextCue]:
    """A concept that lends its quality to another gives up its own stroke."""
    said = sorted((cue for cue in cues if cue.said), key=lambda cue: cue.said)
    degrees = _degrees(said, words)
    made = {index: _graded(cue, degrees.get(index, 1.0)) for index, cue in enumerate(said)}
    for quality, reach in _MOST_WORDS_BETWEEN.items():
        for index, lender in enumerate(said):
            lent = getattr(lender.rule.lends, quality)
            if not lent or index not in made:
                continue
            near = _neighbours(said, index, reach, words)
            takers = (other for other in near if other in made and quality in said[other].rule.takes)
            if quality == "place":
                takers = (other for other in takers if _leads_to(said[other], lender, words))
            taker = next(takers, None)
            if taker is None:
                continue
            form = made[taker]
            if quality != "place":
                lent = _within_range(getattr(form, quality) + lent * degrees.get(index, 1.0))
            made[taker] = replace(form, **{quality: lent})
            if lender.weight - form.weight < _KEEPS_ITS_STROKE:
                made[taker] = replace(made[taker], weight=max(form.weight, made.pop(index).weight))
    return [*made.values(), *(cue for cue in cues if not cue.said)]


def _leads_to(form: TextCue, direction: TextCue, words: Sequence[WrittenWord]) -> bool:
    """A direction belongs to what comes before it, but not before an "and": "go up and turn left"."""
    between = words[form.said[-1] : direction.said[0]]
    return form.said < direction.said and not any(CLOSES in word.keys for word in between)


def _degrees(said: Sequence[TextCue], words: Sequence[WrittenWord]) -> dict[int, float]:
    """The factor on each concept that has a word such as "very" beside it."""
    degrees: dict[int, float] = {}
    for index, cue in enumerate(said):
        for other in _neighbours(said, index, 0, words) if cue.rule.lends.degree else ():
            rule = said[other].rule
            if rule.takes or rule.lends.size or rule.lends.speed:
                degrees[other] = cue.rule.lends.degree
                break
    return degrees


def _graded(cue: TextCue, degree: float) -> TextCue:
    """The concept's own stroke, in this degree."""
    rule = cue.rule
    if degree > 1 and rule.utmost:
        return replace(cue, rule=replace(rule, intentions=(rule.utmost, *rule.intentions)))
    if rule.lends.speed:
        return replace(cue, speed=_within_range(rule.lends.speed * (degree - 1)))
    return replace(cue, size=_within_range(degree - 1))


def _neighbours(
    said: Sequence[TextCue], index: int, reach: int, words: Sequence[WrittenWord]
) -> Iterator[int]:
    """Those of the same clause with at most `reach` words between: the nearest first, then the later."""
    found = []
    for other in range(max(index - reach - 1, 0), min(index + reach + 2, len(said))):
        first, second = said[min(index, other)].said, said[max(index, other)].said
        between = max(second[0] - first[-1] - 1, 0)
        near = other != index and between <= reach
        if near and not any(word.opens for word in words[first[-1] + 1 : second[0] + 1]):
            found.append((between, other < index, other))
    return (other for *_, other in sorted(found))


def _within_range(value: float) -> float:
    return round(min(max(value, -1.0), 1.0), 2)
