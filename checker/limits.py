"""Every limit on size and work. docs/limits.md lists them.

No theorem rests on one. They only let the checker decline, quickly, a file that would exhaust it.
"""

from .errors import Unchecked

# The file.
MAX_BYTES = 1 << 30
MAX_NESTING = 12
MAX_YAML_NODES = 1_000_000
MAX_DIGITS = 100_000

# Models.
MAX_STATES = 64
MAX_DEGREE = 1000
MAX_CHANNELS = 100
MAX_ENTRY_LENGTH = 200  # characters in a number of a model
MAX_MATRIX_SIZE = 1 << 30  # bits in all the entries, over their common denominator
MAX_MODEL_WORK = 10**11  # of solving for pi: states^3 x channels x bits of a common denominator
MAX_GENERATORS = 16
MAX_ORDER = 720
MAX_DEPTH = 10**9
MAX_FIELD_DEPTH = 1000
MAX_CHILDREN = 8
MAX_JOINT_STATES = 256
MAX_MARGINAL_BITS = 100_000
MAX_FIELD_WORK = 2 * 10**11

# Surveys.
MAX_LEVELS = 50_000
MAX_STEPS = 2_000  # in a level; ten times as many in all
MAX_LAW_BITS = 20_000
MAX_POINTS = 1_000_000
MAX_IMAGES = 30_000_000
MAX_COORDINATE_BITS = 50_000
MAX_SKELETON_BITS = 2_000_000_000
MAX_TABLE_WORK = 10**11
MAX_FACTORS = 6
MAX_FACTOR_ENTRIES = 8_000_000
MAX_TERMS = 20_000_000  # of a product, about 2 GB: FLINT aborts if it cannot allocate
MAX_DENSE_BOX = 10**13  # of exponents; past it, MAX_TERMS counts every exponent of every image
MAX_LISTED_TERMS = 2_000_000
MAX_KEPT_WEIGHTS = 30_000_000  # in the surveys at the ends of the phases
MAX_SURVEY_WORK = 3 * 10**12  # roughly nanoseconds

# Closing rules and polynomials.
MAX_SHORT_BITS = 128  # of a number that is raised to high powers
MAX_EXPONENT = 4 * MAX_DEGREE  # of e
MAX_POWER_BITS = 20_000_000  # the degree, times the length of the model's numbers
MAX_POTTS_DEGREE = 120
MAX_POTTS_BITS = 16_000
MAX_POTTS_LAW_BITS = 1000
MAX_CUTS = 10_000
MAX_CUT_BITS = 120
MAX_CUT_SIZE = 1_000_000
MAX_CUT_WORK = 100_000_000
MAX_CONE_STATES = 3
MAX_CONE_DEGREE = 5
MAX_PRIORS = 50
MAX_POTENTIALS = 20
MAX_POTENTIAL_DEGREE = 16

# Lower bounds.
MAX_MERGE_ROWS = 10_000_000
MAX_MERGE_ENTRIES = 30_000_000  # that one link of a chain sorts into its atoms
MAX_ATOM_DIGITS = 2000
MAX_PRECISION = 16_384  # bits to which a merge's atoms are rounded
MAX_MERGE_BITS = 1 << 19
MAX_MERGE_HELD = 1 << 33
MAX_MERGE_WORK = 1 << 38
MAX_MAP_DIGITS = 300  # of an entry in a block of an estimator
MAX_MAP_BITS = 256  # of a map or a variance, over its common denominator
MAX_MOMENT_BITS = 1 << 15
MAX_MOMENT_WORK = 1 << 40
MAX_COEFFICIENT = 1000  # the index of one, in a characteristic polynomial
MAX_SPECTRUM_WORK = 10**11

# Ground states.
MAX_GROUND_ROWS = 50_000_000
MAX_NODES = 5_000_000
MAX_GROUND_WORK = 1_000_000_000  # the size of the model, times the digits of any one number


def limit(amount: int, most: int, what: str) -> None:
    if amount > most:
        raise Unchecked(f"{what} is past the limit of {most}")
