"""The checker. Only `kernel/` can accept a certificate; the rest reads, limits and explains."""

__version__ = "1.1.0"
