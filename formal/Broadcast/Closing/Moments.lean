import Broadcast.Closing.Symmetry

/-!
# Mixed moments of an exchangeable likelihood ratio

The coordinates of `r = 1 + u` sum to `q`, so E u₁² and E u₁³ fix every moment of order 2 and 3.
-/
namespace Broadcast

variable {q : Nat} {P : Atoms q} {a b c : Fin q}

/-- The mean of a function of the likelihood ratio, under the uniform prior. -/
abbrev average (P : Atoms q) (F : Vec q → Rat) : Rat := expect (ratios (uniform q) P) F

/-- E u_a^k. -/
def moment (P : Atoms q) (k : Nat) (a : Fin q) : Rat := average P fun r => (r a - 1) ^ k

/-- What Theorem 10 asks of an experiment. -/
structure Exchangeable (P : Atoms q) : Prop where
  states : 3 ≤ (q : Rat)
  prior : Prior (uniform q)
  experiment : Experiment P
  symmetric : Symmetric P

namespace Exchangeable

variable (h : Exchangeable P)
include h

theorem moment_eq (k : Nat) (a b : Fin q) : moment P k a = moment P k b := by
  simpa [swap, moment] using (h.symmetric.expect a b fun r => (r a - 1) ^ k).symm

theorem chi_eq (a : Fin q) : chi (uniform q) P = moment P 2 a := by
  rw [chi_eq_expect h.prior h.experiment, ← mean_const h.prior (moment P 2 a)]
  simp only [mean, expect_sum, expect_scale]
  exact sum_congr fun b _ => congrArg _ (h.moment_eq 2 b a)

theorem sum_last (F : Vec q → Rat) : ∑ c, average P (fun r => F r * r c) = q * average P F := by
  rw [← expect_sum, ← expect_scale]
  refine expect_congr h.prior h.experiment fun r one => ?_
  have := h.states
  rw [mean_uniform] at one
  rw [sum_mul_left]
  grind

theorem square (a : Fin q) : average P (fun r => r a * r a) = 1 + moment P 2 a := by
  rw [show (fun r : Vec q => r a * r a) = fun r => (r a - 1) ^ 2 + 2 * r a - 1 by grind]
  simp only [expect_sub, expect_add, expect_scale, expect_const h.prior h.experiment,
    expect_coordinate h.prior h.experiment, moment]
  grind

theorem cube (a : Fin q) :
    average P (fun r => r a * r a * r a) = 1 + 3 * moment P 2 a + moment P 3 a := by
  rw [show (fun r : Vec q => r a * r a * r a)
    = fun r => (r a - 1) ^ 3 + 3 * (r a - 1) ^ 2 + 3 * r a - 2 by grind]
  simp only [expect_sub, expect_add, expect_scale, expect_const h.prior h.experiment,
    expect_coordinate h.prior h.experiment, moment]
  grind

/-- A function of `r a` alone has the same mean against every other coordinate. -/
theorem against (f : Rat → Rat) (ne : a ≠ b) :
    average P (fun r => f (r a) * r a) + (q - 1) * average P (fun r => f (r a) * r b)
      = q * average P fun r => f (r a) := by
  rw [← h.sum_last]
  refine (sum_but_one (f := fun c => average P fun r => f (r a) * r c) a fun c hc => ?_).symm
  simpa [swap, ne, hc.symm] using h.symmetric.expect b c fun r => f (r a) * r b

theorem pair (ne : a ≠ b) : average P (fun r => r a * r b) = 1 - moment P 2 a / (q - 1) := by
  have total := h.against (fun x => x) ne
  have := h.states
  simp only [h.square, expect_coordinate h.prior h.experiment] at total
  grind

theorem repeated (ne : a ≠ b) :
    average P (fun r => r a * r a * r b)
      = 1 + ((q - 3) * moment P 2 a - moment P 3 a) / (q - 1) := by
  have total := h.against (fun x => x * x) ne
  have := h.states
  simp only [h.square, h.cube] at total
  grind

omit h in
theorem repeated_first :
    average P (fun r => r a * r b * r a) = average P fun r => r a * r a * r b := by
  congr 1; grind

theorem repeated_second :
    average P (fun r => r a * r b * r b) = average P fun r => r a * r a * r b := by
  rw [average, ← h.symmetric.expect a b]
  congr 1; grind [swap]

theorem triple (ab : a ≠ b) (ca : c ≠ a) (cb : c ≠ b) :
    average P (fun r => r a * r b * r c)
      = 1 + (2 * moment P 3 a - 3 * (q - 2) * moment P 2 a) / ((q - 1) * (q - 2)) := by
  have total := h.sum_last fun r => r a * r b
  rw [sum_but_two ab (k := average P fun r => r a * r b * r c) fun d da db => by
    simpa [swap, ca.symm, cb.symm, da.symm, db.symm]
      using h.symmetric.expect c d fun r => r a * r b * r c] at total
  rw [repeated_first, h.repeated_second, h.repeated ab, h.pair ab] at total
  have := h.states
  have : (q - 1 : Rat) ≠ 0 := by grind
  have : (q - 2 : Rat) ≠ 0 := by grind
  grind

end Exchangeable

end Broadcast
