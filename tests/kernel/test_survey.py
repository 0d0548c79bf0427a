from fractions import Fraction

import oracle
import pytest
from editing import fixture
from flint import fmpq, fmpq_poly, fmpz
from plain import (
    TINY,
    data_of,
    every_atom,
    listing,
    proved,
    rejected,
    skeleton,
)
from samples import HALF
from writing import (
    CYCLIC,
    S3,
    UNIT,
    bound,
    exact,
    field_of,
    flint,
    fractions,
    lossless,
    table,
)

from checker.kernel.model import model_of
from checker.kernel.survey import Program, Root, Survey, mix

POTTS = fixture("survey-potts.yaml")
TWO = ("product", [0, 0], "root")
DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")
FOUR = fractions("1/2 1/4 1/8 1/8; 1/5 2/5 1/5 1/5; 1/7 1/7 4/7 1/7; 1/9 2/9 1/9 5/9")

ZEROS = fractions("0 1/2 1/2; 1/3 0 2/3; 0 1/4 3/4")


def agrees(model, survey, depth, atoms):
    data = data_of(bound(model, survey, depth, "guess", 1))
    model = model_of(data["model"], depth)
    found, pi = every_atom(Program(data, model).run()[0].experiment()), exact(model.levels[-1].pi)
    assert [sum(column) for column in zip(*found, strict=True)] == [1] * len(pi)
    for measure in oracle.MEASURES.values():
        assert 0 <= measure(found, pi) - measure(atoms, pi) < Fraction(1, 2**45)


@pytest.mark.parametrize(
    ("channels", "law", "depth", "group"),
    [
        ([(1, FOUR)], {2: 1}, 1, []),
        ([(1, FOUR)], {1: 1}, 3, []),
        ([(1, ZEROS)], {2: 1}, 2, []),
        ([(1, DRIFT)], {2: 1}, 2, CYCLIC),
        ([(1, oracle.potts(3, -HALF))], {0: HALF / 2, 1: HALF / 2, 3: HALF}, 1, S3),
        ([(HALF / 2, DRIFT), (3 * HALF / 2, oracle.potts(3, HALF))], {2: 1}, 1, CYCLIC),
    ],
    ids=["four states", "a path", "zeros", "cyclic", "random degree", "random channel"],
)
def test_a_survey_that_lists_every_atom_gives_the_truth(channels, law, depth, group):
    listed = [{"probability": p, "matrix": matrix} for p, matrix in channels]
    model = {"family": "random-channel", "channels": listed, "degree": law}
    survey = lossless([([(p, 1, matrix) for p, matrix in channels], law)] * depth, group)
    agrees(model, survey, depth, oracle.experiment(channels, law, depth))


def test_a_factor_with_two_children_gives_the_truth():
    """For brute force, the factor is a hidden vertex that holds the states of both children."""
    potential, channel = [[0, 1, 2, 4], [3, 1, 1, 0], [1, 0, 1, 1]], fractions("2/3 1/3; 1/4 3/4")
    levels = [
        {"degree": 2, "factors": [{"probability": 1, "children": 2, "potential": potential}]},
        {"degree": 1, "factors": [{"probability": 1, "children": 1, "potential": channel}]},
    ]
    joint = [[Fraction(x, sum(row)) for x in row] for row in potential]
    survey = lossless([([(1, 1, channel)], {1: 1}), ([(1, 2, joint)], {2: 1})], [])
    child = [(channel, oracle.LEAF)]
    first, second = [[1, 0], [1, 0], [0, 1], [0, 1]], [[1, 0], [0, 1], [1, 0], [0, 1]]
    atoms = oracle.partition_vectors([(joint, [(first, child), (second, child)])] * 2, 3)
    agrees({"family": "field", "levels": levels}, survey, 2, atoms)


def with_steps(*steps, **skeletons):
    data = data_of(POTTS)
    phase = data["phases"][0] | {"steps": steps, "repeat": 1}
    return proved(POTTS, phases=[phase], skeletons=data["skeletons"] | skeletons)


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([TWO, ("mix", [0, 1], [0, 1])], "a mixture needs surveys, all on one skeleton"),
        ([TWO, ("mix", [], [])], "a mixture needs surveys"),
        ([TWO, ("mix", [1, 1], [2, -1])], "a mixture has a negative share"),
        ([TWO, ("mix", [1, 1], [1, flint(TINY)])], "more than its probability"),
        ([("product", [0, 0], "thirds")], "must share the domain and the ratio"),
        ([("product", [0, 0], "listed")], "must share the domain and the ratio"),
    ],
)
def test_a_step_that_does_not_hold(steps, reason):
    with rejected(reason):
        with_steps(*steps, thirds=listing("0 1 1", ratio="1/3"), listed=listing("1 1 1"))


def test_a_level_stays_on_its_domain():
    text = bound(
        {"family": "matrix", "matrix": DRIFT, "degree": 0},
        lossless([([(1, 1, DRIFT)], {0: 1})], []),
        1,
        "guess",
        1,
    )
    data = data_of(text)
    skeletons = data["skeletons"] | {"root1": listing("1 1")}
    with rejected("the last step leaves the domain"):
        proved(text, skeletons=skeletons)
    data["phases"][0]["steps"][0] = ("product", [0], "root1")
    with rejected("must share the domain and the ratio"):
        proved(text, skeletons=skeletons, phases=data["phases"])


def test_a_table_takes_only_a_survey_on_its_own_skeleton():
    data = data_of(POTTS)
    phase = data["phases"][0] | {"steps": [("product", [0, 0], "copy")]}
    with rejected("a survey is not where its table starts"):
        proved(
            POTTS, phases=[phase], skeletons=data["skeletons"] | {"copy": data["skeletons"]["root"]}
        )


def test_a_table_is_verified_for_each_map_that_it_serves():
    """As a table for the identity, the edge's would add noise for nothing."""
    with rejected("the weights overdraw the point"):
        with_steps(TWO, ("split", [1], "edge"))


def test_there_is_a_level():
    (phase,) = data_of(POTTS)["phases"]
    for phases in ([], [phase | {"repeat": 0}]):
        with rejected("there are no phases"):
            proved(POTTS, phases=phases)


def test_a_phase_of_a_field_spans_only_equal_levels():
    copy, noise = fractions("1 0; 0 1"), fractions("1/2 1/2; 1/2 1/2")
    levels = [field_of([(1, 1, rows)], 1)["levels"][0] for rows in (copy, noise)]
    survey = lossless([([(1, 1, rows)], {1: 1}) for rows in (noise, copy)], [])
    text = bound({"family": "field", "levels": levels}, survey, 2, "guess", 1)
    with rejected("a phase runs past the levels that it is for"):
        proved(text, phases=[data_of(text)["phases"][0] | {"repeat": 2}])


def test_the_rate_is_below_one_and_the_bound_is_reached():
    rule = data_of(POTTS)["closing"]
    for rate in (1, -flint(TINY)):
        with rejected("the rate C is not in"):
            proved(POTTS, closing=rule | {"C": rate})
    with rejected("at depth 2 chi-square, 0.1069825, is more than stated"):
        proved(POTTS, closing=rule | {"bound": fmpq(106982, 10**6)})
    assert proved(POTTS).facts == {"depth": 2, "bound": fmpq(11, 100), "rate": fmpq(1, 4)}


def test_the_bound_may_not_pass_under_the_survey_by_a_rounding():
    atoms = every_atom(proved(POTTS).working[-1][1].experiment())
    reached, rule = oracle.chi_square(atoms, [Fraction(1, 3)] * 3), data_of(POTTS)["closing"]
    assert proved(POTTS, closing=rule | {"bound": flint(reached + TINY)})
    with rejected("is more than stated"):
        proved(POTTS, closing=rule | {"bound": flint(reached - HALF**999)})


def test_the_record_keeps_a_survey_at_each_stride_and_at_the_end_of_a_phase():
    record = proved(POTTS, phases=[data_of(POTTS)["phases"][0] | {"repeat": 7}], stride=3).working
    assert [root and root.depth for _, root in record] == [None, None, 3, None, None, 6, 7]


def test_the_record_has_the_largest_deficit():
    """The table keeps the whole of one corner, and nothing of the other."""
    copy = [(1, 1, fractions("1 0; 0 1"))]
    survey = lossless([(copy, {1: 1})], [])
    survey["tables"]["edge1-0"] = table("root0", "branch1", 0, "0 = 1*0")
    survey["phases"][0]["steps"] = {}
    ((deficit, root),) = proved(bound(field_of(copy, 1), survey, 1, "guess", 1)).working
    assert deficit == 1 and min(root.deficit) == 0


def test_refill_gives_each_corner_its_own_deficit():
    on = skeleton("0 0 1", "1 1 1/2", "1 0 0", group=[(0, 1, 2), (1, 0, 2)])
    root = Root(1, on, [fmpz(0), fmpz(UNIT // 2), fmpz(0)])
    assert root.refill().weights == [3 * UNIT // 4, UNIT // 2, UNIT]


def test_a_share_may_be_zero():
    survey = Survey(skeleton("1 1"), [fmpz(5)], fmpq_poly([0, 1]))
    assert mix(flint([1, 0]), [survey] * 2) == survey


def test_a_mixture_rounds_down_and_adds_the_laws():
    on = skeleton("1 1")
    parts = [
        Survey(on, [fmpz(c)], fmpq_poly(law)) for c, law in ((10, [1]), (5, [0, 1]), (7, [0, 1]))
    ]
    assert mix(flint(["2/3", "1/2", 1]), parts) == (
        on,
        [6 + 2 + 7],
        fmpq_poly(flint(["2/3", "3/2"])),
    )
