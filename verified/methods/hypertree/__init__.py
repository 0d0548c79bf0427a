"""Surveys for levels whose factors have several children.

A link of a chain has a row for each pair of points, so its skeletons must be very short. mesh.py
finds such skeletons, links.py follows a chain on them, and phase.py joins that to the lattices.
"""
