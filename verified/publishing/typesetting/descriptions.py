"""A certified model in words and symbols, with the parameters that its user gave beside it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import Any

from verified.core.certificate import Certificate
from verified.models import Field, Model, given_of, load_model

from .notation import MOST_ROWS, Parameter, stating

# For each key of a model: its words, its symbol in TeX, and its symbol in a figure.
KEYS = {
    "lambda": ("", r"\lambda", "λ"),
    "p": ("change probability", "p", "p"),
    "beta": ("inverse temperature", r"\beta", "β"),
    "length": ("branch length", r"\ell", "branch length"),
    "pi": ("", r"\pi", "π"),
    "w": ("", "w", "w"),
    "fugacity": ("fugacity", "z", "fugacity"),
    "kappa": ("", r"\kappa", "κ"),
    "transition": ("transition probability", r"p_{\mathrm{ts}}", "transition"),
    "transversion": ("transversion probability", r"p_{\mathrm{tv}}", "transversion"),
    "rates": ("rates", "r", ""),
    "a": ("", "a", "a"),
    "b": ("", "b", "b"),
    "affinities": ("affinities", "c", ""),
    "ferromagnetic": ("", r"\rho", "ρ"),
    "matrix": ("channel", "M", ""),
    "side": ("channel", "S", ""),
    "leaves": ("channel", "L", ""),
    "degree": ("degree", "d", "degree"),
    "poisson": ("mean degree", "d", "mean degree"),
}
NAMES = {
    "ising": "the Ising model",
    "spin-glass": "the Ising spin glass",
    "jukes-cantor": "the Jukes–Cantor model",
    "f81": "the F81 model",
    "k80": "the K80 model",
    "hky": "the HKY model",
    "gtr": "the GTR model",
}
RESAMPLING = r"M_{ij} = \lambda\delta_{ij} + (1 - \lambda)"
OBSERVATIONS = {
    "side": "Every vertex above the leaves is also observed, through the channel $S$.",
    "leaves": "The leaves are observed through the channel $L$.",
}
HIDDEN = "The states of the leaves are not observed."
ANY_LAW = "any"
IRRATIONAL = ("beta", "length")
MOST_LISTED = 4  # a longer list of matrices, levels or degrees is left to the certificate


def parameter(key: str, value: Any) -> Parameter:
    """Bases, and pairs of bases, are in alphabetical order."""
    listed = [value[name] for name in sorted(value)] if isinstance(value, dict) else value
    return Parameter(*KEYS[key], listed)


@dataclass(frozen=True)
class Description:
    """`name` is plain text, and `meaning` holds no value that a threshold could vary."""

    name: str
    meaning: str
    parameters: list[Parameter]
    degree: Any = None  # as a certificate states it; None if it differs by level
    branching: str = "tree"
    # The user's own values, if the certified ones are rounded from them.
    rounded_from: list[Parameter] = field(default_factory=list)
    conversion: str = ""

    def tree(self, general: bool = False) -> tuple[str, list[Parameter]]:
        """Its words, and the parameters that they leave open: with `general`, the degree."""
        degree, kind = self.degree, self.branching
        if degree is None:
            return "a tree", []
        if degree == ANY_LAW:
            return "any Galton–Watson tree", []
        if isinstance(degree, dict) and "poisson" not in degree:
            symbols = ", ".join(rf"\nu_{{{k}}}" for k in degree)
            law = Parameter("offspring law", f"({symbols})", "", list(degree.values()))
            if len(degree) > MOST_LISTED:
                law = law._replace(symbol=r"\nu", value=None)
            return f"the Galton–Watson {kind}", [law]
        if isinstance(degree, dict):
            return f"the Poisson {kind}", [parameter("poisson", degree["poisson"])]
        if general or kind != "tree":
            return f"the regular {kind}", [parameter("degree", degree)]
        return {1: "the path", 2: "the binary tree"}.get(degree, f"the {degree}-ary tree"), []

    def opening(self, tree: str, parameters: list[Parameter]) -> str:
        stated = f", with {stating(parameters)}" if parameters else "."
        return f"Consider {self.name} on {tree}{stated} {self.meaning}"


def shared_title(descriptions: Sequence[Description], varied: Collection[str] = ()) -> str:
    """In plain text, what these models have in common, less the parameters with `varied` signs."""
    first = descriptions[0]
    general = "degree" in varied or any(other.degree != first.degree for other in descriptions)
    lists = []
    for description in descriptions:
        tree, parameters = description.tree(general)
        parameters += description.parameters
        if description.conversion:  # a value that is covered stands for the lambda rounded from it
            parameters = [p for p in parameters if p.sign != "λ"] + description.rounded_from
        lists.append(parameters)
    shared = [p for p in lists[0] if p.sign not in varied and all(p in other for other in lists)]
    name = max((description.name for description in descriptions), key=len)
    if any(description.name != name for description in descriptions):
        name = re.sub(r"\d+-", "", name)  # the number of states, or of a constraint's variables
    if any(description.branching != first.branching for description in descriptions):
        tree = re.sub(r"\d+-", "", tree)
    title = ", ".join(
        [f"{name.removeprefix('the ')} on {tree}", *filter(None, map(Parameter.title, shared))]
    )
    return title[0].upper() + title[1:]


def certified(certificate: Certificate) -> Model | Field:
    """With the user's own terms if the certificate notes them and they yield its model."""
    return load_model(given_of(certificate.data) or certificate.verdict.model, certificate.claim)


def describe(model: Model | Field) -> Description:
    stated, given = model.mapping, model.given
    found = _field(model) if stated["family"] == "field" else _edges(model)
    shown = {p.symbol for p in found.parameters}
    own = [
        parameter(key, given[key])
        for key in KEYS
        if key in given and key not in (*OBSERVATIONS, "degree", "poisson")
    ]
    own = [p for p in own if p.symbol not in shown or (p.symbol == "z" and model.approximate)]
    seen = [key for key in OBSERVATIONS if key in stated]
    if hidden := model.leaves is not None and len(model.leaves[0]) == 1:
        seen.remove("leaves")
    observations = [parameter(key, stated[key]) for key in seen]
    meaning = " ".join([found.meaning, *(OBSERVATIONS[key] for key in seen), HIDDEN * hidden])
    if model.approximate or any(key in given for key in IRRATIONAL):
        found = replace(found, rounded_from=own, conversion=_conversion(model))
        own = []
    return replace(found, meaning=meaning, parameters=[*own, *found.parameters, *observations])


def _conversion(model: Model | Field) -> str:
    """Lambda as a function of the user's parameter, or nothing if the theorem does not cover it."""
    if model.approximate:
        return ""
    if "length" in model.given and (q := model.mapping.get("q")):
        return rf"\lambda = e^{{-{q}\ell/{q - 1}}}"
    if "length" in model.given:
        return r"\lambda = \exp(-\ell / (1 - \sum_i \pi_i^2))"
    if model.given["family"] == "potts":
        return rf"\lambda = (e^\beta - 1)/(e^\beta + {model.given['q'] - 1})"
    return r"\lambda = \tanh\beta"


def _edges(model: Any) -> Description:
    stated, given, level = model.mapping, model.given["family"], model.level
    family, q, values = stated["family"], level.q, []
    name, meaning = f"the {q}-state broadcast", ""
    if given == "spin-glass":
        plus, rows = model.given.get("ferromagnetic", Fraction(1, 2)), level.factors[0].matrix
        lam = (rows[0][0] - rows[1][0]) * (1 if plus else -1)
        values = [parameter("lambda", lam), parameter("ferromagnetic", plus)]
        meaning = (
            rf"An edge has the channel ${RESAMPLING}/2$ with probability $\rho$, and otherwise "
            r"that of $-\lambda$; the observer sees which."
        )
    elif family == "colouring":
        name = f"proper {q}-colourings"
        meaning = rf"The channel is ${RESAMPLING}/{q}$ with $\lambda = {model.lam}$."
    elif family == "potts":
        name = NAMES["ising"] if q == 2 else f"the {q}-state Potts model"
        values, meaning = [parameter("lambda", model.lam)], f"The channel is ${RESAMPLING}/{q}$."
    elif family == "f81":
        name, meaning = NAMES["f81"], rf"The channel is ${RESAMPLING}\pi_j$."
        values = [parameter(key, stated[key]) for key in ("pi", "lambda")]
    elif family == "hard-core" and (d := level.degree.fixed) is not None:
        name, w = "the hard-core model", stated["w"]
        values = [parameter("w", w), parameter("fugacity", w * (1 + w) ** d)]
        meaning = (
            "A child of an occupied vertex is empty, and a child of an empty one is occupied with "
            "probability $w/(1 + w)$."
        )
    elif len(level.factors) == 1:
        values = [parameter("matrix", level.factors[0].matrix)]
    else:
        values = _law("M", [(f.probability, f.matrix) for f in level.factors])
        meaning = (
            r"An edge has the channel $M_i$ with probability $\rho_i$; the observer sees which."
        )
    if given == "hard-core" and level.degree.fixed is None:
        meaning = "Here $M_{12} = w/(1 + w)$."
    if given in ("k80", "hky"):
        meaning += " The states are A, C, G and T, in this order."
    if given in ("f81", "gtr") and q > MOST_ROWS:  # too many to count in what is printed
        meaning += f" There are {q} states."
    if given == "hky" and "lambda" in model.given:
        meaning += r" The eigenvalue $\lambda$ is the one that tells purines from pyrimidines."
    if given == "sbm":
        name = f"the {q}-group block model"
        joined = "$a/N$ within a group and $b/N$ across" if "a" in model.given else "$c_{ij}/N$"
        meaning += (
            " The tree is the local limit of a graph in which any two of $N$ vertices are joined "
            f"with probability {joined}."
        )
    return Description(NAMES.get(given, name), meaning, values, stated["degree"])


def _law(symbol: str, law: list[tuple[Any, Any]], level: str = "") -> list[Parameter]:
    """Matrices with their probabilities. A long list is left to the certificate."""
    if len(law) == 1:
        return [Parameter("", f"{symbol}{level}", "", law[0][1])]
    chances = Parameter("", rf"\rho{level}", "", [p for p, _ in law])
    if len(law) > MOST_LISTED:
        return [chances, Parameter("matrices", f"{symbol}{level}_i", "", None)]
    numbered = enumerate((matrix for _, matrix in law), 1)
    return [chances, *(Parameter("", f"{symbol}{level}_{i}", "", rows) for i, rows in numbered)]


def _field(model: Model | Field) -> Description:
    levels = model.mapping["levels"]
    if len(levels) == 1 and (named := _constraint(levels[0], model.given["family"])):
        return named
    if len(levels) > MOST_LISTED:
        return Description(
            "the random field", f"The certificate lists its {len(levels)} levels.", []
        )
    values, sentences = [], []
    for number, level in enumerate(levels, 1):
        index, factors = f"^{{({number})}}" * (len(levels) > 1), level["factors"]
        values += _law(r"\psi", [(f["probability"], f["potential"]) for f in factors], index)
        weight = rf"$\psi{index}$"
        if len(factors) > 1:
            weight = rf"$\psi{index}_i$ with probability $\rho{index}_i$, in the observer's sight"
        if len(levels) == 1:
            sentences.append(f"A branch has the potential {weight}.")
            continue
        tree, law = Description("", "", [], level["degree"]).tree()
        where = "From" if number == len(levels) else "At"
        tree += f" with {stating(law, '')}" if law else ""
        sentences.append(
            f"{where} depth {number - 1} a vertex branches as in {tree}, and a branch has the "
            f"potential {weight}."
        )
    sentences.append(
        "A potential has a row for each state of the parent, and a column for each joint state of "
        "the branch's children, in lexicographic order."
    )
    degree = levels[0]["degree"] if len(levels) == 1 else None
    joint = any(factor["children"] > 1 for level in levels for factor in level["factors"])
    kind = "hypertree" if joint else "tree"
    return Description("the random field", " ".join(sentences), values, degree, kind)


def _constraint(level: dict[str, Any], given: str) -> Description | None:
    """A hypertree whose one potential has a name."""
    factor, *others = level["factors"]
    k, q = factor["children"] + 1, len(factor["potential"])
    entries = [x for row in factor["potential"] for x in row]
    if others or len(entries) != q**k:
        return None
    weights = dict(zip(product(range(q), repeat=k), entries, strict=True))
    equal, mixed = (
        {x for s, x in weights.items() if (len(set(s)) == 1) == e} for e in (True, False)
    )
    values = []
    if q == 2 and all(x == (sum(s) % 2 == 0) for s, x in weights.items()):
        name, rule = f"{k}-XORSAT", f"requires its {k} bits to have an even sum"
    elif (equal, mixed) == ({0}, {1}) and given != "hypergraph-sbm":
        name = f"{k}-NAE-SAT" if given == "nae-sat" else f"{q}-colourings"
        rule = f"forbids its {k} states to be all equal"
    elif len(equal) == len(mixed) == 1:
        name = f"the {q}-group block model"
        rule = f"has the weight $a$ if its {k} states are equal and $b$ otherwise"
        values = [parameter("a", *equal), parameter("b", *mixed)]
    else:
        return None
    meaning = f"The degree counts the hyperedges below a vertex, and each hyperedge {rule}."
    return Description(name, meaning, values, level["degree"], f"{k}-uniform hypertree")
