"""Proves a certificate again from the model that it records."""

import os
import re
from pathlib import Path

from verified.core.certificate import Certificate

from .formats import load
from .solving import solve


def regenerate(path: str | os.PathLike[str]) -> Certificate:
    """It proves uniqueness if the certificate did."""
    model = load(path)
    unique = re.search(rb"^unique:", Path(path).read_bytes(), re.MULTILINE)
    return solve(model, unique=bool(unique)).certify()
