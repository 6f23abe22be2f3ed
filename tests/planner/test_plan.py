import numpy as np
import pytest

from greta import Agent
from tests.motion import codes, fml, signal, world, wrist_speed_peak

LEXICON = """
version: 1
intentions:
  test-beat: {signals: [{gesture: beat, core: true}]}
  test-big: {signals: [{gesture: big, core: true}]}
  test-shrug: {signals: [{gesture: shrug, core: true}, {face: doubt}]}
  test-left: {signals: [{head: left}, {face: smile}]}
  test-right: {signals: [{head: right, core: true}, {face: smile}]}
  test-weights: {signals: [{face: {joy: 9, anger: 1}, core: true}]}
  test-gone: {signals: [{face: [nothing_like_it, joy], core: true}]}
  test-rules:
    signals:
      - {face: joy, core: true, needs: head}
      - {head: nod}
      - {torso: forward_lean, not_with: face}
  test-short: {signals: [{face: joy, core: true, max: 1}]}
  test-*: {signals: [{face: surprise, core: true}]}
qualifiers:
  emotion-testy: {gesture: {TMP: 1}}
"""
SAID = '<tm id="a"/>It was in the <tm id="b"/>garden <tm id="c"/>with a <tm id="d"/>friend.<tm id="e"/>'


@pytest.fixture(scope="module")
def planned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "mine.yaml").write_text(LEXICON)
    (folder / "Greta.ini").write_text("LEXICON = mine.yaml\n")

    def perform(speech, *intentions, **options):
        return Agent("default", folder / "Greta.ini", idle=False, **options).perform(fml(speech, *intentions))

    return perform


def intention(name, kind, start=0, end=3, importance=0.5):
    return f'<test id="{name}" type="{kind}" start="{start}" end="{end}" importance="{importance}"/>'


def playing(performance, owner):
    return [
        s["name"]
        for s in performance.report["signals"]
        if s["intention"] == owner and s["status"] != "dropped"
    ]


def word(performance, text):
    return next(item for item in performance.report["words"] if item["text"].startswith(text))


def test_the_stroke_lands_on_the_stressed_word(planned):
    performance = planned(SAID, intention("i", "beat", "s1:a", "s1:c"))
    garden = word(performance, "garden")
    assert garden["start"] - 0.08 < wrist_speed_peak(performance) < (garden["start"] + garden["end"]) / 2


def test_a_pitch_accent_draws_the_stroke(planned):
    for start, end, text in (("b", "c", "garden"), ("d", "e", "friend")):
        accent = f'<pitchaccent id="x" type="Hstar" start="s1:{start}" end="s1:{end}"/>'
        performance = planned(SAID + accent, intention("i", "beat", "s1:a", "s1:e"))
        accented = word(performance, text)
        assert accented["start"] - 0.08 < wrist_speed_peak(performance) < accented["end"]


@pytest.mark.parametrize(("first", "second", "winner"), [(0.9, 0.4, "a"), (0.4, 0.9, "b")])
def test_the_more_important_intention_gets_the_hands(planned, first, second, winner):
    performance = planned(
        "", intention("a", "big", importance=first), intention("b", "shrug", importance=second)
    )
    gestures = [
        s for s in performance.report["signals"] if s["modality"] == "gesture" and s["status"] != "dropped"
    ]
    assert [s["intention"] for s in gestures] == [winner]
    assert playing(performance, "b")


def test_a_busy_part_is_passed_over_for_a_free_one(planned):
    performance = planned("", intention("a", "left"), intention("b", "right", importance=1), set={"OAC": 0})
    assert (playing(performance, "a"), playing(performance, "b")) == (["smile"], ["right"])


def test_alternatives_come_by_their_weights(planned):
    performance = planned("", *(intention(f"i{n}", "weights", n, n + 1) for n in range(300)), fps=1)
    names = [item["name"] for item in performance.report["signals"]]
    # Three standard deviations of the binomial around 30.
    assert 15 <= names.count("anger") <= 45


def test_a_missing_alternative_is_passed_over(planned):
    performance = planned("", *(intention(f"i{n}", "gone", n, n + 1) for n in range(8)), fps=1)
    assert [item["name"] for item in performance.report["signals"]] == ["joy"] * 8


@pytest.mark.parametrize("activation", [0, 1])
def test_rules_bring_signals_along_and_rule_others_out(planned, activation):
    assert playing(planned("", intention("i", "rules", importance=1), set={"OAC": activation}), "i") == [
        "joy",
        "nod",
    ]


def test_a_signal_is_cut_at_its_longest(planned):
    sync = signal(planned("", intention("i", "short", 0, 9)), "i_0")["sync"]
    assert sync["relax"] - sync["start"] == pytest.approx(1)


def test_an_unknown_type_falls_back_on_its_class_with_a_warning(planned):
    performance = planned("", intention("i", "beet"))
    assert playing(performance, "i") == ["surprise"]
    assert (
        'Did you mean "test-beat"?'
        in performance.diagnostics[-1].message + performance.diagnostics[0].message
    )


def test_an_emotion_colours_what_it_overlaps(planned):
    def stroke(emotion_start):
        emotion = (
            f'<emotion id="e" type="testy" start="{emotion_start}" end="{emotion_start + 3}" importance="0"/>'
        )
        sync = signal(planned("", intention("i", "big"), emotion, set={"OAC": 0}), "i_0")["sync"]
        return sync["strokeEnd"] - sync["strokeStart"]

    assert stroke(0) < 0.85 * stroke(10)


@pytest.mark.parametrize(
    ("start", "end", "overlaps"), [(0, 20, True), (7, 9, True), (0, 5, False), (8, 9, False)]
)
def test_an_emotion_colours_past_the_intentions_between_but_not_by_touching(planned, start, end, overlaps):
    def stroke(*emotions):
        both = intention("early", "short", 1, 2), intention("i", "big", 5, 8)
        sync = signal(planned("", *both, *emotions, set={"OAC": 0}), "i_0")["sync"]
        return sync["strokeEnd"] - sync["strokeStart"]

    emotion = f'<emotion id="e" type="testy" start="{start}" end="{end}" importance="0"/>'
    assert (stroke(emotion) < 0.85 * stroke()) == overlaps


@pytest.mark.parametrize("end", [2, 1])
def test_an_empty_or_reversed_span_is_reported_and_the_rest_plays(agent, end):
    performance = agent.perform(
        fml("", f'<emotion id="a" type="joy" start="2" end="{end}"/>', '<emotion id="b" type="joy"/>')
    )
    assert codes(performance) == ["empty-span"]
    assert not playing(performance, "a") and playing(performance, "b")


def test_a_gesture_shrinks_with_its_intensity_and_is_gone_at_none(planned):
    element = '<test id="i" type="big" start="0" end="3" intensity="{}"/>'
    reaches = [np.ptp(world(planned("", element.format(n))).position("r_wrist")[:, 0]) for n in (0, 0.2, 1)]
    assert 0 == reaches[0] < reaches[1] < reaches[2] - 0.03


def test_a_planned_signal_does_not_take_a_written_id(agent):
    document = fml("", '<emotion id="e" type="joy"/>').replace("<bml>", '<bml><head id="e_0" lexeme="nod"/>')
    ids = [item["id"] for item in agent.perform(document).report["signals"]]
    assert len(set(ids)) == len(ids) > 1
