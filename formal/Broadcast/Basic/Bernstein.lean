import Broadcast.Basic.Grouping

/-!
# Polynomials on the unit square, and the test of their Bernstein coefficients

A polynomial is a combination of the monomials sⁱ (1 − s)ʲ tᵏ (1 − t)ˡ. Each is non-negative on the
square, so the polynomial is if its coefficients are. Raising all terms to one degree in each
variable gives the Bernstein coefficients, times binomials.
-/
namespace Broadcast

structure Monomial where
  (i j k l : Nat)
  deriving DecidableEq, Ord

def Monomial.eval (e : Monomial) (s t : Rat) : Rat :=
  s ^ e.i * (1 - s) ^ e.j * t ^ e.k * (1 - t) ^ e.l

def Monomial.mul (e f : Monomial) : Monomial := ⟨e.i + f.i, e.j + f.j, e.k + f.k, e.l + f.l⟩

abbrev Poly := List (Rat × Monomial)

namespace Poly

variable {s t : Rat}

def eval (p : Poly) (s t : Rat) : Rat := ∑ x ∈ p, x.1 * x.2.eval s t

def collect (p : Poly) : Poly := Broadcast.collect (fun e f => (compare e f).isLE) p

def const (c : Rat) : Poly := [(c, ⟨0, 0, 0, 0⟩)]

def add (p r : Poly) : Poly := collect (p ++ r)

def mul (p r : Poly) : Poly := collect (p.flatMap fun x => r.map fun y => (x.1 * y.1, x.2.mul y.2))

def scale (c : Rat) (p : Poly) : Poly := (const c).mul p

def pow (p : Poly) : Nat → Poly
  | 0 => const 1
  | n + 1 => (p.pow n).mul p

/-- The sum of `part x` over a list. -/
def total {α : Type} (l : List α) (part : α → Poly) : Poly := collect (l.flatMap part)

theorem eval_collect (p : Poly) : (collect p).eval s t = p.eval s t :=
  sum_collect _ p (Monomial.eval · s t)

@[simp] theorem eval_const (c : Rat) : (const c).eval s t = c := by
  simp [const, eval, Monomial.eval]

@[simp] theorem eval_add (p r : Poly) : (p.add r).eval s t = p.eval s t + r.eval s t :=
  (eval_collect _).trans sum_append

@[simp] theorem eval_mul (p r : Poly) : (p.mul r).eval s t = p.eval s t * r.eval s t := by
  rw [mul, eval_collect, eval, eval, eval, sum_flatMap, ← sum_mul_right]
  refine sum_congr fun x _ => ?_
  rw [sum_map, ← sum_mul_left]
  refine sum_congr fun y _ => ?_
  simp only [Monomial.eval, Monomial.mul, Lean.Grind.Semiring.pow_add]
  grind

@[simp] theorem eval_scale (c : Rat) (p : Poly) : (p.scale c).eval s t = c * p.eval s t := by
  simp [scale]

@[simp] theorem eval_pow (p : Poly) (n : Nat) : (p.pow n).eval s t = p.eval s t ^ n := by
  induction n <;> simp_all [pow, Rat.pow_succ]

@[simp] theorem eval_total {α : Type} (l : List α) (part : α → Poly) :
    (total l part).eval s t = ∑ x ∈ l, (part x).eval s t :=
  (eval_collect _).trans sum_flatMap

/-- Multiply each term by powers of s + (1 − s) and of t + (1 − t), up to the largest degrees. -/
def elevate (p : Poly) : Poly :=
  let top (degree : Monomial → Nat) := (p.map fun x => degree x.2).foldl max 0
  total p fun x => mul [x] <| mul
    (pow [(1, ⟨1, 0, 0, 0⟩), (1, ⟨0, 1, 0, 0⟩)] (top (·.i) - x.2.i))
    (pow [(1, ⟨0, 0, 1, 0⟩), (1, ⟨0, 0, 0, 1⟩)] (top (·.k) - x.2.k))

theorem eval_elevate (p : Poly) : p.elevate.eval s t = p.eval s t := by
  have one (x : Rat) : x + (1 - x) = 1 := by grind
  simp only [elevate, eval_total, eval_mul, eval_pow]
  simp [eval, Monomial.eval, one]

/-- No Bernstein coefficient is negative. -/
abbrev Bernstein (p : Poly) : Prop := ∀ x ∈ p.elevate, 0 ≤ x.1

theorem Bernstein.nonneg {p : Poly} (h : p.Bernstein) (hs : 0 ≤ s ∧ s ≤ 1) (ht : 0 ≤ t ∧ t ≤ 1) :
    0 ≤ p.eval s t := by
  rw [← eval_elevate]
  refine sum_nonneg fun x hx => Rat.mul_nonneg (h x hx) ?_
  repeat' apply Rat.mul_nonneg
  all_goals exact Rat.pow_nonneg (by grind)

end Poly

end Broadcast
