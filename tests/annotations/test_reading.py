"""Files as researchers have them, written here by pympi and praatio."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from praatio import textgrid
from pympi import Eaf

from greta import Agent, GretaError
from greta.model.files import DEFAULTS
from tests.motion import bml, codes, facing, frame_at, lip_gap, wrist_speed

WORDS = [(0.5, 0.9, "mama"), (0.9, 1.0, "sp"), (1.0, 1.4, "shy")]
EDGES = [(0.5, 0.6), (0.6, 0.7), (0.7, 0.8), (0.8, 0.9), (0.9, 1.0), (1.0, 1.15), (1.15, 1.4)]


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    """A recording, and its report."""
    performance = Agent().perform(bml('<speech id="s" start="1">Good morning, please come in.</speech>'))
    return performance.save(tmp_path_factory.mktemp("spoken"), "wav")[0], performance


def speed(performance, side="r"):
    return wrist_speed(performance, side)[0]


def grid(path, tiers, form="long_textgrid", encoding="utf-8"):
    made = textgrid.Textgrid()
    for name, entries in tiers.items():
        kind = textgrid.PointTier if entries and len(entries[0]) == 2 else textgrid.IntervalTier
        made.addTier(kind(name, entries, 0, 9))
    made.save(str(path), form, includeBlankSpaces=True)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    return path


def elan(tiers):
    eaf = Eaf()
    for name, entries in tiers.items():
        eaf.add_tier(name)
        for start, end, label in entries:
            eaf.add_annotation(name, round(1000 * start), round(1000 * end), label)
    return eaf


def line_of(path, text):
    return next(n for n, line in enumerate(path.read_text("utf-8").splitlines(), 1) if text in line)


def spans(entries):
    return [(each["start"], each["end"]) for each in entries]


@pytest.mark.parametrize(
    ("phones", "form", "encoding"),
    [
        ("M AA1 M AH0 sil SH AY1", "long_textgrid", "utf-8"),
        ("m aa m ax pau sh ay", "short_textgrid", "utf-8-sig"),
        ("m A m @ <p:> S aI", "short_textgrid", "utf-16"),
        ("m ˈɑ m ə sp ʃ aɪ", "long_textgrid", "utf-16-be"),
    ],
)
def test_an_aligners_words_and_phones_move_the_lips(agent, spoken, tmp_path, phones, form, encoding):
    shutil.copy(spoken[0], tmp_path / "talk.wav")
    tiers = {"words": WORDS, "phones": [(*e, p) for e, p in zip(EDGES, phones.split(), strict=True)]}
    performance = agent.perform(grid(tmp_path / "talk.TextGrid", tiers, form, encoding))
    assert [each["symbol"] for each in performance.report["phonemes"]] == ["m", "ɑ", "m", "ə", "ʃ", "aɪ"]
    assert spans(performance.report["words"]) == [(0.5, 0.9), (1.0, 1.4)]
    assert spans(performance.report["phonemes"]) == EDGES[:4] + EDGES[5:]
    gap = lip_gap(performance)
    assert gap[18:20].min() < 0.2 * gap[15:18].max()
    assert np.array_equal(performance.audio.samples, spoken[1].audio.samples)
    assert not performance.diagnostics


@pytest.mark.parametrize("link", ["file:///C:/Users/eva/My%20Data/take 1.wav", "file://nas/x/TAKE%201.mpg"])
def test_an_utterance_is_aligned_to_a_recording_from_another_machine(agent, spoken, tmp_path, link):
    shutil.copy(spoken[0], tmp_path / "take 1.wav")
    eaf = elan({"Transcription": [(0.4, 3, "Good morning, (0.2) please [noise] come in.")]})
    eaf.add_linked_file(link, time_origin=500)
    eaf.to_file(tmp_path / "a.eaf")
    starts = [word["start"] + 0.5 for word in agent.perform(tmp_path / "a.eaf").report["words"]]
    assert starts == pytest.approx([word["start"] for word in spoken[1].report["words"]], abs=0.08)


def test_without_its_recording_the_voice_says_each_word_on_time(agent, tmp_path):
    performance = agent.perform(
        grid(tmp_path / "a.TextGrid", {"word": [(1, 1.3, "morning"), (2, 2.8, "all")]})
    )
    assert codes(performance) == ["no-recording"]
    heard = np.flatnonzero(abs(performance.audio.samples) > 300) / performance.audio.rate
    edges = heard[0], heard[heard < 1.6][-1], heard[heard > 1.6][0], heard[-1]
    assert edges == pytest.approx((1, 1.3, 2, 2.8), abs=0.1)


def test_reference_tiers_and_unaligned_slots_share_their_parents_time(agent, tmp_path):
    eaf = elan({"ref": [(1, 4, "001")], "head": [(5, 6, "nod"), (6, 7, "shake")]})
    eaf.add_linguistic_type("parts", "Symbolic_Subdivision", timealignable=False)
    eaf.add_tier("face", "parts", parent="ref")
    for label in ("joy", "anger", "AU1+2"):
        eaf.add_ref_annotation("face", "ref", 2000, label, f"a{eaf.maxaid}" if label != "joy" else None)
    nod, shake = (eaf.tiers["head"][0][id] for id in eaf.tiers["head"][0])
    eaf.timeslots[nod[1]] = None
    eaf.tiers["head"][0][list(eaf.tiers["head"][0])[1]] = (nod[1], *shake[1:])
    eaf.to_file(tmp_path / "a.eaf")
    performance = agent.perform(tmp_path / "a.eaf")
    found = {s["name"]: (s["sync"]["start"], s["sync"]["end"]) for s in performance.report["signals"]}
    assert found == {"nod": (5, 6), "shake": (6, 7), "joy": (1, 2), "anger": (2, 3), "AU1 AU2": (3, 4)}
    [unused] = performance.diagnostics
    assert (unused.code, unused.line) == ("unused-tier", line_of(tmp_path / "a.eaf", 'TIER_ID="ref"'))


def test_phases_alone_move_the_named_hand_and_a_point_is_a_stroke(agent, tmp_path):
    phases = [(1, 1.7, "prep"), (1.7, 2, "Stroke"), (2, 3, "post-stroke hold"), (3, 4, "retraction")]
    tiers = {"LH_phases": phases, "Head": [(5, "nod")], "Gaze direction": [(6, 8, "up left")]}
    performance = agent.perform(grid(tmp_path / "a.TextGrid", tiers))
    left = speed(performance, "l")
    assert left[:23].max() < 0.01 < 0.2 < left[43:50].max()
    assert left[60:72].max() < 0.1 and speed(performance, "r").max() < 0.1
    assert np.argmax(facing(performance)[1][:145]) == pytest.approx(frame_at(performance, 5), abs=1)
    assert not performance.diagnostics


def test_intentions_are_planned_for_the_modalities_that_have_no_tier(agent, tmp_path):
    tiers = {"Intention": [(1.5, 3, "greet")]}
    assert speed(agent.perform(grid(tmp_path / "a.TextGrid", tiers))).max() > 0.5
    performance = agent.perform(grid(tmp_path / "a.TextGrid", tiers | {"gestures": [(5, 7, "offer")]}))
    assert speed(performance)[:120].max() < 0.05
    assert abs(performance.fap[55]).max() > 20


def test_the_legend_of_the_docs_says_which_tier_is_which_and_whose(greta, spoken, tmp_path):
    legend = re.search("```yaml\n(.*?)```", (DEFAULTS / "docs/annotations.md").read_text("utf-8"), re.S)[1]
    Path("tiers.yaml").write_text(legend)
    shutil.copy(spoken[0], "a.wav")
    tiers = {"A": [(1, 1.8, "Good morning,")], "B": [(1.8, 3, "please come in")], "notes": [(0, 1, "hm")]}
    elan(tiers | {"Arm B": [(1, 3, "iconic"), (4, 5, "adaptor")]}).to_file("a.eaf")

    def run(*words):
        done = greta("run", "a.eaf", *words)
        report = json.loads(Path("out/a.json").read_bytes())
        return done.stderr, [w["text"] for w in report["words"]], [s["name"] for s in report["signals"]]

    assert run("--strict")[1:] == (["please", "come", "in"], ["offer"])
    assert run("--speaker", "ann")[1:] == (["Good", "morning,"], [])
    assert 'no speaker "anne". Did you mean "ann"?' in run("--speaker", "anne")[0]
    assert greta("check", ".", "--strict").exit_code == 0
    run("--resume")
    assert "already done" in run("--resume")[0]
    Path("tiers.yaml").write_text(legend.replace("Arm B", "Arm b").replace("notes", "note"))
    assert re.search(
        r'tiers.yaml:\d+: warning: there is no tier "note". Did you mean "notes"', run("--resume")[0]
    )


@pytest.mark.parametrize("names", ["{0} - {1}", "{1}@{0}", "{0}_{1}", "{1} ({0})"])
def test_speakers_are_told_by_the_names_of_their_tiers(agent, tmp_path, names):
    tiers = {("ann", "words"): WORDS, ("bob", "words"): [(2, 3, "no")], ("bob", "head"): [(2, 3, "shake")]}
    performance = agent.perform(
        grid(tmp_path / "a.TextGrid", {names.format(*k): v for k, v in tiers.items()})
    )
    assert (len(performance.report["words"]), performance.report["signals"]) == (2, [])
    assert '"ann" is performed, and not bob' in str(performance.diagnostics)


def test_an_unknown_tier_or_label_gets_its_line_and_the_nearest_name(greta, tmp_path):
    wrong = {
        "gestrue": "gesture",
        "wavv": "wave",
        "strok": "stroke",
        "gret": "performative-greet",
        "SHH": "SH",
    }
    tiers = {"gestrue": [(1, 2, "x")], "gesture": [(1, 2, "wavv")], "gesture phases": [(1, 2, "strok")]}
    phones = [(n, n + 1, phone) for n, phone in enumerate(["AA1", "B", "IY0", "K", "OW1", "SHH"])]
    path = grid(tmp_path / "a.TextGrid", tiers | {"intentions": [(1, 2, "gret")], "phones": phones})
    told = greta("check", path).stdout
    for written, meant in wrong.items():
        line = line_of(path, f'"{written}"')
        assert re.search(f'a.TextGrid:{line}: warning: .*"{written}".*Did you mean "{meant}"', told)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("xmax = 1.4", "xmax = 1.4s", "expected an end time"),
        ("xmax = 1.4", "xmax = 0.2", "ends before it starts"),
        ("xmax = 1.4", "xmax = 99999", "limit"),
        ("intervals: size = 5", "intervals: size = 6", "cut off"),
        ("intervals: size = 5", "intervals: size = 4", "more here"),
        ("ooTextFile", "ooBinaryFile", "Save as text file"),
    ],
)
def test_a_damaged_textgrid_is_refused_with_its_line(agent, tmp_path, old, new, cause):
    path = grid(tmp_path / "a.TextGrid", {"words": WORDS})
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(GretaError, match=rf"a.TextGrid:\d+: error: .*{cause}"):
        agent.perform(path)


def test_enriching_puts_a_gesture_on_the_recorded_word(tmp_path):
    path = grid(tmp_path / "a.TextGrid", {"words": [(1, 1.3, "it"), (1.3, 1.6, "is"), (5, 5.6, "huge")]})
    performance = Agent(idle=False, enrich=True).perform(path)
    assert codes(performance) == ["no-recording"]
    assert speed(performance)[frame_at(performance, 5) : frame_at(performance, 5.6)].max() > 0.3
