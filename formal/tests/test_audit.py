"""formal/check must fail on a library that cuts a corner."""

import shutil
import subprocess
from pathlib import Path

import pytest

FORMAL = Path(__file__).parents[1]


def audit(folder, source):
    for name in ("check", "lean-toolchain"):
        shutil.copy(FORMAL / name, folder)
    (folder / "lakefile.toml").write_text(
        'name = "a"\ndefaultTargets = ["Audit"]\n[[lean_lib]]\nname = "Audit"\n'
    )
    (folder / "Audit.lean").write_text(source)
    return subprocess.run([folder / "check"], capture_output=True, text=True)


@pytest.mark.parametrize(
    "source",
    [
        "theorem t : False := sorry",
        "axiom t : False",
        "@[implemented_by Nat.pred] def f := Nat.succ",
        '@[extern "f"] def f := Nat.succ',
        "unsafe def f := 1",
        "theorem t : 1 = 1 := by native_decide",
        "theorem t : 1 = 1 := by decide +native",
        "@[csimp] theorem t : @id = @id := rfl",
    ],
)
def test_a_forbidden_word_fails(tmp_path, source):
    done = audit(tmp_path, source)
    assert done.returncode == 1
    assert "forbidden word" in done.stderr


def test_a_further_axiom_fails(tmp_path):
    done = audit(tmp_path, "#print axioms propext\n#print axioms Lean.trustCompiler\n")
    assert done.returncode == 1
    assert "more than the standard axioms" in done.stderr
