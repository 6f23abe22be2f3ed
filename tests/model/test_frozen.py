"""The standard library's dataclass is the reference."""

import inspect
import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from greta.model.frozen import frozen


def define(decorator):
    @decorator
    class Base:
        name: str
        size: float = 1.0
        marks: tuple = field(default_factory=tuple)
        note: str = field(default="", compare=False, repr=False)
        late: int = field(default=3, kw_only=True)

    @decorator
    class Derived(Base):
        more: int = 0

    return Base, Derived


@frozen
class Single:
    value: float


def observed(base, derived):
    made = [
        base("a"),
        base("a", note="x"),
        base("a", 2, (1,), late=4),
        derived("a"),
        derived("a", 1, (), "", 7),
    ]
    return (
        [(each.name, each.kind) for each in inspect.signature(derived).parameters.values()],
        [(repr(each), asdict(each), repr(replace(each, size=5))) for each in made],
        [[a == b for b in (*made, None)] for a in made],
        len(set(made)),
    )


@pytest.mark.parametrize("public", [False, True])
def test_it_behaves_as_a_frozen_dataclass(public):
    assert observed(*define(frozen(public=public))) == observed(*define(dataclass(frozen=True, slots=True)))


def test_a_public_class_refuses_changes_and_can_be_extended():
    base, _ = define(frozen(public=True))

    @dataclass(frozen=True)
    class Own(base):
        extra: int = 0

    assert Own("a", extra=2).extra == 2
    with pytest.raises(FrozenInstanceError):
        base("a").size = 2


def test_it_survives_pickling_as_a_key():
    assert pickle.loads(pickle.dumps({Single(2.0): "found"}))[Single(2.0)] == "found"


def test_a_missing_argument_is_named():
    with pytest.raises(TypeError, match=r"Single\.__init__.*'value'"):
        Single()


@pytest.mark.parametrize("body", [{"a": 1}, {"__post_init__": print}, {"b": field(init=False)}])
def test_what_it_cannot_do_is_refused(body):
    with pytest.raises(TypeError, match="Odd"):
        frozen(type("Odd", (), {"__annotations__": {"a": int, "b": int}, **body}))
