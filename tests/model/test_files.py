"""Model files as people save and type them give the clean file's model, or name the cause."""

import re
import subprocess
import sys
from fractions import Fraction as F

import pytest
from editing import ROOT
from hypothesis import given
from hypothesis import strategies as st

from verified import BadInput, load_model
from verified.core.certificate import Block, render

CLEAN = "family: potts\nq: 3\nlambda: 0.555\ndegree:\n  2: 1/2\n  3: 1/2\n"
MAPPING = {"family": "potts", "q": 3, "lambda": F(111, 200), "degree": {2: F(1, 2), 3: F(1, 2)}}


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "model.yaml"

    def load(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_model(path)

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.upper(),
        CLEAN.replace("  ", "\t").replace(": ", ":\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("0.555", '"0.555"').replace("3", "'3'"),
        CLEAN.replace("0.555", "5.55e-1").replace("q: 3", "q: 03.0"),
        CLEAN.replace("0.555", "+111 / 200").replace("lambda", "λ"),
        f"---\n{CLEAN}...\n",
        b"# caf\xe9\n" + CLEAN.encode(),
        '{"family": "potts", "q": 3, "lambda": 0.555, "degree": {"3": 0.5, "2": 0.5}}',
        "family: potts\nq: 3\nlambda: .555\ndegree: {2:1/2, 3:1/2}",
        CLEAN.replace("2: 1/2", "2: &half 1/2").replace("3: 1/2", "3: *half"),
    ],
)
def test_a_variant_gives_the_clean_model(load, content):
    assert load(content).mapping == MAPPING


def test_other_spellings(load):
    assert load("family: Coloring\nq: 4\ndegree: Poisson(2.5)").level.degree.poisson == F(5, 2)
    assert load("family: hard core\nw: 1\ndegree: 010").level.degree.fixed == 10
    assert load("family: ising\nlambda: \u22120.5\ndegree: 2").lam == F(-1, 2)


def test_a_file_loads_without_libyaml(tmp_path):
    (tmp_path / "model.yaml").write_text(CLEAN.replace("  ", "\t"))
    script = (
        "import sys; sys.modules['yaml._yaml'] = None; import yaml, verified; "
        "print(yaml.__with_libyaml__, verified.load_model(sys.argv[1]).lam)"
    )
    words = [sys.executable, "-c", script, tmp_path / "model.yaml"]
    assert subprocess.check_output(words, cwd=ROOT, text=True).split() == ["False", "111/200"]


def test_a_certificate_yields_its_model_however_long_it_is(load):
    assert (
        load(render(MAPPING, "bound", "survey", {"x": Block(["1" * 99] * 50_000)})).mapping
        == MAPPING
    )


BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 30}]\n" for i in range(7))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("potts", "lines such as 'family: potts'"),
        (CLEAN + "q: 4\n", "line 7: the key 'q' is given twice"),
        (CLEAN + "Q: 4\n", "the key 'q' is given twice"),
        (CLEAN + "  3.0: 0\n", "the key 3 is given twice"),
        (CLEAN.replace("0.555", "0,555"), "write a decimal point, not a comma"),
        (CLEAN.replace("0.555", ""), "lambda must be a number, but is nothing"),
        (CLEAN.replace("potts", ""), "the family is empty"),
        (CLEAN.replace("potts", '"\\e[2J"'), "'\\x1b[2j'"),
        (CLEAN.replace("  3:", " 3:"), "line 6, ' 3: 1/2', is not valid YAML"),
        (f"```yaml\n{CLEAN}```\n", "line 1, '```yaml', is not valid YAML"),
        (f"{CLEAN}---\n{CLEAN}", "several YAML documents"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        ("a: *b", "the alias 'b' is not defined"),
        ("[a]: 1", "a key must be a word or a number"),
        pytest.param("[" * 500, "nesting is past the limit", id="deep"),
        pytest.param(BOMB, "past the limit of 200000 values", id="aliases"),
        pytest.param("#" * 4_000_001, "past the limit of 4000000 bytes", id="large"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(load, content, cause):
    with pytest.raises(BadInput) as error:
        load(content)
    assert cause in str(error.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match="cannot read .*absent.yaml: No such file"):
        load_model(tmp_path / "absent.yaml")


EXAMPLES = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/models.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.split()[1])
def test_the_manual_shows_valid_models(load, example):
    assert sum(repeats for _, repeats in load(example).levels(4)) == 4


@given(st.sampled_from(EXAMPLES), st.data())
def test_an_edited_file_is_a_model_or_bad_input(load, example, data):
    tokens = re.findall(r"[\w./-]+|.", example, re.S)
    position = data.draw(st.sampled_from([i for i, token in enumerate(tokens) if token != " "]))
    tokens[position] = data.draw(st.sampled_from(["", "0", "-1", "[]", "{}", "[[1]]", "x", "1/3"]))
    try:
        assert all(sum(level.pi) == 1 for level, _ in load("".join(tokens)).levels(3))
    except BadInput as error:
        assert str(error).isprintable()
