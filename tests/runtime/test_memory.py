import gc

import greta
from greta.live.collector import ShortCollections
from greta.model.bout import Bout
from greta.runtime.session import Session


def sessions():
    return {id(each) for each in gc.get_objects() if type(each) is Session}


def test_a_dropped_simulation_is_freed_without_the_garbage_collector():
    gc.disable()
    try:
        before, simulation = sessions(), greta.Simulation()
        simulation.step()
        own = sessions() - before
        del simulation
        assert own
        assert own.isdisjoint(sessions())
    finally:
        gc.enable()


def test_the_idle_plans_of_a_crowd_go_with_it_and_come_back_the_same():
    def bouts():
        return {id(each): each for each in gc.get_objects() if type(each) is Bout}

    def idle():
        return greta.Agent(seed=40_401).perform('<bml><wait duration="9"/></bml>').bap

    before, frames, collections = bouts(), idle(), ShortCollections()
    gc.collect()
    assert bouts().keys() - before.keys()
    collections.closed = 100
    collections.give_back_memory(sessions=1)
    assert not bouts().keys() - before.keys()
    assert (idle() == frames).all()


def test_live_agents_that_overlap_leave_the_garbage_collector_as_they_found_it():
    found, first = gc.get_threshold(), greta.LiveAgent()
    while_live, second = gc.get_threshold(), greta.LiveAgent()
    first.close()
    with_one_left = gc.get_threshold()
    second.close()
    assert (with_one_left, gc.get_threshold()) == (while_live, found)
