"""Pictures, as matplotlib figures. matplotlib is the extra `plots`."""

from .figure import render, save
from .phases import plot_phases
from .surveys import certificate_figures, plot_bound, plot_survey

__all__ = ["certificate_figures", "plot_bound", "plot_phases", "plot_survey", "render", "save"]
