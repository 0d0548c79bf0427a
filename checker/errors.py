"""The ways in which a file is not verified, beside the kernel's own: `Rejected`."""


class Failure(Exception):
    status: str


class Malformed(Failure):
    """The file is not a certificate."""

    status = "malformed"


class Unchecked(Failure):
    """The file is past a stated limit, so nothing is said of it."""

    status = "unchecked"
