"""Mutation testing: change the checker in one small way, and see whether a test notices.

    python tests/mutation.py checks [FILE...]       drops each check, in the whole checker
    python tests/mutation.py operators [FILE...]    changes each operator and number, in the kernel

The tests run once, under a tracer that notes which lines each reaches. Each mutant then lives in a
fork of that process, and meets only the tests that could notice it. No file is changed.
"""

import argparse
import ast
import faulthandler
import os
import resource
import sys
import time
from collections import Counter, defaultdict
from copy import copy
from functools import reduce
from importlib import import_module
from itertools import groupby
from pathlib import Path
from types import CodeType

import pytest

ROOT = Path(__file__).resolve().parent.parent
CHECKER = str(ROOT / "checker")
TESTS = [
    "tests/kernel",
    "tests/checker",
    "tests/certificates/test_folders.py::test_the_verdict_and_its_reason",
    "--ignore=tests/kernel/test_promise.py",
]
OTHER_SECONDS = 1  # of tests beside a module's own; it is what a survivor costs
MOST_SECONDS, MOST_BYTES = 6, 2**31  # a mutant may have lost a limit, or the end of a loop
PAIRS = [(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)]
PAIRS += [(ast.In, ast.NotIn), (ast.Add, ast.Sub), (ast.Mult, ast.Div), (ast.LShift, ast.RShift)]
PAIRS += [("min", "max"), ("all", "any"), ("floor", "ceil")]
OTHER = dict(PAIRS) | {b: a for a, b in PAIRS} | {ast.Pow: ast.Mult, ast.FloorDiv: ast.Mult}


def changed(node, **fields):
    vars(node := copy(node)).update(fields)
    return node


def checks(node):
    """What is left of a check once it is dropped."""
    match node:
        case ast.Raise() | ast.Expr(ast.Call(ast.Name("require" | "limit" | "afford"))):
            yield ast.Pass()
        case ast.Expr(ast.Call(ast.Attribute(attr="exists" | "afford"))):
            yield ast.Pass()
        case ast.Call(ast.Attribute(kept, "only")) | ast.Call(ast.Name("short"), [kept]):
            yield kept
        case ast.Call(ast.Name("probabilities"), [_, kept, _]):
            yield kept
        case ast.Call(ast.Attribute(attr="ordinary"), [kept]):
            yield kept
        case ast.Call(ast.Attribute(kept, "exactly")):
            yield ast.Call(ast.Name("list", ast.Load()), [kept], [])
        case ast.Call(ast.Attribute(kept, "word")):
            yield ast.Call(ast.Attribute(kept, "text", ast.Load()), [], [])
        case ast.Call(ast.Attribute(attr="count"), [least, most]):
            yield changed(node, args=[ast.Constant(-(10**9)), most])
            if "MAX_DIGITS" not in ast.unparse(most):  # no number that is read can pass that
                yield changed(node, args=[least, ast.Constant(10**4000)])


def operators(node):
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in OTHER:
            yield changed(node, op=OTHER[type(op)]())
        case ast.Compare(left, ops, rights):
            for k, op in enumerate(ops):
                yield changed(node, ops=[*ops[:k], OTHER[type(op)](), *ops[k + 1 :]])
            if len(ops) > 1:
                yield ast.Compare(left, ops[:-1], rights[:-1])
                yield ast.Compare(rights[0], ops[1:], rights[1:])
        case ast.BoolOp(values=values):
            for rest in (values[:k] + values[k + 1 :] for k in range(len(values))):
                yield changed(node, values=rest) if rest[1:] else rest[0]
        case ast.UnaryOp(operand=kept) | ast.Call(ast.Name("abs"), [kept]):
            yield kept
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(name) if name in OTHER:
            yield changed(node, id=OTHER[name])
        case ast.Attribute(attr=name) if name in OTHER:
            yield changed(node, attr=OTHER[name])


def slots(parent, statement=None):
    """Each node below, its statement, and a function that puts another node in its place."""
    for key, value in ast.iter_fields(parent):
        holder = value if isinstance(value, list) else vars(parent)
        for place, node in enumerate(value) if holder is value else [(key, value)]:
            if isinstance(node, ast.AST) and getattr(node, "arg", None) != "strict":
                around = node if isinstance(node, ast.stmt) else statement
                if around:
                    yield node, around, lambda new, h=holder, k=place: h.__setitem__(k, new)
                yield from slots(node, around)


def functions(parent, *path):
    for node in parent.body:
        if isinstance(node, ast.ClassDef):
            yield from functions(node, node.name)
        elif isinstance(node, ast.FunctionDef):
            yield (*path, node.name), node


def install(module, path, tree):
    """Give the live function the tree's code, so that every name for it sees the mutant."""
    code = compile(ast.fix_missing_locations(tree), module.__file__, "exec")
    for name in path:
        code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
    live = reduce(getattr, path, module)
    getattr(live, "func", live).__code__ = code


def stop(reason):
    """With its terminal off, pytest would keep the reason to itself."""
    print(reason, file=sys.__stderr__)
    pytest.exit(reason)


class Mutation:
    """A plugin that takes over pytest's loop."""

    def __init__(self, mutate, files):
        self.mutate, self.files, self.forked = mutate, files, False
        self.reached, self.seconds, self.outcomes = defaultdict(set), {}, Counter()

    def pytest_sessionstart(self):
        from hypothesis import Phase, settings

        settings.register_profile("no shrinking", settings(), phases=[Phase.generate])
        settings.load_profile("no shrinking")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        if call.excinfo and self.forked:
            os._exit(1)
        if call.excinfo:
            stop(f"{item.nodeid} fails with no mutant")

    def observe(self, item):
        """Only a test in which a check raises can miss that check."""
        wanted, lines = "exception" if self.mutate is checks else "line", set()

        def trace(frame, event, _):
            if event == wanted:
                lines.add((frame.f_code.co_filename, frame.f_lineno))
            frame.f_trace_lines = wanted == "line"
            return trace if frame.f_code.co_filename.startswith(CHECKER) else None

        start = time.process_time()
        sys.settrace(trace)
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        sys.settrace(None)
        self.seconds[item] = time.process_time() - start
        for line in lines:
            self.reached[line].add(item)

    def chosen(self, file, statement):
        """The module's own tests, then the others' in turn, each file from its quickest."""
        lines = range(statement.lineno, statement.end_lineno + 1)
        items = set().union(*(self.reached[str(file), line] for line in lines))
        spent, turns = Counter(), {}
        for item in sorted(items, key=self.seconds.get):
            spent[item.path] += self.seconds[item]
            turns[item] = (item.path.stem != f"test_{file.stem.strip('_')}", spent[item.path])
        left = OTHER_SECONDS
        for item in sorted(items, key=turns.get):
            if left > 0:
                yield item
            left -= turns[item][0] * self.seconds[item]

    def outcome(self, items, *mutant):
        if not (child := os.fork()):
            self.forked = True
            faulthandler.disable()  # FLINT aborts when a mutant runs out of memory
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
            resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
            if mutant:
                install(*mutant)
            for item in items:
                item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            os._exit(0)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return {0: "survive", 1: "fail a test"}.get(code, "run out of time or memory")

    def pytest_runtestloop(self, session):
        for item in session.items:
            self.observe(item)
        # A test that fails merely from running again in a fork would seem to notice every mutant.
        for path, items in groupby(session.items, lambda item: item.path):
            if self.outcome(items) != "survive":
                stop(f"{path} fails in a fork with no mutant")
        for file in self.files:
            tree, name = ast.parse(file.read_text()), file.relative_to(ROOT).with_suffix("")
            module = import_module(".".join(name.parts).removesuffix(".__init__"))
            for path, function in functions(tree):
                for node, statement, put in list(slots(function)):
                    for new in self.mutate(node):
                        put(new)
                        outcome = self.outcome(self.chosen(file, statement), module, path, tree)
                        put(node)
                        self.outcomes[outcome] += 1
                        if outcome != "fail a test":
                            old, new = ast.unparse(node), ast.unparse(new)
                            place = f"{name}:{node.lineno}:{node.col_offset + 1}"
                            print(f"{outcome}: {place}: {old} -> {new}", flush=True)
        return True


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("kind", choices=["checks", "operators"])
    parser.add_argument("files", nargs="*", type=lambda name: Path(name).resolve())
    options = parser.parse_args()
    mutate, folder = (checks, "**") if options.kind == "checks" else (operators, "kernel")
    plugin = Mutation(mutate, options.files or sorted(Path(CHECKER).glob(f"{folder}/*.py")))
    os.chdir(ROOT)
    code = pytest.main([*TESTS, "-p", "no:terminal", "-p", "no:cacheprovider"], [plugin])
    counts = ", ".join(f"{count} {outcome}" for outcome, count in plugin.outcomes.items())
    print(f"{plugin.outcomes.total()} mutants: {counts}")
    return code or (mutate is checks and plugin.outcomes["survive"] > 0)


if __name__ == "__main__":
    sys.exit(main())
