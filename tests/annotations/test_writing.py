"""What pympi and praatio find in our files, and what we make of them again."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from praatio import textgrid
from pympi import Eaf, TextGrid

from greta import Agent, GretaError
from greta.model.files import DEFAULTS
from tests.motion import bml, lip_gap, wrist_speed

MS = 0.00101
FRAME = 0.04


@pytest.fixture(scope="module")
def greeting(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greeting")
    performance = Agent().perform(DEFAULTS / "examples/greet.xml")
    performance.save(folder, "eaf,textgrid")
    return performance, folder


def tiers_of(path):
    """By name, (start, end, label) in seconds."""
    if path.suffix == ".eaf":
        eaf = Eaf(path)
        found = {name: eaf.get_annotation_data_for_tier(name) for name in eaf.get_tier_names()}
        return {name: sorted((a / 1000, b / 1000, c) for a, b, c in each) for name, each in found.items()}
    TextGrid(path, codec="utf-8")
    grid = textgrid.openTextgrid(str(path), includeEmptyIntervals=False, reportingMode="error")
    assert grid.validate("error")
    return {tier.name: [(e[0], e[-2], e[-1]) for e in tier.entries] for tier in grid.tiers}


def speed(performance):
    return wrist_speed(performance)[0]


def holds(rows, start, end, label):
    return any(c == label and abs(a - start) < MS and abs(b - end) < MS for row in rows for a, b, c in row)


@pytest.mark.parametrize("suffix", ["eaf", "TextGrid"])
def test_other_programs_find_words_phonemes_intentions_signals_and_phases(greeting, suffix):
    performance, folder = greeting
    tiers, report = tiers_of(folder / f"greet.{suffix}"), performance.report

    def rows(name, part=""):
        return [tiers.get(f"{name}{number}{part}", []) for number in ("", " 2", " 3", " 4", " 5")]

    for kind, key in (("words", "text"), ("phonemes", "symbol"), ("intentions", "key")):
        assert sum(map(len, rows(kind))) == len(report[kind])
        assert all(holds(rows(kind), each["start"], each["end"], each[key]) for each in report[kind])
    for signal in (each for each in report["signals"] if each["status"] != "dropped"):
        modality, sync = signal["modality"], signal["sync"]
        assert holds(rows(modality), sync["start"], sync["end"], signal["name"])
        if modality == "gesture":
            assert holds(rows(modality, " phases"), sync["strokeStart"], sync["strokeEnd"], "stroke")
    assert tiers["face 2"]
    assert all(a[1] <= b[0] for tier in tiers.values() for a, b in pairwise(tier))


def test_the_eaf_links_to_the_sound_beside_it_and_lists_its_slots_by_time(greeting):
    eaf = Eaf(greeting[1] / "greet.eaf")
    [media] = eaf.media_descriptors
    assert (greeting[1] / media["RELATIVE_MEDIA_URL"]).read_bytes().startswith(b"RIFF")
    assert list(eaf.timeslots.values()) == sorted(eaf.timeslots.values())
    assert eaf.get_parameters_for_tier("gesture phases")["PARENT_REF"] == "gesture"


@pytest.mark.parametrize("suffix", ["eaf", "TextGrid"])
def test_a_round_trip_keeps_the_sound_and_all_times_to_a_frame(greeting, suffix):
    first, folder = greeting
    again = Agent(strict=True).perform(folder / f"greet.{suffix}")
    assert np.array_equal(again.audio.samples, first.audio.samples)

    def times(report):
        spans = [(w.get("text") or w.get("symbol") or w["key"], w["start"], w["end"]) for w in said(report)]
        played = (each for each in report["signals"] if each["status"] != "dropped")
        return sorted(spans + [(f"{s['modality']} {s['name']}", *s["sync"].values()) for s in played])

    def said(report):
        return report["words"] + report["phonemes"] + report["intentions"]

    for ours, theirs in zip(times(first.report), times(again.report), strict=True):
        assert (ours[0], ours[1:]) == (theirs[0], pytest.approx(theirs[1:], abs=FRAME))
    for measure, least in ((lip_gap, 0.95), (speed, 0.85)):
        assert np.corrcoef(measure(first)[:280], measure(again)[:280])[0, 1] > least


@pytest.mark.parametrize("suffix", ["eaf", "TextGrid"])
@pytest.mark.parametrize("side", ["left", "right", "both"])
def test_a_round_trip_keeps_the_length_and_the_hand(tmp_path, suffix, side):
    mode = {"left": "LEFT_HAND", "right": "RIGHT_HAND", "both": "BOTH_HANDS"}[side]
    block = f"""<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b"><wait id="w" duration="4"/>
        <gesture id="g" lexeme="beat" mode="{mode}" start="0.5"/></bml>"""
    first = Agent(idle=False).perform(block, name="b")
    first.save(tmp_path, suffix)
    again = Agent(idle=False, strict=True).perform(tmp_path / f"b.{suffix}")
    assert [label for *_, label in tiers_of(tmp_path / f"b.{suffix}")["gesture side"]] == [side]
    assert len(again.bap) == len(first.bap) >= 100
    assert np.array_equal(np.ptp(again.bap, axis=0) > 10_000, np.ptp(first.bap, axis=0) > 10_000)


def test_each_way_to_write_can_be_repeated_and_keeps_an_edited_file(greta, agent):
    def saved():
        try:
            return bool(agent.say("Hi.", name="say").save("out", "eaf,textgrid"))
        except GretaError:
            return False
        finally:
            agent.reset()

    def command(*words):
        return lambda: greta(*words).exit_code == 0

    greta("say", "Hi.", "-o", "first")
    ways = [
        saved,
        command("say", "Hi.", "--format", "eaf"),
        command("convert", "first/say.fap", "out/say.eaf"),
    ]
    for writes in ways:
        assert writes() and writes()
        Path("out/.say.greta").unlink(missing_ok=True)
        assert writes()
        Path("out/say.eaf").write_text("mine")
        assert not writes() and Path("out/say.eaf").read_text() == "mine"
        Path("out/say.eaf").unlink()


def test_a_label_stays_text_and_the_bytes_stay_the_same(agent, tmp_path):
    performance = agent.perform(bml('<speech id="s">Say "é&lt;b&amp;" now</speech>'), name="a b&c")
    paths = performance.save(tmp_path / "1", "eaf,textgrid")[:2]
    for path, other in zip(paths, performance.save(tmp_path / "2", "eaf,textgrid"), strict=False):
        assert [label for *_, label in tiers_of(path)["words"]] == ["Say", '"é<b&"', "now"]
        assert path.read_bytes() == other.read_bytes()


def test_a_folder_does_not_perform_earlier_outputs_and_an_edited_one_is_not_replaced(greta):
    Path("hi.xml").write_text(bml('<speech id="s">Hi.</speech>'))
    for formats in ("eaf,textgrid", "fap", "eaf,textgrid"):
        done = greta("run", ".", "--format", formats)
        assert (done.exit_code, "documents" in done.stderr) == (0, False)
    edited = Path("out/hi.eaf").read_text("utf-8").replace("Hi.", "High")
    Path("out/hi.eaf").write_text(edited, "utf-8")
    assert "not replaced" in greta("run", ".", "--format", "eaf").stderr
    assert Path("out/hi.eaf").read_text("utf-8") == edited
    assert greta("run", "out/hi.eaf").exit_code == 0
    assert json.loads(Path("out/hi-out.json").read_bytes())["words"][0]["text"] == "High"


def test_one_file_has_tiers_for_each_avatar_and_gives_back_any_of_them(greta):
    Path("two.yaml").write_text("""
version: 1
avatars: {ann: {character: camille}, bob: {character: victor, position: [0, 0, 1.4], turn: 180}}
instructions:
  - {ID: a, AvatarID: ann, MotionType: Talk, Properties: {Text: Why?}}
  - {ID: b, AvatarID: bob, MotionType: Talk, Properties: {Text: Long hours.}, StartCondition: "a:end"}
""")
    assert greta("run", "two.yaml", "--format", "eaf,textgrid,json").exit_code == 0
    assert Eaf("out/two.eaf").get_parameters_for_tier("bob - words")["PARTICIPANT"] == "bob"
    said = json.loads(Path("out/two-bob.json").read_bytes())["words"]
    for name in ("out/two.eaf", "out/two.TextGrid"):
        assert all(
            holds([tiers_of(Path(name))["bob - words"]], w["start"], w["end"], w["text"]) for w in said
        )
        assert greta("run", name, "--speaker", "bob", "--strict", "-o", "again").exit_code == 0
        again = json.loads(Path("again/two.json").read_bytes())["words"]
        assert [w["start"] for w in again] == pytest.approx([w["start"] for w in said], abs=MS)
    assert "--speaker NAME" in greta("run", "out/two.eaf", "--format", "json", "-o", "again").stderr
    greta("run", "out/two.eaf", "--vary", "speaker=ann,bob", "--format", "json", "-o", "each")
    assert json.loads(Path("each/speaker=bob/two.json").read_bytes())["words"] == again

    Path("out/two-bob.eaf").write_text("mine")
    sound = Path("out/two.wav").read_bytes()
    assert greta("run", "two.yaml", "--format", "eaf", "--voice", "espeak:fr").exit_code == 1
    assert Path("out/two.wav").read_bytes() == sound
