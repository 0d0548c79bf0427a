"""The untrusted producer and the Python API. Names load on first use, so start-up stays quick."""

from importlib import import_module
from typing import Any

from checker import __version__

_HOMES = {
    "BadInput": "core.errors",
    "NoProof": "core.errors",
    "Certificate": "core.certificate",
    "Search": "core.search",
    "estimate": "methods.estimation",
    "load_model": "models",
    "prove": "workflows.proving",
    "threshold": "workflows.bracketing",
    "sweep": "workflows.sweeping",
    "bundle": "publishing.bundling",
    "plot_bound": "publishing.plots",
    "plot_survey": "publishing.plots",
    "plot_phases": "publishing.plots",
}
__all__ = [*_HOMES, "__version__"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
