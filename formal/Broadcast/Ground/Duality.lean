import Broadcast.Basic.Sums

/-!
# Weak duality for ground states

This file stands apart from the broadcast. It defines the energy of SPEC.md on `n` binary variables,
and proves that one multiplier for each term bounds it from below.
-/
namespace Broadcast.Ground

variable {n : Nat}

abbrev State (n : Nat) := Fin n → Bool

def bit (b : Bool) : Rat := if b then 1 else 0

def spin (b : Bool) : Rat := if b then 1 else -1

def dot (slopes : Fin n → Rat) (x : State n) : Rat := ∑ i, slopes i * bit (x i)

inductive Term (n : Nat) where
  /-- Costs −J s_i s_j / 2. -/
  | edge (i j : Fin n) (J : Rat)
  /-- Costs w max(0, x_i − x_j). -/
  | arc (i j : Fin n) (w : Rat)
  /-- The constraint row · x = total. -/
  | equal (row : Fin n → Rat) (total : Rat)
  /-- The constraint row · x ≤ total. -/
  | atMost (row : Fin n → Rat) (total : Rat)

def Term.cost (x : State n) : Term n → Rat
  | .edge i j J => -J * spin (x i) * spin (x j) / 2
  | .arc i j w => w * max 0 (bit (x i) - bit (x j))
  | _ => 0

def Term.Allows (x : State n) : Term n → Prop
  | .equal row total => dot row x = total
  | .atMost row total => dot row x ≤ total
  | _ => True

structure Problem (n : Nat) where
  constant : Rat
  slopes : Fin n → Rat
  terms : List (Term n)

def Problem.energy (p : Problem n) (x : State n) : Rat :=
  p.constant + dot p.slopes x + ∑ term ∈ p.terms, term.cost x

def Problem.Feasible (p : Problem n) (x : State n) : Prop := ∀ term ∈ p.terms, term.Allows x

/-! With a multiplier `y` that it admits, each term lies above an affine function of the state. -/

def Term.Admits (y : Rat) : Term n → Prop
  | .edge _ _ J => y.abs ≤ J.abs
  | .arc _ _ w => 0 ≤ y ∧ y ≤ w
  | .equal .. => True
  | .atMost .. => 0 ≤ y

def Term.offset (y : Rat) : Term n → Rat
  | .edge _ _ J => if 0 ≤ J then -J / 2 else J / 2 - y
  | .arc .. => 0
  | .equal _ total | .atMost _ total => -y * total

def Term.slope (y : Rat) (k : Fin n) : Term n → Rat
  | .edge i j J => (if i = k then y else 0) + if j = k then (if 0 ≤ J then -y else y) else 0
  | .arc i j _ => (if i = k then y else 0) + if j = k then -y else 0
  | .equal row _ | .atMost row _ => y * row k

theorem Term.affine_le {term : Term n} {y : Rat} {x : State n} (admits : term.Admits y)
    (allows : term.Allows x) : term.offset y + dot (term.slope y) x ≤ term.cost x := by
  cases term <;> simp only [Admits, Allows, offset, slope, cost, dot, Rat.add_mul, sum_add,
    ite_mul_zero, sum_ite_eq, Rat.mul_assoc y, sum_mul_left] at admits allows ⊢
  case edge i j J => cases x i <;> cases x j <;> simp [bit, spin] <;> grind [Rat.abs]
  case arc i j w => cases x i <;> cases x j <;> simp [bit, Rat.max_def] <;> grind
  case equal => rw [allows]; grind
  case atMost => have := Rat.mul_le_mul_of_nonneg_left allows admits; grind

namespace Problem

/-- The multiplier of the term at position `k` is `y k`. -/
def Admits (p : Problem n) (y : Nat → Rat) : Prop := ∀ t ∈ p.terms.zipIdx, t.1.Admits (y t.2)

/-- SPEC.md's r. -/
def reduced (p : Problem n) (y : Nat → Rat) (i : Fin n) : Rat :=
  p.slopes i + ∑ t ∈ p.terms.zipIdx, t.1.slope (y t.2) i

/-- SPEC.md's L = K + Σ min(0, r_i). -/
def lowerBound (p : Problem n) (y : Nat → Rat) : Rat :=
  p.constant + ∑ t ∈ p.terms.zipIdx, t.1.offset (y t.2) + ∑ i, min 0 (p.reduced y i)

end Problem

variable {p : Problem n} {y : Nat → Rat} {x : State n}

/-- What the variable `i` costs beyond its least. -/
private def regret (p : Problem n) (y : Nat → Rat) (x : State n) (i : Fin n) : Rat :=
  p.reduced y i * bit (x i) - min 0 (p.reduced y i)

private theorem regret_nonneg (i : Fin n) : 0 ≤ regret p y x i := by
  unfold regret bit; split <;> grind

private theorem regret_le (admits : p.Admits y) (feasible : p.Feasible x) :
    p.lowerBound y + ∑ i, regret p y x i ≤ p.energy x := by
  have terms := sum_le fun t ht =>
    Term.affine_le (admits t ht) (feasible _ (List.fst_mem_of_mem_zipIdx ht))
  have slopes : dot (p.reduced y) x
      = dot p.slopes x + ∑ t ∈ p.terms.zipIdx, dot (t.1.slope (y t.2)) x := by
    simp only [dot, Problem.reduced, Rat.add_mul, sum_add, ← sum_mul_right,
      sum_comm (l := p.terms.zipIdx)]
  rw [sum_add, sum_zipIdx (f := Term.cost x)] at terms
  simp only [regret, sum_sub, Problem.lowerBound, Problem.energy]
  rw [dot] at slopes
  grind

/-- **Weak duality.** L is at most the energy of every feasible state. -/
theorem weak_duality (admits : p.Admits y) (feasible : p.Feasible x) :
    p.lowerBound y ≤ p.energy x := by
  have := regret_le admits feasible
  have : 0 ≤ ∑ i, regret p y x i := sum_nonneg fun i _ => regret_nonneg i
  grind

/-- If no r_i is 0, only one state can reach L: it has x_i = 1 exactly where r_i < 0. -/
theorem unique_optimum (admits : p.Admits y) (feasible : p.Feasible x)
    (reached : p.energy x = p.lowerBound y) (strict : ∀ i, p.reduced y i ≠ 0) (i : Fin n) :
    x i = decide (p.reduced y i < 0) := by
  have := regret_le admits feasible
  have : regret p y x i ≤ ∑ i, regret p y x i :=
    term_le_sum (fun i _ => regret_nonneg i) (List.mem_finRange i)
  have none : regret p y x i ≤ 0 := by grind
  have := strict i
  unfold regret bit at none
  split at none <;> grind

/-- If the energy is always 0 and L is positive, no state meets the constraints. -/
theorem infeasible (admits : p.Admits y) (free : ∀ x, p.energy x = 0)
    (positive : 0 < p.lowerBound y) : ¬p.Feasible x :=
  fun feasible => Rat.not_le.2 positive (free x ▸ weak_duality admits feasible)

/-- Two spins with J = 3 and the fields 1 and −1. The multiplier 2 proves that −3/2 is the least. -/
example :
    let p : Problem 2 := ⟨0, fun i => if i = 0 then -2 else 2, [.edge 0 1 3]⟩
    p.lowerBound (fun _ => 2) = -3 / 2 ∧ p.energy (fun _ => false) = -3 / 2 := by decide +kernel

end Broadcast.Ground
