"""Upper bounds by surveys, found in floats and recorded for the checker.

lattice.py, grid.py and splitter.py hold the arithmetic; branch.py and plan.py make a level of it;
phase.py runs levels, choosing skeletons; record.py and writer.py write them down; forgetting.py
and bound.py steer.
"""
