"""Sharp thresholds, as docs/sharp-thresholds.md presents them."""

from verified.methods.polynomial import prove_sharp_threshold

__all__ = ["prove_sharp_threshold"]
