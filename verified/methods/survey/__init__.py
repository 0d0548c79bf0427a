"""Upper bounds by surveys, found in floats and recorded for the checker.

lattice.py and grid.py hold the arithmetic; plan.py turns a degree law into steps; phase.py runs
them, choosing skeletons; record.py writes them down; forgetting.py and bound.py steer.
"""
