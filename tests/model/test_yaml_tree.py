import pytest

from greta.model.diagnostics import GretaError
from greta.model.yaml_tree import check_version, parse_yaml


def parse(text):
    return parse_yaml(text, "x.yaml")


def test_a_value_has_the_line_of_its_key():
    fields = parse("# note\na: 1\nb:\n  - x\n  - y\n").mapping()
    assert (fields["a"].line, fields["b"].line) == (2, 3)
    assert [item.line for item in fields["b"].items()] == [4, 5]


def test_scalars_stay_text_until_asked_for():
    fields = parse("no: off\nversion: 1.10\nsize: 0,5").mapping()
    assert (fields["no"].text(), fields["no"].flag()) == ("off", False)
    assert (fields["version"].text(), fields["size"].number()) == ("1.10", 0.5)


def test_a_single_value_is_a_list_of_one_and_an_empty_one_of_none():
    fields = parse("one: x\nnone:").mapping()
    assert [item.text() for item in fields["one"].items()] == ["x"]
    assert (fields["none"].items(), fields["none"].mapping()) == ([], {})


def test_keys_and_choices_match_in_any_case():
    assert parse("SIDE: Left").fields(["side"])["side"].choice({"left": 1}) == 1


def test_own_keys_win_over_merged_ones_and_the_first_merge_wins():
    merged = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}").mapping()["c"]
    assert {key: node.number() for key, node in merged.mapping().items()} == {"x": 3, "y": 1, "z": 2}


def test_a_python_tag_builds_no_object():
    assert parse("!!python/tuple [1, 2]").numbers(2) == (1, 2)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: [1, 2\n", 2, "not valid YAML"),
        ("a:\n\tb: 1", 2, "not valid YAML"),
        ("é: 1\nb: \x01", 2, "not valid YAML"),
        ("a: 1\na: 2", 2, "already given on line 1"),
        ("a: 1\nb: *c", 2, "no anchor"),
        ("a: &a [*a]", 1, "no anchor"),
        ("a: 1\n---\nb: 2", 3, "second YAML document"),
        ("[" * 101 + "]" * 101, 1, "limit of 100"),
    ],
)
def test_a_broken_file_names_its_line_and_cause(text, line, words):
    with pytest.raises(GretaError, match=words) as caught:
        parse(text)
    assert caught.value.diagnostic.line == line


def test_aliases_cannot_multiply_without_limit():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 9)]
    with pytest.raises(GretaError, match="aliases expand past the limit"):
        parse("\n".join(["a0: &a0 x", *levels]))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sise: 1", 'Did you mean "size"'),
        ("{}", '"size" is missing'),
        ("size: big", "expected a number"),
        ("size: nan", "finite"),
        ("size: 2", "outside 0 to 1"),
        ("size: [1]", "single value"),
        ("- size", "pairs"),
    ],
)
def test_a_wrong_value_says_what_was_expected(text, words):
    with pytest.raises(GretaError, match=words):
        parse(text).fields(["size"])["size"].number(0, 1)


@pytest.mark.parametrize(
    ("text", "words"), [("", "half written"), ("version: 3", "newer"), ("version: 0", "outside")]
)
def test_a_missing_or_later_version_is_refused(text, words):
    check_version(parse("version: 2"), 2)
    with pytest.raises(GretaError, match=words):
        check_version(parse(text), 2)


@pytest.mark.parametrize("item", ["- {}\n", "{}: x\n"])
def test_a_list_or_mapping_is_refused_at_the_first_item_past_the_limit(item):
    lines = [item.format(number) for number in range(20_001)]
    assert len(parse("".join(lines[:-1])).value) == 20_000
    with pytest.raises(GretaError, match=r":20001: .* limit of 20,000 items"):
        parse("".join(lines) + "[ never read")


def test_nesting_far_past_the_limit_names_the_limit():
    with pytest.raises(GretaError, match="limit of 100 levels"):
        parse("a: " + "[" * 5000)


def test_a_no_break_space_after_a_colon_is_named():
    with pytest.raises(GretaError, match="no-break"):
        parse("version:\u00a01\nsize: 2\n")


@pytest.mark.parametrize("text", ['[\n // why\n {"a": 1}\n]', '{\n "a": 1, // why\n "b": 2\n}'])
def test_a_comment_in_json_is_named_at_its_line(text):
    with pytest.raises(GretaError, match=r'x\.yaml:2: .*"//" comments'):
        parse(text)


def test_a_choice_may_have_spaces_round_it():
    assert parse('" Box "').choice({"box": 1}) == 1
