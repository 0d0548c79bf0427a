"""Files, through the command line and `load`."""

import os
from fractions import Fraction
from pathlib import Path

import pytest
from scipy.optimize import milp

from checker.verdict import check
from verified import BadInput, ground
from verified.__main__ import main

CASES = Path(__file__).parent / "cases"
NETWORK = "c a path\np max 3 2\nn 1 s\nn 3 t\na 1 2 5\na 2 3 0.5\n"
PAIRS = "p asn 4 3\nn 4\nn 2\na 4 1 7\na 2 3 -1.5\na 2 1 1\n"
SPINS = "family: random-field\nfields: [1, -1]\nedges:\n  - [1, 2, 3]\n"


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "name, answer",
    [
        ("decimal-capacities.max", "1"),
        ("wide-capacities.max", "2147483648"),
        ("near-tie.csv", "18014398509481984"),
        ("tiny-costs.csv", "3/100000000"),
        ("no-matching.asn", "None"),
    ],
)
def test_inputs_that_other_solvers_get_wrong(name, answer, tmp_path):
    out = tmp_path / "out.yaml"
    assert main(["solve", str(CASES / name), "-o", str(out), "--unique"]) == 0
    verdict = check(out.read_bytes())
    assert verdict.claim == ("infeasible" if answer == "None" else "ground-state")
    assert str(verdict.theorem.lower) == str(verdict.theorem.upper) == answer
    assert ground.regenerate(out).data == out.read_bytes()


@pytest.mark.parametrize(
    "name, flags, words",
    [
        ("network.dat", "--format max", "least capacity is 8."),
        ("wrapped-costs.txt", "--format orlib", "least cost is 14."),
        ("unbounded-arcs.yaml", "", "least capacity is 11."),
        ("id-column.csv", "--labels both --match smaller", "least cost is 300."),
        ("network.dat", "", "give it with --format max"),
        ("wrapped-costs.txt", "", "give --format orlib"),
        ("id-column.csv", "", "line 2: the first column may hold labels"),
        ("empty-cell.csv", "", "line 1: the number of costs is 1, but on line 2 it is 2; leave no"),
    ],
)
def test_files_as_people_have_them(name, flags, words, tmp_path, capsys):
    code = main(["solve", str(CASES / name), "-o", str(tmp_path / "out.yaml"), *flags.split()])
    printed, complaint = capsys.readouterr()
    assert (code, words in printed + complaint) == (0 if "least" in words else 2, True)


@pytest.mark.parametrize(
    "name, text, answer",
    [
        ("a.max", NETWORK.replace("0.5", "Inf"), "5"),
        ("a.asn", PAIRS.replace("a 2 1 1", "a 2 1 inf"), "11/2"),
        ("a.max", NETWORK, "1/2"),
        ("a.MAX", "\ufeff" + NETWORK.replace("\n", " \r\n\r\n").replace(" ", "\t"), "1/2"),
        ("a.max", "p max 4 3\nn 4 s\nn 1 t\na 4 1 1\na 4 1 2\na 4 4 9", "3"),
        ("a.asn", PAIRS, "11/2"),
        ("a.yaml", SPINS, "-3/2"),
        ("a.yaml", "family: random-field\nfields: [1, 1]\nedges: [[1, 2]]\ncoupling: -1", "-3/2"),
        (
            "a.yaml",
            "family: random-field\nfields: [0,0,0,1/3]\ngrid: [2, 2]\ncoupling: .1",
            "-8/15",
        ),
        ("a.yaml", "family: min-cut\nsource: 2\nsink: 1\narcs: [[2, 1, 010], [1, 2, 1]]", "10"),
        ("a.yaml", "family: assignment\ncosts: [[.inf, 2], [3, 0]]", "5"),
        ("a.yaml", "family: assignment\ncosts: [[1, 2]]\nmatch: smaller\ngoal: maximise", "2"),
        (
            "a.yaml",
            "family: b-matching\ncosts: [[1, 2, 4]]\nleft: 2\nright: 1\nat-most: right",
            "3",
        ),
        ("a.yaml", "family: linear\ncosts: [1, 2]\nmatrix: [[0.5, 0.5]]\ntotals: [1/2]", "1"),
        (
            "a.yml",
            "family: linear\ncosts: [-1, 2]\nmatrix: [[1, 1]]\ntotals: 2\nat-most: [1]",
            "-1",
        ),
    ],
)
def test_every_format_and_family(saved, name, text, answer):
    certificate = ground.solve(ground.load(saved(name, text))).certify()
    assert certificate.lower == certificate.upper == Fraction(answer)
    assert ground.regenerate(saved("proof.yaml", certificate.data)).data == certificate.data


@pytest.mark.parametrize(
    "text, options",
    [
        ("1200.5,3\n2,-0.25\n", {}),
        ("1200,5;3\r\n2;-0,25\r\n", {}),
        ("\ufeffsep=;\n1.200,50;3\n2;\u22120,25", {}),
        ('"1,200.5",3\n\n,\n2,-.25,,\n', {}),
        ("1\u202f200,5\t3\n2\t-0,25\n", {}),
        ("1200,5\t3,0\n2,0\t-0,25\n", {}),
        ("1200,5 3,0\n2,0 -0,25\n", {}),
        ("1 200,5|3,0\n2,0|-0,25\n", {}),
        ("1200.5, 3\n2, -0.25\n", {}),
        ("1200.5   3\n  2  -2.5e-1\n", {}),
        ("Costs, by job;;\n;;\nwho;paint;weld\nAna;1200,5;3\nBo;2;-0,25\n", {}),
        (",,\n,1200.5,3\n,2,-1/4\n", {}),
        ("paint,weld\nAna,1200.5,3\nBo,2,-0.25\n", {}),
        (",0,1\n0,1200.5,3\n1,2,-0.25\n", {}),
        (",a,b\n17,1200.5,3\n9,2,-0.25\n", {}),
        ("101,205\n1200.5,3\n2,-0.25\n", {"labels": "top"}),
        ("0,7,9\n4,1200.5,3\n8,2,-0.25\n", {"labels": "both"}),
        ("1.200,5;3,000\n2;-0,250\n", {"decimal": "comma"}),
    ],
)
def test_a_spreadsheet_gives_the_clean_matrix(saved, text, options):
    model = ground.load(saved("a.csv", text), **options)
    assert model.shape == (2, 2)
    assert [Fraction(int(c), model.denominator) for c in model.costs] == [1200.5, 3, 2, -0.25]


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("a.csv", "1,2\n3\n", "line 2: the number of costs is 1"),
        ("a.csv", "1,2,3\n3,,4\n1,1,1", "line 2, cost 2: the cell is empty"),
        ("a.csv", "1,2x\n3,4\n", "line 1, cost 2: '2x' is not a finite number"),
        ("a.csv", "nan,nan\n3,4\n", "line 1, cost 1: 'nan'"),
        ("a.csv", ",5\n3,4\n", "line 1: the first cell"),
        ("a.csv", "1,-inf\n3,4\n", "write inf to forbid"),
        ("a.csv", "1,200;3\n2;4\n", "line 1, cost 1: '1,200' may hold a decimal mark"),
        ("a.csv", "1.200;3\n2;4\n", "--decimal"),
        ("a.csv", "1,5;3\n2.5;4\n", "line 2, cost 1: '2.5' does not have the decimal mark"),
        ("a.csv", "1,2\n7,5\n3,9\n", "line 1: the first row may hold labels"),
        ("a.csv", "who,101,205\nAna,7,5\nBo,3,9\n", "line 1: the first row may hold labels"),
        ("a.csv", "id,a,b\n17,7,5\n4,3,9\n", "line 2: the first column may hold labels"),
        ("a.csv", ",a,b,Sum\nx,1,2,3\ny,3,4,7\nSum,4,6,10\n", "seems to label totals"),
        ("a.csv", "0,1,2,3\n9,7,5,3\n4,4,1,8\n6,2,7,5\n", "line 1: the first row may hold labels"),
        ("a.csv", "0,1,2\n9,7,5\n4,4,1\n", "line 1: the first row may hold labels"),
        ("a.csv", "1,7,5,3\n2,4,1,8\n3,2,7,5\n4,0,0,0", "the first column may hold labels"),
        ("a.csv", "Job ID,a,b\n17,7,5\n4,3,9\n52,1,1\n", "the first column may hold labels"),
        ("a.csv", "x,a,b,c\n3,7,5,1\n14,3,9,1\n15,1,1,1\n92,6,5,3", "first column may hold labels"),
        ("a.csv", "1,2,3\n4,5\n7,8,9", "line 2: the number of costs is 2, but on line 1 it is 3"),
        ("a.csv", "1,9\n4,5,6\n7,8", "line 2: the number of costs is 3, but on line 1 it is 2"),
        ("a.max", NETWORK.replace("0.5", "inf").replace(" 5", " inf"), "no cut is finite"),
        ("a.max", NETWORK.replace("0.5", "-inf"), "line 6: '-inf' is not a finite number"),
        ("a.csv", "a,b\n", "line 1: the file ends without any costs"),
        ("a.csv", "1,2\n3,4".encode("utf-16"), "save it as UTF-8"),
        ("a.csv", "1e99999999", "exponent"),
        pytest.param("a.csv", "1e9999," * 200_000, "limit of 5000 digits each", id="long"),
        ("a.csv", "1/0", "divides by zero"),
        ("a.xlsx", "", "cannot tell the format"),
        ("a.max", "", "ends without 'p max"),
        ("a.max", "a 1 2 3\n" + NETWORK, "line 1: expected first 'p max"),
        ("a.max", NETWORK.replace("max", "min"), "line 2: expected 'p max"),
        ("a.max", NETWORK + "p max 3 2", "line 7: expected a line that starts"),
        (
            "a.max",
            NETWORK.replace("3 2\n", "3 3\n"),
            "line 2: it states 3 arcs, but the file has 2",
        ),
        ("a.max", NETWORK.replace("max 3", "max 99999999999"), "line 2: the number of nodes"),
        ("a.max", NETWORK.replace("a 1 2", "a 0 2"), "line 5: a node must be from 1 to 3"),
        ("a.max", NETWORK.replace("0.5", "-1"), "line 6: the capacity is negative"),
        ("a.max", NETWORK.replace("0.5", "0,5"), "line 6: '0,5' is not"),
        ("a.max", NETWORK.replace(" 0.5", ""), "line 6: expected 'a FROM TO CAPACITY'"),
        ("a.max", NETWORK.replace("n 3 t\n", ""), "name the sink"),
        ("a.max", NETWORK.replace("n 3 t", "n 3 s"), "line 4: a second source"),
        (
            "a.max",
            NETWORK.replace("n 3 t", "n 1 t"),
            "line 4: the source and the sink are the same",
        ),
        ("a.asn", PAIRS.replace("a 2 1", "a 1 2"), "line 6: an arc must go from"),
        ("a.asn", PAIRS.replace("n 2", "n 4"), "line 3: node 4 is listed twice"),
        ("a.yaml", SPINS.replace("edges", "edge"), "line 3: unknown key 'edge'; did you mean"),
        ("a.yaml", SPINS + "  - [2, 1, 3]", "line 5, edges: the edge is listed twice"),
        ("a.yaml", SPINS + "  - [0, 1, 3]", "line 5, edges: the first two numbers"),
        ("a.yaml", SPINS + "  - [2, 1]", "line 5, edges: 2 numbers, where 3"),
        ("a.yaml", SPINS.replace("-1", "one"), "line 2, fields: 'one' is not"),
        ("a.yaml", SPINS + "fields: [0, 0]", "line 5: the key 'fields' is given twice"),
        ("a.yaml", "family: linear\ncosts: [1]", "the key 'matrix' is missing"),
        ("a.yaml", "format: 1\nmodel: 2\n", "the certificate is malformed"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(saved, name, text, cause):
    with pytest.raises(BadInput) as error:
        ground.load(saved(name, text))
    assert cause in str(error.value)


def test_an_option_that_does_not_apply_is_refused(saved):
    with pytest.raises(BadInput, match="--maximise does not apply"):
        ground.load(saved("a.max", NETWORK), maximise=True)


@pytest.mark.parametrize(
    "name, text, flags, words",
    [
        (
            "a.csv",
            ",a,b\n\x1b[2J,1,5\nBo,7,2",
            ["--maximise"],
            ["\\x1b[2J -> b", "greatest cost is 12"],
        ),
        ("a.csv", "1,1\n1,1", ["--unique"], ["not unique", "attains it."]),
        ("a.csv", "4,9,2\n7,1,8", [], ["try --match smaller", "no perfect assignments"]),
        ("a.csv", "4,9,2\n7,1,8", ["--match", "smaller"], ["1 -> 3", "least cost is 3"]),
        ("a.asn", PAIRS, [], ["4 -> 1", "2 -> 3"]),
        (
            "a.yaml",
            "family: linear\ncosts: [-1]\nmatrix: [[3000000000001]]\ntotals: 1e12\nat-most: [1]",
            [],
            ["between -0.333333333334 and 0. "],
        ),
        ("a.max", NETWORK, [], ["The source's side: 1 2"]),
        ("a.yaml", SPINS.replace("3]", "1]"), [], ["Spins: +-"]),
    ],
)
def test_what_the_command_prints(saved, tmp_path, capsys, name, text, flags, words):
    assert main(["solve", str(saved(name, text)), "-o", str(tmp_path / "out.yaml"), *flags]) == 0
    printed = capsys.readouterr().out
    assert all(word in printed for word in words), printed


def test_no_advice_to_match_the_smaller_side_if_that_fails_too(saved, tmp_path, capsys):
    assert (
        main(["solve", str(saved("a.csv", "4,inf,inf\n7,inf,inf")), "-o", str(tmp_path / "b")]) == 0
    )
    printed = capsys.readouterr().out
    assert "no perfect assignments" in printed and "--match" not in printed


def test_a_solver_prints_nothing(saved, tmp_path, capfd, monkeypatch):
    def noisy(*arguments, **options):
        os.write(1, b"debugging\n")
        return milp(*arguments, **options)

    monkeypatch.setattr("verified.ground.programmes.milp", noisy)
    assert main(["solve", str(CASES / "knapsack.yaml"), "-o", str(tmp_path / "out.yaml")]) == 0
    printed = capfd.readouterr().out
    assert "debugging" not in printed and "and -8. " in printed


@pytest.mark.parametrize(
    "text, code", [("family: linear\ncosts: [1]\nmatrix: [[2]]\ntotals: [1]", 1), ("[", 2)]
)
def test_a_failure_leaves_the_output_as_it_was(saved, text, code):
    out = saved("out.yaml", "kept")
    assert main(["solve", str(saved("a.yaml", text)), "-o", str(out)]) == code
    assert out.read_text() == "kept"
