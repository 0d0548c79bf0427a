import pytest
from editing import edited, fails, fixture, verifies

HARD_CORE, SHARP = fixture("potentials-hard-core.yaml"), fixture("potentials-sharp.yaml")
LONG = f"1/{2**128}"
SIGNS = "- rows: 1\n  data: |\n    signs\n"


def indented(text, spaces):
    return "".join(" " * spaces + line for line in text.splitlines(keepends=True))


def by_hand(model, domain="[-1, 1]", psi="[0, 0, 1]", epsilon="1/10", product=None):
    """A proof for one branch, or for two, with no cuts."""
    text = (
        f"format: 1\nmodel: {{{model}}}\nclaim: non-reconstruction\nmethod: potentials\nedge:\n"
        f"  domain: {domain}\n  psi: {psi}\n  epsilon: {epsilon}\n  subdivisions:\n"
        + indented(SIGNS * 2, 4)
    )
    if product is None:
        return text + "products: []\n...\n"
    keys = {"factors": "[0, 0]", "domain": "[-2, 2]", "psi": "[]", "g": "[]", "h": "[]", **product}
    entry = "".join(f"{key}: {value}\n" for key, value in keys.items())
    entry += "subdivisions:\n" + indented(SIGNS * 4, 2)
    return text + "products:\n  -\n" + indented(entry, 4) + "...\n"


def f81(lam, degree=1, pi="[1/2, 1/2]"):
    return f"family: f81, pi: {pi}, lambda: {lam}, degree: {degree}"


def test_the_hard_core_model_at_the_kesten_stigum_point():
    assert verifies(HARD_CORE).sentence == (
        "Non-reconstruction holds for the hard-core channel with w = 1 (fugacity w (1 + w)^d,"
        " about 16) on the 4-ary tree, and with each"
        " channel M replaced by t M + (1 - t) 1 pi^T, for every t in [0, 1]."
    )


def test_a_sharp_threshold():
    assert verifies(SHARP).facts["lambda"] == (0, 1)
    assert verifies(SHARP).sentence == (
        "For the F81 channel with pi = (3/10, 7/10) and 0 <= lambda <= 1 on the 2-ary tree, "
        "there is reconstruction exactly when 2 lambda^2 > 1."
    )


def test_the_edge_inequality_is_exact():
    # u^2 - u^2 / 4 >= epsilon u^4 up to |u| = 1.
    verifies(by_hand(f81("1/2"), epsilon="3/4"))
    fails(by_hand(f81("1/2"), epsilon="3001/4000"), "rejected", "the edge inequality")
    fails(by_hand(f81("1/2"), epsilon=0), "rejected", "epsilon must be positive")
    fails(by_hand(f81(-1), domain="[-2, 2]"), "rejected", "the edge inequality")


@pytest.mark.parametrize("domain", ["[-2, 1]", "[-1, 2]"])
def test_the_edge_inequality_is_checked_on_both_sides(domain):
    verifies(by_hand(f81("1/2"), domain=domain, epsilon="3/16"))
    fails(by_hand(f81("1/2"), domain=domain, epsilon="1/5"), "rejected", "the edge inequality")


@pytest.mark.parametrize(
    ("lam", "exact", "narrow"),
    [
        ("1/4", "[-1, 1/3]", "[-99/100, 1/3]"),
        ("1/4", "[-1, 1/3]", "[-1, 33/100]"),
        ("-1/4", "[-1/3, 1]", "[-1/3, 99/100]"),
    ],
)
def test_the_first_domain_holds_the_image_of_every_posterior(lam, exact, narrow):
    model = f81(lam, pi="[1/4, 3/4]")
    verifies(by_hand(model, domain=exact))
    fails(by_hand(model, domain=narrow), "rejected", "an edge leaves its domain")


def test_random_channels_are_averaged():
    model = (
        "family: random-channel, degree: 1, channels: ["
        "{probability: 1/3, matrix: [[1/2, 1/2], [1/2, 1/2]]}, "
        "{probability: 2/3, matrix: [[3/4, 1/4], [1/4, 3/4]]}]"
    )
    verifies(by_hand(model, epsilon="5/6"))
    fails(by_hand(model, epsilon="6/7"), "rejected", "the edge inequality")
    fails(by_hand(model, domain="[-1/2, 1]"), "rejected", "an edge leaves its domain")
    tiny = edited(edited(model, "1/3", LONG), "2/3", f"{2**128 - 1}/{2**128}")
    fails(by_hand(tiny), "unchecked", "length in bits")


def two_branches(**product):
    """With psi = 0 for the product, every check passes up to the edge inequality."""
    return by_hand(f81("1/2", 2), psi="[]", product=product)


def test_the_domain_of_a_product_holds_every_product():
    fails(two_branches(domain="[-8/5, 8/5]"), "rejected", "the edge inequality")
    fails(two_branches(domain="[-159/100, 8/5]"), "rejected", "product 1 leaves its domain")
    fails(two_branches(domain="[-8/5, 159/100]"), "rejected", "product 1 leaves its domain")
    fails(two_branches(domain="[-2, 3]"), "rejected", "is no interval in [-2, 2]")


@pytest.mark.parametrize("name", ["g", "h"])
@pytest.mark.parametrize("sign", ["", "-"])
def test_the_terms_of_mean_zero_count_point_by_point(name, sign):
    # 1 + c u >= 0 up to |u| = 1.
    for c, reason in (("1", "the edge inequality"), ("101/100", "the inequality of product 1")):
        text = by_hand(f81("1/2", 2), psi="[1/2]", product={name: f"[{sign}{c}]"})
        fails(text, "rejected", reason)


def test_a_constant_potential_is_weighted_by_the_chance_of_the_product():
    # m = 1 + u v / 4 reaches 5/4.
    text = by_hand(f81("1/2", 2), psi="[5/8]", product={"psi": "[1]"})
    fails(text, "rejected", "the edge inequality")
    fails(edited(text, "[5/8]", "[3/5]"), "rejected", "the inequality of product 1")


@pytest.mark.parametrize("side", range(4))
def test_every_triangle_has_its_subdivision(side):
    parts = two_branches().split("signs")
    text = "signs".join(parts[: side + 3]) + "split 1 2 1/2" + "signs".join(parts[side + 3 :])
    fails(text, "rejected", "the inequality of product 1: the subdivision leaves a gap")


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("w: 1", "w: 1001/1000", "rejected", "an edge leaves its domain"),
        ("w: 1", "w: 999/1000", "rejected", "is no interval"),
        ("degree: 4", "degree: 5", "rejected", "joins 4 branches"),
        ("degree: 4", "degree: {poisson: 4}", "rejected", "joins 4 branches"),
        ("degree: 4", "degree: {3: 1/2, 5: 1/2}", "rejected", "joins 4 branches"),
        ("factors: [1, 1]", "factors: [1, 2]", "rejected", "factors that come before it"),
        ("factors: [1, 1]", "factors: [2, 1]", "rejected", "factors that come before it"),
        ("factors: [1, 1]", "factors: [1, -1]", "malformed", "at least 0"),
        ("factors: [1, 1]", "factors: [1]", "malformed", "a list of 2 items"),
        ("psi: [0, 0, 1, 0,", "psi: [0, 0, 1, 1/1000000000000,", "rejected", "of product 1"),
        ("g: [0, 2,", "g: [0, 2000000000001/1000000000000,", "rejected", "of product 1"),
        ("h: [0, 0, 2/3,", "h: [0, 0, 666667/1000000,", "rejected", "of product 1"),
        ("epsilon: 1/10000", "epsilon: 1/10", "rejected", "the edge inequality"),
        ("epsilon: 1/10000", f"epsilon: {LONG}", "unchecked", "length in bits"),
        ("g: [0, 2,", f"g: [{LONG}, 2,", "unchecked", "length in bits"),
        ("g: [0, 2,", "g: [" + "0, " * 12 + "2,", "unchecked", "the degree of a polynomial"),
        ("w: 1", f"w: {LONG}", "unchecked", "length in bits"),
        ("edge:", "lambda: [0, 1]\nedge:", "malformed", "unknown key"),
        ("edge:", "edge:\n  note: x", "malformed", "unknown key"),
        ("    g:", "    note: x\n    g:", "malformed", "unknown key"),
        ("products:", "products:" + "\n  - {}" * 19, "unchecked", "the number of products"),
        ("hard-core\n  w: 1", "colouring\n  q: 3", "rejected", "a positive law on 2 states"),
        (indented(SIGNS, 4), "", "malformed", "a list of 2 items"),
        ("    subdivisions:\n", "    subdivisions:\n      - {}\n", "malformed", "a list of 4"),
    ],
)
def test_edits_of_the_hard_core_proof(old, new, status, reason):
    fails(edited(HARD_CORE, old, new), status, reason)


def test_unequal_factors_keep_their_own_domains_and_potentials():
    text = fixture("potentials-three.yaml")
    assert "3-ary tree" in verifies(text).sentence
    fails(edited(text, "factors: [1, 0]", "factors: [0, 1]"), "rejected", "of product 2")


RANGE = "[353553/500000, 707107/1000000]"


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        (RANGE, "[7/10, 707106/1000000]", "rejected", "misses d lambda^2 = 1"),
        (RANGE, "[707107/1000000, 707107/1000000]", "rejected", "misses d lambda^2 = 1"),
        (RANGE, "[7/10, 3/4]", "rejected", "an edge leaves its domain"),
        (RANGE, "[-7/10, 707107/1000000]", "rejected", "is no interval in [0, 1]"),
        ("[3/10, 7/10]", "[1/5, 4/5]", "rejected", "an edge leaves its domain"),
        ("[3/10, 7/10]", "[0, 1]", "rejected", "pi must be positive"),
        ("[3/10, 7/10]", "[3/10, 3/10]", "malformed", "sum to 1"),
        ("[3/10, 7/10]", "[3/10, 3/10, 2/5]", "malformed", "a list of 2 items"),
        ("[3/10, 7/10]", f"[{LONG}, {2**128 - 1}/{2**128}]", "unchecked", "length in bits"),
        ("degree: 2", "degree: {poisson: 2}", "rejected", "joins 2 branches"),
        ("degree: 2", "degree: 2\n  lambda: 1", "malformed", "unknown key"),
        ("family: f81", "family: potts", "malformed", "expected one of: f81"),
        ("edge:", "note: x\nedge:", "malformed", "unknown key"),
    ],
)
def test_edits_of_the_sharp_threshold(old, new, status, reason):
    fails(edited(SHARP, old, new), status, reason)


def test_the_interval_of_lambda_is_taken_whole_and_no_further():
    verifies(edited(SHARP, "[-59/25, 51/50]", "[-707107/300000, 707107/700000]"))
    fails(edited(SHARP, "epsilon: 1/10000", "epsilon: 1/50"), "rejected", "the edge inequality")
    path = edited(edited(SHARP, RANGE, "[1, 1]"), "degree: 2", "degree: 1")
    fails(path, "rejected", "an edge leaves its domain")


def test_the_edge_inequality_follows_its_subdivision():
    text = edited(by_hand(f81("1/2")), "signs", "split 0 1 1/2")
    fails(text, "rejected", "the edge inequality: the subdivision leaves a gap")


def test_the_largest_degree_of_a_polynomial():
    assert verifies(by_hand(f81("1/2"), psi=[0, 0, 1] + [0] * 14)).account
    fails(by_hand(f81("1/2"), psi=[0, 0, 1] + [0] * 15), "unchecked", "the degree of a polynomial")


def test_a_long_lambda_is_refused():
    fails(by_hand(f81(LONG)), "unchecked", "length in bits")


def test_every_lambda_meets_every_posterior():
    """A noiseless path remembers. Only lambda = 1 fails, and only where u is not small."""
    text = by_hand("family: f81, pi: [1/2, 1/2], degree: 1", domain="[-2, 2]", psi="[0, 0, 2]")
    text = edited(
        edited(text, "non-reconstruction", "sharp-threshold"), "edge:", "lambda: [0, 1]\nedge:"
    )
    fails(text, "rejected", "the edge inequality")
