import os
import random
from collections import Counter
from itertools import count
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta import Agent, GretaError
from greta.body.footsteps import Placement
from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.model.files import DEFAULTS
from greta.runtime.preparer import Preparer
from tests.live.stepped_agent import LONG, SteppedAgent
from tests.motion import bml

SPEEDS = ("arm_deg_s", "wrist_m_s", "wrist_m_s2", "head_deg_s", "elbow_backwards_deg")
_stamps = count(1)


def save(path, text):
    path.write_text(text, "utf-8")
    os.utime(path, (10**9 + next(_stamps),) * 2)


def bow(degrees):
    return f"version: 1\nhead:\n  mine: {{pose: {{down: {degrees}}}}}\n"


def speed_faults(judge, bap):
    figures = judge.body_figures(np.pad(bap, ((0, 0), (1, 0))).astype(float), 25)
    return judge.faults({name: figures[name] for name in SPEEDS})


@pytest.fixture
def project(tmp_path):
    save(tmp_path / "Greta.ini", "LIBRARIES = mine.yaml\n")
    save(tmp_path / "mine.yaml", bow(10))
    return tmp_path


def test_a_listener_nods_now_and_then_without_feedback_or_sound():
    live = SteppedAgent(idle=False)
    live.agent.listen("speaking")
    live.run(20)
    down = live.facing()[1]
    nods = np.diff((np.abs(np.diff(down)) > 0.3).nonzero()[0], prepend=-99) > 25
    assert 3 <= nods.sum() <= 8
    assert not live.sounds and [e.event for e in live.events if e.type == "feedback"] == ["state"]
    live.agent.listen("idle")
    live.run(6)
    assert np.ptp(live.bap[-50:], axis=0).max() == 0


def test_a_pause_gets_one_prompt_backchannel():
    live = SteppedAgent(idle=False)
    live.agent.listen("paused")
    live.run(8)
    down = live.facing()[1]
    assert np.ptp(down[:30]) > 2 and np.ptp(down[75:]) < 0.01


def test_thinking_shows_until_the_answer_begins():
    live = SteppedAgent(idle=False)
    live.run(0.1)
    live.agent.listen("thinking")
    live.run(2)
    assert np.abs(live.fap[-1] - live.fap[0]).max() > 100
    ticket = live.agent.say("Forty-two.")
    live.finish(ticket)
    live.run(6)
    assert live.start(ticket) < 2.3 and live.agent.state.details["listening"] == "idle"
    assert np.abs(live.bap[-100:] - live.bap[0]).max() <= 1


def test_the_gaze_follows_a_moving_point_and_comes_back():
    live, bearings = SteppedAgent(idle=False), np.linspace(-40, 40, 100)
    height = live.agent.character.body.skeleton.points["l_eyeball_joint"][1]
    for bearing in np.radians(bearings):
        live.agent.look_at((3 * np.sin(bearing), height, 3 * np.cos(bearing)))
        live.run(0.04)
    sight = live.facing()[0] + np.degrees(live.fap[:, 22:24].mean(axis=1) * 1e-5)
    assert np.abs(sight[30:100] - bearings[30:]).max() < 8
    assert live.facing()[0][-1] > 15
    live.agent.look_at(None)
    live.run(2)
    assert live.facing()[0][-1] == approx(0, abs=0.1)


@pytest.mark.parametrize("target", ["nobody", (1, 2), (0, float("nan"), 1)])
def test_a_bad_gaze_target_is_refused(target):
    with pytest.raises(GretaError):
        SteppedAgent().agent.look_at(target)


def test_agents_look_at_one_another_wherever_they_stand():
    clock = ManualClock()
    hub = Hub.of(Preparer.of("default", idle=False), clock=clock)
    main, other = (
        SteppedAgent(hub.main, clock),
        SteppedAgent(hub.add("bob", "victor", Placement(1, 1, np.pi)), clock),
    )

    def sight(live):
        return live.facing()[0][-1] + np.degrees(live.fap[-1, 22:24].mean() * 1e-5)

    hub.main.look_at("bob")
    other.agent.submit(bml('<gaze id="g" target="main" start="0" end="4"/>'))
    main.run(2.5)
    assert (sight(main), sight(other)) == approx((45, 45), abs=5)
    hub.add("bob", place=Placement(-1, 2))
    main.run(2.5)
    assert sight(main) == approx(-np.degrees(np.arctan(0.5)), abs=5)


def test_after_a_switch_the_agent_performs_as_the_new_character_does_offline(judge):
    live = SteppedAgent(character="camille", idle=False)
    running = live.agent.say(f"Hello! {LONG}")
    live.run(1.5)
    live.agent.switch_character("victor")
    assert live.finish(running).details["status"] == "completed"
    live.run(3)
    ticket = live.agent.say("Hello! Look at this.")
    live.finish(ticket)
    offline, first = Agent("victor", idle=False).say("Hello! Look at this."), round(live.start(ticket) * 25)
    assert np.abs(live.bap[first : first + len(offline.bap)] - offline.bap).max() <= 1
    assert not speed_faults(judge, live.bap)
    assert [state.details["character"] for state in live.feedback("state")] == ["victor"]


def test_a_switch_at_rest_does_not_jump():
    live = SteppedAgent(character="camille")
    live.run(0.8)  # Before its first idle bout.
    live.agent.switch_character("victor")
    live.run(2)
    assert np.degrees(np.abs(np.diff(live.bap, axis=0)).max() * 1e-5) < 1


def test_an_edit_takes_effect_within_a_second_and_a_broken_one_is_shown_and_not_used(project):
    live = SteppedAgent(ini=project, idle=False)

    def bowed():
        live.run(1)
        live.finish(live.agent.submit(bml('<head id="h" lexeme="mine" start="0" end="3"/>')))
        return live.facing()[1][-80:].max()

    assert bowed() == approx(10, abs=2)
    save(project / "mine.yaml", bow(25))
    assert bowed() == approx(25, abs=4)
    save(project / "mine.yaml", "version: 1\nhead:\n  mine: {pose: [\n")
    live.run(1)
    (fault,) = live.feedback("state")[-1].details["diagnostics"]
    assert Path(fault["file"]).name == "mine.yaml" and fault["line"]
    assert bowed() == approx(25, abs=4)
    save(project / "mine.yaml", bow(10))
    live.run(1)
    assert live.feedback("state")[-1].details["diagnostics"] == []


def storm(project, seed, steps=200):
    """Random requests, replacements, interruptions, reloads and switches."""
    pick, live, tickets = random.Random(seed), SteppedAgent(character="camille", ini=project, seed=seed), []
    agent, libraries = live.agent, live.agent.character.libraries
    examples = sorted((DEFAULTS / "examples").glob("*.xml"))
    texts = (
        "Hello! Yes, it is really huge.",
        "No, never. I don't know, maybe you do?",
        "Thank you, goodbye!",
    )
    settings = ("", "BODY = victor.yaml", "MOOD = sad", "STILLNESS = 0.9")
    save(project / "victor.yaml", (DEFAULTS / "characters" / "bodies" / "victor.yaml").read_text("utf-8"))

    def block():
        kinds = pick.choices(("gesture", "gesture", "head", "torso", "gaze"), k=pick.randint(1, 3))
        named = ((kind, pick.choice(sorted(libraries.of(kind).names)), pick.random()) for kind in kinds)
        return bml(*(f'<{kind} lexeme="{name}" start="{start:.2f}"/>' for kind, name, start in named))

    for step in range(steps):
        content = pick.choice((block(), block(), pick.choice(examples), pick.choice(texts)))
        composition = pick.choice(("merge", "blend", "append", "replace"))
        if pick.random() < 0.15:
            tickets.append(agent.stream(texts, composition=composition, id=f"r{step}"))
        else:
            tickets.append(agent.submit(content, composition=composition, id=f"r{step}"))
        live.run(pick.choice((0, 0.1, 0.5, 1, 2)) * pick.random() * 2)
        match pick.randrange(10):
            case 0 | 1:
                agent.interrupt()
            case 2:
                agent.switch_character(pick.choice(("camille", "victor", "default")))
            case 3:
                save(project / "Greta.ini", f"LIBRARIES = mine.yaml\n{pick.choice(settings)}\n")
                assert not agent.reload()
            case 4:
                agent.listen(pick.choice(("idle", "speaking", "paused", "thinking")))
            case 5:
                agent.look_at(pick.choice((None, (pick.uniform(-2, 2), pick.uniform(0, 2), 1))))
        live.run(pick.random())
    live.finish(*tickets)
    return live, tickets


def test_200_random_requests_keep_the_speed_limits_and_each_ends_once(project, judge):
    live, tickets = storm(project, seed=1)
    assert Counter(end.request for end in live.feedback("end")) == {ticket.id: 1 for ticket in tickets}
    assert {ticket.ending.details["status"] for ticket in tickets} == {"completed", "interrupted", "replaced"}
    assert [frame.frame for frame in live.frames] == list(range(len(live.frames)))
    assert not speed_faults(judge, live.bap)
