"""References as equalities, constraints, `required`, and the standard's warnings."""

import random
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.runtime.reading import read_request
from greta.timing.bounds import Bounds, Budget
from greta.timing.timeline import lay_out
from tests.bml.standard.blocks import played, speech, warnings
from tests.motion import world, wrist_speed_peak

IMPOSSIBLE = "IMPOSSIBLE_TO_SCHEDULE"


def nod(name, times=""):
    return f'<head id="{name}" lexeme="NOD" {times}/>'


def rule(kind, *refs):
    own, refs = ("", refs) if kind == "synchronize" else (f' ref="{refs[0]}"', refs[1:])
    return f"<constraint><{kind}{own}>{''.join(f'<sync ref={r!r}/>' for r in refs)}</{kind}></constraint>"


def block_of(*elements):
    text = f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{"".join(elements)}</bml>'
    return read_request(text, {}, None, None)[0]


NODES = 6
BOUNDS = st.lists(st.tuples(*[st.integers(0, NODES - 1)] * 2, st.integers(-6, 6)), max_size=40)


@given(BOUNDS)
def test_sweeps_give_each_bound_as_much_as_the_earlier_ones_allow(wanted):
    """Against all longest paths, by Floyd and Warshall."""
    bounds, longest = Bounds(NODES, Budget()), np.where(np.eye(NODES), 0.0, -np.inf)
    longest[0] = 0.0
    for first, second, seconds in wanted:
        allowed = min(seconds, -longest[second, first])
        longest = np.maximum(longest, longest[:, [first]] + allowed + longest[[second]])
    with patch.multiple("greta.timing.bounds", _SWEEP_AFTER_STEPS=0, _SWEEP_AFTER_PASSES=0, FEW=1):
        bounds.prefer_each(wanted)
    assert bounds.times == approx(longest[0])


@given(BOUNDS)
def test_bounds_hold_the_earliest_times_and_refuse_only_what_is_impossible(wanted):
    """Against all longest paths, by Floyd and Warshall."""
    bounds, longest = Bounds(NODES, Budget()), np.where(np.eye(NODES), 0.0, -np.inf)
    longest[0] = 0.0
    for first, second, seconds in wanted:
        short = max(seconds + longest[second, first], 0.0)
        assert bounds.demand([(first, second, seconds)]) == approx(short)
        if not short:
            longest[first, second] = max(longest[first, second], seconds)
            for via in range(NODES):
                longest = np.maximum(longest, longest[:, via, None] + longest[via])
        assert bounds.times == approx(longest[0])


def test_speech_waits_for_the_gesture_that_it_is_timed_to(play):
    performance = play(speech(times='start="g:stroke + 0.25"'), '<gesture id="g" lexeme="BEAT"/>')
    times = played(performance)
    assert (times["g"]["start"], warnings(performance)) == (0, [])
    assert performance.report["words"][0]["start"] == approx(wrist_speed_peak(performance) + 0.25, abs=0.1)


def test_speech_waits_for_a_gesture_that_is_timed_to_it(play):
    performance = play(speech(), '<gesture id="g" lexeme="BEAT" stroke="s:start"/>')
    assert played(performance)["g"]["start"] == approx(0, abs=1e-3)
    assert performance.report["words"][0]["start"] == approx(wrist_speed_peak(performance), abs=0.1)


def test_the_order_of_the_elements_means_nothing(play):
    elements = [speech(times='end="6"'), nod("a", 'stroke="s:m-0.1"'), nod("b", 'start="a:end+0.2" end="7"')]
    forwards, backwards = played(play(*elements)), played(play(*elements[::-1]))
    assert forwards == backwards
    assert (forwards["s"]["end"], forwards["b"]["end"]) == approx((6, 7))
    assert forwards["a"]["stroke"] == approx(forwards["s"]["m"] - 0.1, abs=1e-3)


def test_speech_stays_at_the_start_while_what_refers_to_it_stretches(play):
    times = played(play(speech(), '<gaze id="g" target="bluebox" start="s:start" end="10"/>'))
    assert (times["s"]["start"], times["g"]["start"], times["g"]["end"]) == approx((0, 0, 10))


def test_a_behaviour_with_only_an_end_keeps_its_own_pace(play):
    alone, late = played(play(nod("a")))["a"], played(play(nod("a", 'end="5"')))["a"]
    assert late["start"] == approx(5 - alone["end"], abs=1e-3)


def test_before_and_after_move_only_what_they_must(play):
    elements = nod("a"), '<faceLexeme id="f" lexeme="RAISE_BROWS"/>', speech()
    performance = play(*elements, rule("before", "s:m", "a:end", "0.1"), rule("after", "3", "f:attackPeak"))
    times = played(performance)
    assert (times["a"]["start"], times["s"]["m"], times["f"]["attackPeak"]) == approx(
        (0, times["a"]["end"], 3), abs=1e-3
    )
    assert times["f"]["start"] > 2 and warnings(performance) == []
    assert played(play(*elements, rule("before", "9", "a:end")))["a"]["start"] == 0


def test_synchronize_joins_any_number_of_points(play):
    elements = nod("a"), speech(), '<gesture id="g" lexeme="BEAT"/>'
    times = played(play(*elements, rule("synchronize", "a:stroke", "b1:s:m", "g:stroke+0.1", "bml:start+2")))
    assert (times["a"]["stroke"], times["s"]["m"], times["g"]["stroke"]) == approx((2, 2, 1.9), abs=1e-3)


@pytest.mark.parametrize("attribute", ["duration", "max-wait"])
def test_a_wait_holds_up_what_follows_it(play, attribute):
    performance = play(nod("a", 'start="w:end"'), f'<wait id="w" {attribute}="1.5" start="0.5"/>')
    assert played(performance)["w"] == {"start": 0.5, "end": 2.0}
    assert not np.ptp(performance.bap[:50], axis=0).any() and np.ptp(performance.bap[50:56], axis=0).any()


def test_a_reference_reaches_into_another_block(realizer):
    block = '<bml id="b2"><head id="a" lexeme="NOD" start="b1:s:end+0.5"/></bml>'
    document, _ = read_request(block, realizer._preparer.character.settings, dialect="standard")
    assert warnings(realizer.perform(document)) == [(IMPOSSIBLE, "a")]
    assert played(realizer.perform(replace(document, known_times={"b1:s:end": 2.0})))["a"]["start"] == 2.5


@pytest.mark.parametrize(
    ("elements", "warning"),
    [
        (nod("a", 'start="x:end"') + nod("x", 'start="a:end"'), (IMPOSSIBLE, "x")),
        (nod("x", 'start="3" end="2"'), (IMPOSSIBLE, "x")),
        (nod("x", 'start="-1"'), (IMPOSSIBLE, "x")),
        (nod("x", 'start="s:nowhere"'), (IMPOSSIBLE, "x")),
        (speech(name="x", times='end="0.2"'), (IMPOSSIBLE, "x")),
        (rule("before", "s:start", "s:end"), (IMPOSSIBLE, "")),
        (rule("synchronize", "1", "2"), (IMPOSSIBLE, "")),
        (rule("synchronize", "s:end"), ("PARSING_FAILURE", "")),
        (nod("x", 'start="soon, I hope"'), ("PARSING_FAILURE", "x")),
        ('<gesture id="x" lexeme="BEAT_OF_MY_OWN"/>', ("CANNOT_CREATE_BEHAVIOR", "x")),
        ('<gesture id="x"/>', ("CANNOT_CREATE_BEHAVIOR", "x")),
        ('<face id="x"><lexeme lexeme="RAISE_EARS"/></face>', ("CANNOT_CREATE_BEHAVIOR", "x")),
        ('<ext:faceFacs id="x" au="99"/>', ("CANNOT_CREATE_BEHAVIOR", "x")),
        ('<posture id="x"><pose part="LEGS" lexeme="ARMS_OPEN"/></posture>', ("CANNOT_CREATE_BEHAVIOR", "x")),
        *(
            (f'<{tag} id="x" target="redbox"/>', ("NO_SUCH_TARGET", "x"))
            for tag in ("gaze", "gazeShift", "pointing", "headDirectionShift", "locomotion")
        ),
        ('<dance id="x"/>', ("BEHAVIOR_TYPE_NOT_SUPPORTED", "x")),
        ('<x:gesture id="x" lexeme="BEAT"/>', ("CUSTOM_BEHAVIOR_NOT_SUPPORTED", "x")),
    ],
)
def test_a_fault_costs_only_itself_unless_it_is_required(play, elements, warning):
    performance = play(speech(), elements)
    assert warnings(performance) == [warning] and performance.diagnostics[0].line == 3
    assert played(performance)["s"]["start"] == 0 and "x" not in played(performance)
    assert len(performance.report["words"]) == 4

    performance = play(speech(), f"<required>{elements}</required>")
    assert warnings(performance) == [warning] and performance.diagnostics[0].refuses
    assert (played(performance), performance._recording.audio) == ({}, None)
    assert performance.duration < 0.2


def test_what_is_required_wins_a_conflict(play):
    performance = play(nod("a", 'start="1"'), f"<required>{rule('synchronize', 'a:start', '2')}</required>")
    assert warnings(performance) == [(IMPOSSIBLE, "a")]
    looks = [f'<gaze id="{name}" target="bluebox" start="0" end="3"/>' for name in "ab"]
    performance = play(looks[0], f"<required>{looks[1]}</required>")
    assert (list(played(performance)), warnings(performance)) == (["b"], [(IMPOSSIBLE, "a")])


def test_a_refused_block_leaves_no_shift_behind(play):
    play('<gazeShift id="g" target="bluebox"/>', '<required><gesture id="x" lexeme="NONE_SUCH"/></required>')
    assert not play('<wait id="w" duration="0.2"/>').fap.any()


def test_the_limits_on_motion_win_over_a_time_and_say_so(play):
    performance = play('<gesture id="g" lexeme="BEAT" start="0" stroke="0.05"/>')
    assert warnings(performance) == [(IMPOSSIBLE, "g")]
    falling = np.diff(world(performance).position("r_wrist")[:25, 1]).argmin() / performance.fps
    assert played(performance)["g"]["stroke"] == approx(falling, abs=0.1)


def test_speech_that_cannot_stretch_is_still_said(play):
    performance = play(speech(times='start="1" end="9"'))
    assert (played(performance)["s"]["start"], warnings(performance)) == (1, [(IMPOSSIBLE, "s")])


def test_a_chain_shares_a_shortage_of_time(play):
    natural = played(play(nod("a")))["a"]["end"]
    performance = play(nod("a", 'start="0"'), nod("b", f'start="a:end" end="{1.6 * natural}"'))
    assert played(performance)["a"]["end"] == approx(0.8 * natural, abs=0.08 * natural)
    assert warnings(performance) == []


def test_a_long_chain_plays_in_order(play):
    waits = [f'<wait id="w{n + 1}" start="w{n}:end" duration="0.01"/>' for n in range(1500)]
    assert played(play('<wait id="w0"/>', *waits))["w1500"]["end"] == approx(15)


def test_a_long_ring_loses_its_last_link_and_the_rest_keeps_its_pace(play):
    waits = [f'<wait id="w{n}" start="w{(n + 1) % 300}:end" duration="0.01"/>' for n in range(300)]
    performance = play(*waits)
    assert warnings(performance) == [(IMPOSSIBLE, "w299")]
    times = played(performance)
    assert times["w0"]["end"] - times["w298"]["start"] == approx(2.99, abs=1e-3)


def limit_steps(monkeypatch, steps, without_conflicts=None):
    monkeypatch.setattr("greta.timing.bounds.MAX_STEPS_IN_CONFLICT", steps)
    monkeypatch.setattr("greta.timing.bounds.STEPS_AN_ELEMENT", 0)
    monkeypatch.setattr("greta.timing.bounds.MAX_STEPS", without_conflicts or steps)


def chain_of_nods(count):
    return [nod("n0"), *(nod(f"n{n}", f'start="n{n - 1}:end"') for n in range(1, count))]


@pytest.mark.parametrize(
    "conflict",
    [
        lambda n: rule("before", "n0:start", f"n{n}:end"),
        lambda n: rule("before", f"n{n - 1}:start", f"n{n}:end"),
        lambda n: rule("synchronize", f"n{n * 37 % 200}:start", f"n{200 + n * 53 % 200}:end"),
    ],
    ids=["with the first", "with a neighbour", "far and wide"],
)
def test_conflicts_along_a_chain_take_a_few_steps_each(play, monkeypatch, conflict):
    """A search along the chain for each would take some 300,000."""
    limit_steps(monkeypatch, 60_000)
    performance = play(*chain_of_nods(400), *map(conflict, range(1, 400)))
    times = played(performance)
    assert [code for code, _ in warnings(performance)] == [IMPOSSIBLE] * 399
    assert times["n399"]["end"] == approx(400 * times["n0"]["end"], rel=1e-3)


def test_constraints_written_from_the_last_take_a_few_steps_each(play, monkeypatch):
    limit_steps(monkeypatch, 60_000)
    rules = [rule("after", f"w{n}:end", f"w{n + 1}:start") for n in reversed(range(399))]
    times = played(play(*(f'<wait id="w{n}" duration="0.01"/>' for n in range(400)), *rules))
    assert times["w399"]["end"] == approx(4)


def test_a_local_shortage_in_a_long_chain_stays_local(play, monkeypatch):
    limit_steps(monkeypatch, 60_000)
    natural = played(play(nod("a")))["a"]["end"]
    times = played(play(*chain_of_nods(200), rule("before", f"n5:start+{0.8 * natural}", "n5:end")))
    assert times["n199"]["end"] == approx(199.8 * natural, abs=0.03)


@pytest.mark.parametrize(
    ("rules", "end"),
    [
        ([rule("before", "w0:start+700", "w599:end")], 700),
        ([rule("before", "700", "w599:end")], 700),
        ([rule("after", f"{0.3 * n}", f"w{n}:start") for n in range(600)], 0.3 * 599 + 0.2),
    ],
    ids=["a span", "a deadline", "a time for each"],
)
def test_times_that_each_move_a_whole_chain_take_a_few_steps_each(monkeypatch, rules, end):
    """One at a time, they would take over 800,000."""
    limit_steps(monkeypatch, 500_000)
    kind = 'wait duration="0.2"' if len(rules) > 1 else 'head lexeme="NOD"'
    chain = [f'<{kind} id="w0"/>', *(f'<{kind} id="w{n + 1}" start="w{n}:end"/>' for n in range(599))]
    timeline = lay_out(block_of(*chain, *rules), [])
    assert (timeline.signals[-1].times["end"], timeline.diagnostics) == (approx(end), ())


def test_only_a_block_with_a_mass_of_conflicts_is_held_to_the_lower_limit_on_steps(monkeypatch):
    limit_steps(monkeypatch, 20_000, without_conflicts=10**7)
    pressed = *chain_of_nods(200), rule("before", "90", "n199:end")
    assert lay_out(block_of(*pressed), []).signals[-1].times["end"] == approx(90)
    conflict = rule("before", "n0:start", "n1:end")
    assert len(lay_out(block_of(*pressed, *[conflict] * 20), []).diagnostics) == 20
    with pytest.raises(GretaError, match="limit of 20,000 steps"):
        lay_out(block_of(*pressed, *[conflict] * 1000), [])


def test_a_large_block_has_steps_enough_for_conflicts_that_take_linear_time(monkeypatch):
    monkeypatch.setattr("greta.timing.bounds.MAX_STEPS_IN_CONFLICT", 0)
    monkeypatch.setattr("greta.timing.bounds.FEW_FAILURES", 0)
    conflicts = (rule("before", f"n{n}:start", f"n{400 + 7 * n}:end") for n in range(50))
    assert len(lay_out(block_of(*chain_of_nods(1000), *conflicts), []).diagnostics) == 50


def test_hundreds_of_behaviours_with_a_few_conflicts_are_solved_in_the_least_handy_order():
    draw, kinds = random.Random(18), ['head lexeme="NOD"', 'wait duration="0.5"']
    behaviours = [f'<{draw.choice(kinds)} id="n{n}"/>' for n in range(950)]
    rules = [rule("after", f"n{n}:end", f"n{n + 1}:start") for n in range(949)]
    rules.append(rule("before", "400", "n949:end"))
    for n in draw.sample(range(920), 30):
        rules.append(rule("after", f"{n * draw.uniform(0.8, 1.5):.1f}", f"n{n}:start"))
        rules.append(rule("before", f"n{n}:start", f"n{n + 30}:end"))
    assert 0 < len(lay_out(block_of(*behaviours, *reversed(rules)), []).diagnostics) < 60


def test_a_chain_past_two_hours_is_refused_before_its_points_are_filled_in(monkeypatch):
    monkeypatch.setattr("greta.timing.phases.Phases.fill", None)
    waits = (f'<wait id="w{n + 1}" start="w{n}:end" duration="1000"/>' for n in range(9))
    with pytest.raises(GretaError, match='"w8" lies past the limit of 2 hours'):
        lay_out(block_of('<wait id="w0"/>', *waits), [])


def test_a_block_that_takes_too_many_steps_is_refused(play, monkeypatch):
    limit_steps(monkeypatch, 100)
    with pytest.raises(GretaError, match=r"limit of .* steps"):
        play(*chain_of_nods(100))


def test_a_time_past_the_limit_is_refused(play):
    with pytest.raises(GretaError, match="limit"):
        play('<wait id="w" start="7000" duration="7000"/>')


def test_a_walk_that_is_dropped_does_not_change_where_the_agent_looks(play):
    look = '<gaze id="g" target="bluebox" start="6"/>'
    rival = '<posture id="p" start="0" end="4"><pose part="LEGS" lexeme="LEGS_NEUTRAL"/></posture>'
    alone, beside = play(look, rival), play(look, rival, '<locomotion id="go" target="aside" start="1"/>')
    assert warnings(beside) == [(IMPOSSIBLE, "go")] and np.array_equal(alone.bap, beside.bap)
