"""The exact solvers against brute force in Fractions, on the data as the user gave them."""

import sys
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.optimize import milp

from verified import BadInput, NoProof, Search, ground

small = st.integers(-3, 3)
NUMBERS = [
    small,
    st.fractions(-5, 5, max_denominator=12),
    st.builds(lambda a, bits, b: (a << bits) + b, small, st.sampled_from([31, 53, 63, 200]), small),
]


def some(draw, count, kind):
    return draw(st.lists(kind, min_size=count, max_size=count))


def agrees(model, values, maximise=False):
    """`values` maps each feasible state, as `Solution.state` gives it, to its value."""
    solution = ground.solve(model, unique=True)
    certificate = solution.certify()
    assert (certificate.lower, certificate.upper) == (solution.lower, solution.upper)
    assert (certificate.claim == "infeasible") == (not values)
    if values:
        best = (max if maximise else min)(values.values())
        assert certificate.lower <= best <= certificate.upper
        state = str(solution.state.tolist())
        assert values[state] == (certificate.lower if maximise else certificate.upper)
        assert solution.unique in (None, list(values.values()).count(best) == 1)
        assert ("no other does" in certificate.theorem) == bool(solution.unique)
    return solution


def energies(couplings, fields, edges):
    return {
        str(list(s)): -sum(
            Fraction(J, 2) * s[i] * s[j] for J, (i, j) in zip(couplings, edges, strict=True)
        )
        - sum(h * spin for h, spin in zip(fields, s, strict=True))
        for s in product((-1, 1), repeat=len(fields))
    }


@st.composite
def graphs(draw):
    n, kind = draw(st.integers(1, 6)), draw(st.sampled_from(NUMBERS))
    edges = [edge for edge in combinations(range(n), 2) if draw(st.booleans())]
    return some(draw, len(edges), kind), some(draw, n, kind), edges


@given(graphs())
def test_the_ground_state_of_a_ferromagnet_is_its_minimum_cut(graph):
    graph = [abs(J) for J in graph[0]], *graph[1:]
    solution = agrees(ground.ising(*graph), energies(*graph))
    assert solution.claim == "ground-state" and solution.unique is not None
    network, offset = ground.to_min_cut(solution.model)
    assert ground.solve(network).certify().upper + offset == solution.upper


@given(graphs())
def test_any_couplings_are_enclosed(graph):
    agrees(ground.ising(*graph), energies(*graph))


@given(graphs(), st.lists(st.sampled_from([-1, 1]), min_size=6, max_size=6), st.integers(0, 1))
def test_a_ferromagnet_in_disguise_is_solved_even_with_ties(graph, signs, field):
    couplings, fields, edges = graph
    couplings = [abs(J) * signs[i] * signs[j] for J, (i, j) in zip(couplings, edges, strict=True)]
    graph = couplings, [h * field for h in fields], edges
    assert agrees(ground.ising(*graph), energies(*graph)).claim == "ground-state"


@given(st.data())
def test_cuts(data):
    n, kind = data.draw(st.integers(2, 6)), data.draw(st.sampled_from(NUMBERS))
    arcs = data.draw(st.lists(st.tuples(*[st.integers(0, n - 1)] * 2), max_size=14))
    capacities = [abs(w) for w in some(data.draw, len(arcs), kind)]
    values = {
        str(list(x)): sum(w for w, (i, j) in zip(capacities, arcs, strict=True) if x[i] > x[j])
        for x in product((0, 1), repeat=n)
        if x[:2] == (0, 1)
    }
    solution = agrees(ground.min_cut(capacities, 1, 0, arcs, n), values)
    assert solution.claim == "ground-state" and solution.unique is not None


def matchings(costs, degrees, loose):
    values = {}
    for x in product((0, 1), repeat=costs.size):
        x = np.reshape(x, costs.shape)
        sides = zip((x.sum(1), x.sum(0)), degrees, loose, strict=True)
        if all((used <= b if at_most else used == b).all() for used, b, at_most in sides):
            values[str(np.argwhere(x).tolist())] = sum(costs[x > 0])
    return values


@st.composite
def matrices(draw):
    shape = draw(st.tuples(st.integers(1, 3), st.integers(1, 3)))
    entries = some(draw, shape[0] * shape[1], draw(st.sampled_from(NUMBERS)))
    return np.array(entries, object).reshape(shape)


@pytest.mark.parametrize("match", ["perfect", "smaller", "any"])
@given(matrices(), st.booleans())
def test_assignments(match, costs, maximise):
    loose = [match == "any" or (match == "smaller" and n > min(costs.shape)) for n in costs.shape]
    values = matchings(costs, (1, 1), loose)
    solution = agrees(ground.assignment(costs, maximise, match), values, maximise)
    assert not values or (solution.claim == "ground-state" and solution.unique is not None)


@given(matrices(), st.tuples(st.booleans(), st.booleans()), st.data())
def test_b_matchings(costs, loose, data):
    degrees = [some(data.draw, n, st.sampled_from([1, 2, 0, 10**30])) for n in costs.shape]
    model = ground.b_matching(costs, *degrees, at_most=loose)
    values = matchings(costs, [np.array(side, object) for side in degrees], loose)
    assert agrees(model, values).claim != "enclosure"


def programme(costs, matrix, totals, at_most, maximise=False):
    values = {}
    for x in product((0, 1), repeat=len(costs)):
        sums = [sum(a * bit for a, bit in zip(row, x, strict=True)) for row in matrix]
        rows = zip(sums, totals, at_most, strict=True)
        if all(s == b or (loose and s < b) for s, b, loose in rows):
            values[str(list(x))] = sum(c * bit for c, bit in zip(costs, x, strict=True))
    return ground.linear(costs, matrix, totals, at_most, maximise), values, maximise


@given(st.data())
def test_interval_matrices_are_unimodular_so_always_decided(data):
    draw, n = data.draw, 6
    spans = draw(st.lists(st.tuples(st.integers(0, n), st.integers(1, n)), min_size=1, max_size=3))
    matrix = [[int(a <= i < a + length) for i in range(n)] for a, length in spans]
    totals, at_most = (
        some(draw, len(spans), st.integers(0, 2)),
        some(draw, len(spans), st.booleans()),
    )
    costs = some(draw, n, draw(st.sampled_from(NUMBERS)))
    solution = agrees(*programme(costs, matrix, totals, at_most, draw(st.booleans())))
    assert solution.claim == "infeasible" or solution.unique is not None


@given(st.data())
def test_any_constraints_with_a_solution_are_enclosed(data):
    draw, n = data.draw, 4
    kind, x = draw(st.sampled_from(NUMBERS)), some(draw, n, st.integers(0, 1))
    matrix = [some(draw, n, kind) for _ in range(2)]
    totals = [sum(a * bit for a, bit in zip(row, x, strict=True)) for row in matrix]
    agrees(*programme(some(draw, n, kind), matrix, totals, some(draw, 2, st.booleans())))


def test_the_bound_is_the_exact_value_of_the_relaxation():
    model, values, _ = programme([3, 5, 10**40], [[7919, 1009, 0], [0, 1, 1]], [7919, 1], [0, 0])
    assert agrees(model, values).lower == 5 + Fraction(3 * (7919 - 1009), 7919)


def test_coefficients_that_are_equal_as_doubles():
    matrix = [[2**53 + 1, 2**53], [1, 1]]
    assert agrees(*programme([1, 0], matrix, [2**53 + 1, 1], [0, 0])).unique
    assert agrees(*programme([1, 0], matrix, [2**53 + 2, 1], [0, 0])).claim == "infeasible"


def test_only_fractional_solutions_give_no_proof():
    with pytest.raises(NoProof, match="fractional"):
        ground.solve(ground.linear([0, 0, 0], [[1, 1, 0], [0, 1, 1], [1, 0, 1]], [1, 1, 1]))


def test_one_edge_and_the_frustrated_triangle():
    assert ground.solve(ground.ising(3, [1, -1], [(0, 1)])).certify().upper == Fraction(-3, 2)
    triangle = ground.solve(ground.ising(-1, [0, 0, 0], [(0, 1), (1, 2), (0, 2)])).certify()
    assert (triangle.claim, triangle.lower, triangle.upper) == ("enclosure", -1.5, -0.5)


def test_larger_models_with_long_numbers():
    random = np.random.default_rng(0)
    fields, costs = random.normal(size=400), random.random((40, 40))
    grid = ground.ising(1, fields, ground.grid_edges((20, 20), periodic=True))
    for model in (grid, ground.assignment(costs), ground.b_matching(costs, 3, 3)):
        assert "no other does" in ground.solve(model, unique=True).certify().theorem


def test_numbers_longer_than_python_prints():
    wide = 7**6000
    network = ground.min_cut([wide + 1, wide], 0, 2, [(0, 1), (1, 2)])
    assert ground.solve(network).certify().upper == wide


@pytest.mark.parametrize("form", [np.array, sparse.csr_array, sparse.coo_matrix, np.ndarray.tolist])
@pytest.mark.parametrize("part", [np.triu, np.tril, np.copy])
def test_every_form_of_a_coupling_matrix_means_each_edge_once(form, part):
    couplings, fields = (
        np.array([[0, 0.1, 0], [0.1, 0, 0.7], [0, 0.7, 0]]),
        np.float32([0.1, 0, 0.2]),
    )
    assert ground.solve(ground.ising(form(part(couplings)), fields)).upper == Fraction(-7, 10)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=4), small)
def test_a_float_means_the_decimal_that_it_prints(values, places):
    for fields in (values, [round(value % 1000, places + 3) for value in values]):
        model = ground.ising(0, np.array(fields), [])
        read = [Fraction(int(h), model.denominator) for h in model.fields]
        assert read == [Fraction(repr(value)) for value in fields]


def test_large_integers_keep_their_digits():
    assert ground.solve(ground.assignment([[2**53 + 1, 1e30], [1e30, 0.5]])).upper == Fraction(
        2**54 + 3, 2
    )
    assert ground.solve(ground.assignment(np.array([[2**64 - 1]], np.uint64))).upper == 2**64 - 1
    assert ground.solve(ground.assignment(np.array([[-(2**63)]]), maximise=True)).upper == -(2**63)


def test_forbidden_pairs():
    assert ground.solve(ground.assignment([[np.inf, 5], [7, 0]])).upper == 12
    assert ground.solve(ground.assignment([[-np.inf, 5], [7, 90]], maximise=True)).upper == 12
    stored = sparse.coo_array(([0, 5, 7], ([0, 1, 1], [1, 0, 1])))
    assert ground.solve(ground.assignment(stored)).upper == 5


def test_later_edits_do_not_reach_the_model():
    costs = np.array([[1, 5], [5, 1]])
    solution = ground.solve(ground.assignment(costs))
    costs[:] = 0
    assert solution.certify().upper == 2


@pytest.mark.parametrize(
    "build, cause",
    [
        (lambda: ground.ising([[0, 1], [2, 0]], [0, 0]), "symmetric or a triangular"),
        (lambda: ground.ising([[1, 0], [0, 0]], [0, 0]), "coupled to itself"),
        (lambda: ground.ising(np.zeros((2, 2)), [0]), "there are 1 fields"),
        (lambda: ground.ising(1, [0, 0], [(0, 1), (1, 0)]), "listed twice"),
        (lambda: ground.ising(1, [0, 0], [(0, -1)]), "outside 0 to 1"),
        (lambda: ground.ising(1, [0, 0], [(0, 0.5)]), "whole numbers"),
        (lambda: ground.ising([1, 2], [0, 0], [(0, 1)]), "2 entries, where 1"),
        (lambda: ground.ising(1, np.array([0, np.nan]), [(0, 1)]), "fields: 'nan' is not a finite"),
        (lambda: ground.min_cut([[0, -1], [0, 0]], 0, 1), "negative"),
        (lambda: ground.min_cut([[0, 1], [0, 0]], 1, 1), "same node"),
        (lambda: ground.min_cut([], 0, 1, [], 10**9), "limit"),
        (lambda: ground.assignment([[1, 2], [3]]), "rows of one length"),
        (lambda: ground.assignment([[-np.inf]]), "not a finite"),
        (lambda: ground.assignment([["1e999999999"]]), "exponent"),
        (lambda: ground.assignment([[1]], match="most"), "match must be"),
        (lambda: ground.assignment(np.ma.masked_equal([[1, 2]], 2)), "masked"),
        (lambda: ground.assignment(sparse.coo_array(([1, 2], ([0, 0], [0, 0])))), "twice"),
        (lambda: ground.b_matching([[1]], 0.5, 1), "whole number"),
        (lambda: ground.linear([1, 2], [[1]], [1]), "1 totals and 2 costs"),
        (lambda: ground.solve([[1]]), "expected a model"),
        (lambda: ground.to_min_cut(ground.ising(-1, [0, 0], [(0, 1)])), "no negative coupling"),
    ],
)
def test_bad_input_names_its_cause(build, cause):
    with pytest.raises(BadInput, match=cause):
        build()


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools.graph.python.max_flow", None)
    with pytest.raises(BadInput, match=r"\[solvers\]"):
        ground.solve(ground.ising(1, [1, -1], [(0, 1)]))
    assert ground.solve(ground.assignment([[1, 2], [2, 4]])).certify().upper == 4


def test_the_time_limit_stops_the_rounds():
    with pytest.raises(NoProof, match="time limit"):
        ground.solve(ground.ising(1, [10**50, -1], [(0, 1)]), search=Search(time_limit=-1))


@pytest.mark.parametrize(
    "model",
    [
        ground.linear([-3, -4, -5], [[2, 3, 4]], [6], at_most=True),
        ground.linear([3, 4, 5], [[-2, -3, -4]], [-6], at_most=True),
        ground.ising(-1, [0, 0, 0], [(0, 1), (1, 2), (0, 2)]),
        ground.assignment([[10**30, 10**30 + 7], [10**30 + 1, 10**30 + 2]], maximise=True),
        ground.assignment([[1, np.inf, 4], [2, 9, np.inf]], match="smaller"),
    ],
)
def test_with_no_time_left_the_best_enclosure_is_kept(model):
    hurried = ground.solve(model, unique=True, search=Search(time_limit=-1)).certify()
    best = ground.solve(model).certify()
    assert hurried.lower <= best.lower <= best.upper <= hurried.upper


def test_a_state_that_is_found_as_the_time_runs_out_is_kept(monkeypatch):
    search, found = Search(time_limit=1000), []

    def slow(*arguments, **options):
        result = milp(*arguments, **options)
        if result.x is not None:
            search.time_limit = -1
            found.append(round(result.x @ [-3, -4, -5]))
        return result

    monkeypatch.setattr("verified.ground.programmes.milp", slow)
    model = ground.linear([-3, -4, -5], [[2, 3, 4]], [6], at_most=True)
    assert ground.solve(model, search=search).certify().upper == min(found)


def test_unbounded_arcs_in_a_matrix():
    rows = [[0, np.inf, 0, 1], [0, 0, 2.5, 0], [0, 0, 0, np.inf], [0, 0, 0, 0]]
    for capacities in (rows, np.array(rows), sparse.csr_array(np.array(rows))):
        assert ground.solve(ground.min_cut(capacities, 0, 3)).certify().upper == 3.5


def test_fields_may_have_the_shape_of_their_grid():
    fields, edges = np.arange(-13, 14).reshape(3, 3, 3), ground.grid_edges((3, 3, 3))
    flat = ground.solve(ground.ising(1, fields.ravel(), edges)).certify()
    for shaped in (fields, fields.tolist()):
        assert ground.solve(ground.ising(1, shaped, edges)).certify().data == flat.data


def test_a_data_frame_means_the_decimals_that_it_prints():
    frame = pytest.importorskip("pandas").DataFrame([[0.1, 1], [1, 0.555]], dtype="float32")
    assert ground.solve(ground.assignment(frame)).certify().upper == Fraction("0.655")
