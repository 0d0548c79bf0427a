import pytest
from flint import fmpq
from writing import block, node

from checker import reader
from checker.errors import Malformed, Unchecked
from checker.reader import read


def parsed(text):
    return read(text.encode() + b"\n...\n")


def test_every_scalar_stays_text():
    text = "a: [010, 1:30, 0.69, ~]\nb:\n  c: |\n    1\n    2\n  x*^/-_: {}"
    assert parsed(text).plain() == {
        "a": ["010", "1:30", "0.69", "~"],
        "b": {"c": "1\n2\n", "x*^/-_": {}},
    }


def test_a_byte_order_mark_and_crlf_are_accepted():
    assert read(b"\xef\xbb\xbfa: |\r\n  1\r\n...\r\n").plain() == {"a": "1\n"}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "or it was cut short"),
        (b"a: |\n  1\n", "or it was cut short"),
        (b"a: 1\n...", "or it was cut short"),
        (b"a: 1\n...\nb: 2\n", "or it was cut short"),
        (b"a: 1...\n", "or it was cut short"),
        (b"\n\n# x\ra: 1\n\t\n...\n", "^line 3: byte 0x0d is not printable ASCII"),
        (b"a:\t1\n...\n", "^line 1: byte 0x09"),
        (b"a: 1\n#\xc2\x85b: 2\n...\n", "^line 2: byte 0xc2"),
        (b"a: \x7f\n...\n", "byte 0x7f"),
        (b"a: \x1f\n...\n", "byte 0x1f"),
        (b"a: 1\n\xef\xbb\xbf\n...\n", "byte 0xef"),
        ("a: 1\n...\n".encode("utf-16"), "byte 0xff"),
        (b"a: [1\n...\n", "^not YAML: while parsing a flow sequence in .* line 1"),
        (b"a: 1\n---\nb: 2\n...\n", "exactly one YAML document"),
        (b"a: 1\nb: &x 1\n...\n", "^line 2: anchors, aliases and tags"),
        (b"a: *x\n...\n", "anchors, aliases and tags"),
        (b"a: &x [1]\n...\n", "anchors, aliases and tags"),
        (b"a: !!int 1\n...\n", "anchors, aliases and tags"),
        (b"a: !x {}\n...\n", "anchors, aliases and tags"),
        (b"a: '1'\n...\n", "^line 1: quoted and folded"),
        (b'a: "\\x31"\n...\n', "quoted and folded"),
        (b"a: >\n  1\n...\n", "quoted and folded"),
        (b"a: 1\nb: 1\na: 1\n...\n", "^line 3: the key 'a' is repeated"),
        (b"<<: {a: 1}\n...\n", "'<<' cannot be a key"),
        (b"a b: 1\n...\n", "'a b' cannot be a key"),
        (b"k" * 41 + b": 1\n...\n", "'k{40}' cannot be a key"),
        (b"[a]: 1\n...\n", "expected a single value"),
    ],
)
def test_what_a_person_could_misread_is_malformed(data, reason):
    with pytest.raises(Malformed, match=reason):
        read(data)


@pytest.mark.parametrize(
    ("use", "reason"),
    [
        (lambda d: d["a"].mapping(), "line 1: expected a mapping"),
        (lambda d: "x" in d["b"], "line 2: expected a mapping"),
        (lambda d: list(d["c"]), "line 4: expected a list"),
        (lambda d: list(d["a"]), "line 1: expected a list"),
        (lambda d: d["b"].text(), "line 2: expected a single value"),
        (lambda d: d["c"]["a"], "line 4: the key 'a' is missing"),
        (lambda d: d.only("a", "c"), "line 2: unknown key 'b'"),
        (lambda d: d["a"].word("y", "xx"), "line 1: expected one of: y, xx"),
    ],
)
def test_a_value_of_the_wrong_kind_is_placed(use, reason):
    document = parsed("a: x\nb: [x]\nc:\n  x: 1")
    assert document.only("a", "b", "c", "d")["a"].word("y", "x") == "x"
    assert "a" in document and "x" not in document
    with pytest.raises(Malformed, match=f"^{reason}$"):
        use(document)


def test_numbers_are_exact():
    assert [node(x).rational() for x in ("0", "-7", "2/4")] == [0, -7, fmpq(1, 2)]
    assert node("1" + "0" * 5000).rational() == 10**5000


@pytest.mark.parametrize(
    "word",
    [
        "010",
        "0.5",
        "1e3",
        "+1",
        "-0",
        "0/1",
        "1/0",
        "1/-2",
        "1/02",
        "1_0",
        "0x1",
        "1:30",
        "1/2/3",
        ".inf",
    ]
    + ["1 2"],
)
def test_a_number_has_one_spelling(word):
    with pytest.raises(Malformed, match="is not an integer or a fraction"):
        node(word).rational()


def test_a_long_word_is_cut_short_in_its_message():
    with pytest.raises(Malformed, match=" 'x{40}' is not"):
        node("x" * 100).rational()


def test_a_count_lies_in_its_range():
    assert [node(k).count(2, 5) for k in (2, 5)] == [2, 5]
    assert type(node(2).count(2, 5)) is int
    for word in ("1", "4/2", "5/2"):
        with pytest.raises(Malformed, match="a whole number, at least 2"):
            node(word).count(2, 5)
    with pytest.raises(Unchecked, match="^line 1: the number is past the limit of 5$"):
        node(6).count(2, 5)


def test_a_block_has_its_stated_rows():
    assert node(block(1, 2)).rows(r"\d", 2) == ["1", "2"]
    assert node(block()).rows(r"\d", 2) == []
    for count in (1, 3):
        with pytest.raises(Malformed, match=f"line 3: expected a block of {count} rows"):
            node(block(1, 2) | {"rows": count}).rows(r"\d", 9)
    with pytest.raises(Malformed, match="expected a block of 1 rows"):
        parsed("rows: 1\ndata: |-\n  1\n  2").rows(r"\d", 9)
    with pytest.raises(Malformed, match="line 5: the row is not in the expected form"):
        node(block(1, 22)).rows(r"\d", 9)
    with pytest.raises(Unchecked, match="past the limit of 1"):
        node(block(1, 2)).rows(r"\d", 1)


def test_the_limits_on_nesting_and_digits():
    assert parsed("[" * 12 + "]" * 12).line == 1
    with pytest.raises(Unchecked, match="the depth of nesting is past the limit of 12"):
        parsed("[" * 13 + "]" * 13)
    assert node("9" * 100_000).rational() > 0
    with pytest.raises(Unchecked, match="line 1: the length of a number is past"):
        node("9" * 100_001).rational()


@pytest.mark.parametrize(
    ("name", "reason"),
    [("MAX_BYTES", "the size of the file"), ("MAX_YAML_NODES", "number of YAML")],
)
def test_the_limits_on_size(monkeypatch, name, reason):
    monkeypatch.setattr(reader, name, 10)
    assert parsed("[1,2]").plain() == ["1", "2"]
    with pytest.raises(Unchecked, match=reason):
        parsed("[1,2,3,4,5,6,7,8]")


def test_without_libyaml_nothing_is_checked(monkeypatch):
    monkeypatch.setattr(reader.yaml, "__with_libyaml__", False)
    monkeypatch.delattr(reader.yaml, "CBaseLoader")
    with pytest.raises(Unchecked, match="built without libyaml: install its wheel"):
        parsed("a: 1")
