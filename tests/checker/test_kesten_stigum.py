import pytest
from editing import edited, fails, verifies

from checker.verdict import check


def certificate(model, power=0):
    return (
        f"format: 1\nmodel: {{{model}}}\nclaim: reconstruction\nmethod: kesten-stigum\n"
        f"coefficient: {power}\n...\n"
    )


def provable(model):
    return any(check(certificate(model, k).encode()).theorem for k in range(8))


def test_the_verdict_says_that_a_theorem_is_cited():
    theorem = verifies(certificate("family: potts, q: 2, lambda: 3/5, degree: 4"))
    assert "This rests on the Kesten-Stigum theorem" in theorem.sentence
    assert "d |lambda_2|^2 > 1" in theorem.account[0]


@pytest.mark.parametrize("q", [2, 3])
@pytest.mark.parametrize("degree", ["4", "{poisson: 4}", "{0: 1/2, 8: 1/2}"])
def test_the_bound_is_strict_and_exact(q, degree):
    for sign in ("", "-")[: 4 - q]:
        model = f"family: potts, q: {q}, degree: {degree}, lambda: {sign}"
        assert provable(f"{model}{10**40 + 1}/{2 * 10**40}")
        assert not provable(f"{model}1/2")
        assert not provable(f"{model}{10**40 - 1}/{2 * 10**40}")


def test_a_complex_eigenvalue_counts_by_its_modulus():
    """The eigenvalues (1 + omega)/2 have modulus 1/2."""
    model = "family: matrix, matrix: [[1/2, 1/2, 0], [0, 1/2, 1/2], [1/2, 0, 1/2]], degree: "
    assert provable(model + "{poisson: 4001/1000}")
    assert not provable(model + "4")


def test_a_singular_value_will_not_do():
    """The shift on two bits has singular value 1, and forgets everything in two steps."""
    rows = "[1/2, 1/2, 0, 0], [0, 0, 1/2, 1/2]"
    assert not provable(f"family: matrix, matrix: [{rows}, {rows}], degree: 100")


def test_channels_in_sight_count_by_their_mean_square():
    channels = ", ".join(
        f"{{probability: 1/2, matrix: [[{a}, {b}], [{b}, {a}]]}}"
        for a, b in (("3/4", "1/4"), ("1/4", "3/4"))
    )
    model = f"family: random-channel, channels: [{channels}], degree: "
    assert "spectral radius above 1" in verifies(certificate(model + "5")).account[0]
    assert not provable(model + "4")


def test_a_wrong_witness_is_rejected():
    good = certificate("family: potts, q: 2, lambda: 3/5, degree: 4")
    for power in (2, 3, 1000):
        fails(edited(good, "coefficient: 0", f"coefficient: {power}"), "rejected", "not negative")
    fails(edited(good, "coefficient: 0", "coefficient: -1"), "malformed", "at least 0")
    fails(edited(good, "...", "bound: 1\n..."), "malformed", "unknown key")


def test_long_numbers_on_many_states_are_refused():
    model = f"family: potts, q: 16, lambda: {10**90 - 7}/{10**90 + 3}, degree: 2"
    fails(certificate(model), "unchecked", "the work")


def test_too_many_states_are_refused_before_any_matrix_is_built(monkeypatch):
    monkeypatch.delattr("checker.formats.kesten_stigum.deviations")
    fails(certificate("family: potts, q: 64, lambda: 1/2, degree: 5"), "unchecked", "the work")
