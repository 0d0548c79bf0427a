"""The size of a product. The other steps are tested with their surveys."""

import pytest
from plain import (
    rejected,
)
from writing import (
    S3,
    node,
    points,
)

from checker.errors import Unchecked
from checker.formats import steps as module
from checker.formats.skeletons import Points
from checker.formats.steps import product_work


def listed(*rows, group=(), **keys):
    return Points("s", node(points(*rows, **keys)), list(group))


@pytest.mark.parametrize(
    ("row", "keys"), [("0 1", {"ratio": "1/3"}), ("0 1 1", {"ratio": "1/2"}), ("1 1/2", {})]
)
def test_the_factors_share_the_domain_and_the_ratio(row, keys):
    onto = listed("0 1", ratio="1/2")
    with rejected("share the domain and the ratio of skeleton s"):
        product_work([onto, listed(row, **keys)], onto)


def test_the_number_of_factors_is_limited():
    one = listed("1 1")
    assert product_work([one] * 6, one) > 0
    with pytest.raises(Unchecked, match="factors of a product is past the limit of 6"):
        product_work([one] * 7, one)


@pytest.mark.parametrize(
    ("name", "amount", "keys", "reason"),
    [
        ("MAX_FACTOR_ENTRIES", 7 * 3, {"ratio": "1/2"}, "the size of a factor with all its images"),
        ("MAX_TERMS", 2 * 2 * 7**2, {"ratio": "1/2"}, "the number of terms of a product"),
        ("MAX_LISTED_TERMS", 2 * 2 * 7**2, {}, "the number of terms of a product"),
    ],
)
def test_the_limits_on_size(monkeypatch, name, amount, keys, reason):
    rows = ("0 1 2", "0 0 0") if keys else ("1 1/2 1/4", "1 1 1")
    factor = listed(*rows, group=S3, **keys)
    monkeypatch.setattr(module, name, amount)
    assert product_work([factor] * 3, factor) > 7**2
    monkeypatch.setattr(module, name, amount - 1)
    with pytest.raises(Unchecked, match=reason):
        product_work([factor] * 3, factor)
