"""A model at temperature T as factors on binary variables, in doubles.

A message is the log-odds of x_i = 1. There is one socket for each variable of each factor.
"""

from collections import defaultdict

import numpy as np
from scipy.optimize import minimize
from scipy.special import entr, expit, log_expit, logit

from verified.core.errors import BadInput

from .exact import Array, floats
from .models import Ising, Linear, Matching

MAX_TABLE = 20_000_000

Thermal = Ising | Linear | Matching


def entropy(p: Array) -> Array:
    return entr(p) + entr(1 - p)


def edge_free_energy(p: Array, q: Array, strength: Array) -> Array:
    """(energy - T entropy) / T at the best joint belief with these marginals; strength is J / T."""
    q, strength = np.where(strength < 0, 1 - q, q), abs(strength)
    apart, up, down = abs(p - q), np.minimum(p, q), 1 - np.maximum(p, q)
    # The rarer disagreement, a, has a (a + apart) = odds (up - a)(down - a).
    odds = np.exp(-2 * strength)
    linear = apart + odds * (up + down)
    below = linear + np.sqrt(linear**2 + 4 * (1 - odds) * odds * up * down)
    a = np.minimum(2 * odds * up * down / np.where(below > 0, below, 1), np.minimum(up, down))
    spread = entr(a) + entr(a + apart) + entr(up - a) + entr(down - a)
    return strength * (2 * a + apart - 0.5) - spread


class Factors:
    """`variables` names the variable at each socket, and `bias` is -cost / T."""

    variables: Array

    def __init__(self, model: Thermal, temperature: float) -> None:
        self.temperature = temperature
        self.bias = -floats(model.costs, model.denominator) / temperature

    @property
    def degrees(self) -> Array:
        return np.bincount(self.variables, minlength=len(self.bias))

    def log_odds(self, messages: Array) -> Array:
        return self.bias + np.bincount(self.variables, messages, len(self.bias))

    def send(self, cavities: Array) -> Array:
        """What the factors tell their variables, given what they are told."""
        raise NotImplementedError

    def own_terms(self, beliefs: Array, cavities: Array | None) -> float:
        """The factors' share of the free energy, over T."""
        raise NotImplementedError

    def unrest(self, change: Array, log_odds: Array) -> float:
        return float(abs(change).max(initial=0))

    def free_energy(self, beliefs: Array, cavities: Array | None = None) -> float:
        """`cavities`, from a fixed point with these beliefs, save looking for them."""
        sites = (self.degrees - 1) @ entropy(beliefs) - self.bias @ beliefs
        return float(self.temperature * (sites + self.own_terms(beliefs, cavities)))


class Edges(Factors):
    def __init__(self, model: Ising, temperature: float) -> None:
        super().__init__(model, temperature)
        self.tails, self.heads = model.tails, model.heads
        self.variables = np.concatenate([model.tails, model.heads])
        self.strength = floats(model.couplings, model.denominator) / temperature
        self.reach = np.tile(self.strength, 2)  # the message from a neighbour that is surely +1

    def send(self, cavities: Array) -> Array:
        other = np.roll(cavities, len(self.strength))
        return np.logaddexp(other + self.reach, 0) - np.logaddexp(other, self.reach)

    def own_terms(self, beliefs: Array, cavities: Array | None) -> float:
        edges = edge_free_energy(beliefs[self.tails], beliefs[self.heads], self.strength)
        return edges.sum() + self.bias.sum() / 2


class Rows(Factors):
    """Linear constraints. Rows with the same entries and total are summed side by side."""

    def __init__(self, model: Linear | Matching, temperature: float) -> None:
        super().__init__(model, temperature)
        alike = defaultdict(list)
        for scope, entries, total, at_most in model.constraints.each():
            alike[tuple(entries), total, at_most].append(scope)
        self.groups, start = [], 0
        for (coefficients, total, at_most), scopes in alike.items():
            low = sum(min(a, 0) for a in coefficients)
            high = min(sum(max(a, 0) for a in coefficients), max(0, total - low))
            size = len(scopes) * len(coefficients)
            if (size + 1) * (high - low + 1) > MAX_TABLE:
                raise BadInput(f"a constraint's partial sums are past the limit of {MAX_TABLE}")
            allowed = [s == total or (at_most and s < total) for s in range(low, high + 1)]
            sockets = slice(start, start := start + size)
            self.groups.append((sockets, len(scopes), coefficients, -low, np.array(allowed)))
        self.variables = np.concatenate([np.zeros(0, int), *(s for g in alike.values() for s in g)])
        self.certain = 1000 * (1 + abs(self.bias).sum())  # stands for an infinite message

    def sums(self, cavities: Array) -> tuple[Array, float]:
        """The messages, and the log of the chance that independent variables meet every row."""
        messages, log_chance = np.empty(len(cavities)), 0.0
        for sockets, count, coefficients, zero, allowed in self.groups:
            told = cavities[sockets].reshape(count, -1).T[:, None, :]
            off, on = log_expit(-told), log_expit(told)
            # before[k, s]: the log-chance that the first k variables sum to s.
            before = np.full((len(told) + 1, len(allowed), count), -np.inf)
            after = before.copy()  # and that the others then bring the sum to an allowed one
            before[0, zero], after[-1, allowed] = 0, 0
            raised = np.empty_like(after[1:])
            for k, a in enumerate(coefficients):
                before[k + 1] = np.logaddexp(before[k] + off[k], _shifted(before[k], a) + on[k])
            for k, a in reversed(list(enumerate(coefficients))):
                raised[k] = _shifted(after[k + 1], -a)
                after[k] = np.logaddexp(after[k + 1] + off[k], raised[k] + on[k])
            if np.isinf(after[0, zero]).any():
                raise BadInput("a constraint has no solution, so there are no beliefs")
            one, none = (np.logaddexp.reduce(before[:-1] + end, 1) for end in (raised, after[1:]))
            messages[sockets] = np.clip(one - none, -self.certain, self.certain).T.ravel()
            log_chance += after[0, zero].sum()
        return messages, log_chance

    def send(self, cavities: Array) -> Array:
        return self.sums(cavities)[0]

    def unrest(self, change: Array, log_odds: Array) -> float:
        """A minimum can lie on the boundary, where messages grow for ever: that is not unrest."""
        room = expit(-np.sign(change) * log_odds[self.variables])
        return float((abs(change) * room).max(initial=0))

    def own_terms(self, beliefs: Array, cavities: Array | None) -> float:
        """Minus the greatest entropy of beliefs on the rows that have these marginals."""
        wanted = beliefs[self.variables]

        def dual(told: Array) -> tuple[float, Array]:
            messages, log_chance = self.sums(told)
            surprise = -wanted @ log_expit(told) - (1 - wanted) @ log_expit(-told)
            return log_chance + surprise, expit(told + messages) - wanted

        if cavities is None:
            cavities = np.clip(logit(wanted), -40, 40)
            if len(wanted):
                options = {"ftol": 0, "gtol": 1e-10, "maxiter": 2000}
                bounds = [(-200, 200)] * len(wanted)
                cavities = minimize(dual, cavities, jac=True, bounds=bounds, options=options).x
            if abs(dual(cavities)[1]).max(initial=0) > 1e-5:
                raise BadInput(
                    "these beliefs are not the marginals of any that meet the constraints"
                )
        return -dual(cavities)[0]


def _shifted(table: Array, by: int) -> Array:
    moved = np.full_like(table, -np.inf)
    if (kept := len(table) - abs(by)) > 0:
        moved[max(by, 0) :][:kept] = table[max(-by, 0) :][:kept]
    return moved


def factors(model: Thermal, temperature: float) -> Factors:
    if not isinstance(model, Thermal):
        raise BadInput(
            "beliefs are defined for Ising models and binary variables under constraints"
        )
    if not 0 < (temperature := float(temperature)) < np.inf:
        raise BadInput("the temperature must be positive and finite; for T = 0, use lp_b")
    return Edges(model, temperature) if isinstance(model, Ising) else Rows(model, temperature)
