import Broadcast.Closing.Branches
import Broadcast.Closing.Contraction

/-! # Claim 9 and Theorem 10, for the Potts model with q ≥ 3 and either sign of λ -/
namespace Broadcast

variable {q : Nat} {P : Atoms q} {lam : Rat} {law : List (Nat × Rat)}

/-- The paper's x, which is χ²/q. -/
def xOf (P : Atoms q) : Rat := chi (uniform q) P / q

/-- The paper's z, which is E[(1 + u_a) u_a²]/q² for any state `a`. -/
def zOf (P : Atoms q) (a : Fin q) : Rat := (moment P 2 a + moment P 3 a) / q ^ 2

/-- SPEC.md's F(x, z). One branch has E u² = λ² q x and E u³ = λ³ (q² z − q x). -/
def nextBound (m : Model q) (lam x z : Rat) : Rat :=
  (q - 1) / q * bracket q m.generating (lam ^ 2 * (q * x)) (lam ^ 3 * (q ^ 2 * z - q * x))

/-- **Claim 9.** 0 ≤ z ≤ x, because 0 ≤ 1 + u ≤ q. -/
theorem claim_9 (h : Exchangeable P) (a : Fin q) : 0 ≤ zOf P a ∧ zOf P a ≤ xOf P := by
  have hq := h.states
  have lower : average P (fun _ => 0) ≤ average P fun r => (r a - 1) ^ 2 + (r a - 1) ^ 3 :=
    expect_le h.prior h.experiment fun r hr _ => by
      have := Rat.mul_nonneg (hr a) (sq_nonneg (r a - 1)); grind
  have upper : average P (fun r => (r a - 1) ^ 2 + (r a - 1) ^ 3)
      ≤ average P fun r => q * (r a - 1) ^ 2 :=
    expect_le h.prior h.experiment fun r hr one => by
      have total : ∑ b, r b = q := by rw [mean_uniform] at one; grind
      have most : r a ≤ q := total ▸ term_le_sum (fun b _ => hr b) (List.mem_finRange a)
      have := Rat.mul_le_mul_of_nonneg_right most (sq_nonneg (r a - 1)); grind
  simp only [expect_const h.prior h.experiment, expect_add, expect_scale] at lower upper
  refine ⟨div_nonneg lower (sq_nonneg _), div_le_of_le_mul (Rat.pow_pos (by grind)) ?_⟩
  rwa [xOf, h.chi_eq a, show moment P 2 a / q * q ^ 2 = q * moment P 2 a by grind]

theorem moment_edge (hm : (Model.potts q lam law).Valid) (hP : Experiment P) (a : Fin q) :
    moment (edge (Model.potts q lam law).channel P) 2 a = lam ^ 2 * moment P 2 a ∧
    moment (edge (Model.potts q lam law).channel P) 3 a = lam ^ 3 * moment P 3 a := by
  simp only [moment, average, ← expect_scale]
  constructor <;>
  · refine Eq.trans (expect_edge hm) (expect_congr (π := uniform q) hm.prior hP fun r one => ?_)
    simp only [image_potts, one]
    grind

theorem bracket_generating {m : Model q} (hm : m.Valid) (n s₂ s₃ : Rat) :
    ∑ k ∈ m.degrees, m.offspring k * bracket n (· ^ k) s₂ s₃ = bracket n m.generating s₂ s₃ := by
  have linear (c₁ c₂ c₃ g₁ g₂ g₃ p : Rat) : p * (1 - c₁ * g₁ + c₂ * g₂ + c₃ * g₃)
    = p - c₁ * (p * g₁) + c₂ * (p * g₂) + c₃ * (p * g₃) := by grind
  simp only [bracket, linear, sum_add, sum_sub, sum_mul_left, hm.offspring_sum, Model.generating]

/-- **Theorem 10.** One level up, x is at most F(x, z). -/
theorem theorem_10 (hm : (Model.potts q lam law).Valid) (h : Exchangeable P) (a : Fin q) :
    xOf (level (Model.potts q lam law) P)
      ≤ nextBound (Model.potts q lam law) lam (xOf P) (zOf P a) := by
  have hq := h.states
  have zero : (q : Rat) ≠ 0 := by grind
  have branch : Exchangeable (edge (Model.potts q lam law).channel P) :=
    ⟨hq, h.prior, h.experiment.edge hm, h.symmetric.edge⟩
  have mixed := sum_le fun k hk =>
    Rat.mul_le_mul_of_nonneg_left (chi_power_le_bracket branch k a) (hm.offspring_nonneg k hk)
  have reorder (p c b : Rat) : p * (c * b) = c * (p * b) := by grind
  simp only [← chi_level, moment_edge hm h.experiment a, reorder _ (q - 1 : Rat), sum_mul_left,
    bracket_generating hm] at mixed
  have second : q * xOf P = moment P 2 a := by rw [xOf, h.chi_eq a]; grind
  have third : q ^ 2 * zOf P a - moment P 2 a = moment P 3 a := by rw [zOf]; grind
  rw [nextBound, second, third]
  refine div_le_of_le_mul (by grind) (Rat.le_trans mixed (Rat.le_iff_lt_or_eq.2 (.inr ?_)))
  generalize bracket _ _ _ _ = value
  grind

end Broadcast
