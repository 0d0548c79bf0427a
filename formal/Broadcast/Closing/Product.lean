import Broadcast.Closing.Ratios
import Broadcast.Closing.Remainder

/-! # The lemma of the rule `channel`: 1 + (L − 2) χ² is submultiplicative -/
namespace Broadcast

variable {q : Nat} {π u v : Vec q} {L : Rat} {P Q : Atoms q}

/-- ‖u‖². -/
def norm (π u : Vec q) : Rat := mean π fun a => u a ^ 2

theorem norm_nonneg (hπ : Prior π) (u : Vec q) : 0 ≤ norm π u := mean_nonneg hπ fun _ => sq_nonneg _

/-- The terms of the expansion that are linear in `v`, and so have mean 0. -/
def linearPart (π u v : Vec q) : Rat := mean π fun a => ((1 - norm π u) * u a + 2 * u a ^ 2) * v a

theorem linearPart_eq : linearPart π u v
    = (1 - norm π u) * mean π (fun a => u a * v a) + 2 * mean π fun a => u a ^ 2 * v a := by
  simp only [← mean_scale, ← mean_add]
  exact mean_congr (by grind)

/-- The lemma for one pair of atoms. -/
theorem chiTerm_product_le (hπ : Prior π) (hL : Spread π L) (hu : Nonneg fun a => 1 + u a)
    (hv : Nonneg fun a => 1 + v a) (u₀ : mean π u = 0) (v₀ : mean π v = 0) :
    chiTerm π (fun a => (1 + u a) * (1 + v a))
      ≤ norm π u + norm π v + (L - 2) * norm π u * norm π v
        + linearPart π u v + linearPart π v u := by
  obtain ⟨t, ht⟩ : ∃ t, t = mean π fun a => u a * v a := ⟨_, rfl⟩
  have size : mean π (fun a => (1 + u a) * (1 + v a)) = 1 + t := by
    rw [mean_shifted, mean_const hπ]; grind
  rw [chiTerm_eq hπ, size, linearPart_eq, linearPart_eq, ← ht,
    mean_congr (u := fun a => v a * u a) fun _ => Rat.mul_comm .., ← ht]
  by_cases zero : 1 + t = 0
  · -- The product is 0, and so are its inner products with u and v.
    have vanishes := eq_zero_of_mean hπ (hu.mul hv) (size.trans zero)
    have inner : mean π (fun a => u a + v a + u a ^ 2 + v a ^ 2 + 2 * (u a * v a) + u a ^ 2 * v a
        + v a ^ 2 * u a) = 0 := by
      rw [← mean_const hπ 0]; exact mean_congr fun a => by have := vanishes a; grind
    simp only [mean_add, mean_scale, u₀, v₀, ← ht] at inner
    have := Rat.mul_nonneg (Rat.mul_nonneg (a := L - 2) (by grind) (norm_nonneg hπ u))
      (norm_nonneg hπ v)
    obtain rfl : t = -1 := by grind
    rw [zero, Rat.div_def, Rat.inv_zero]
    unfold norm at *
    grind
  have positive : 0 < 1 + t := Rat.lt_of_le_of_ne (size ▸ mean_nonneg hπ (hu.mul hv)) (Ne.symm zero)
  have bound := remainder_le hπ hL ht hu hv u₀ v₀
  rw [mean_congr (u := fun a => ((1 + u a) * (1 + v a)) ^ 2) (v := fun a =>
    remainder t u v a ^ 2 + (1 + t) * ((1 - t) * (1 + 2 * u a + 2 * v a + u a ^ 2 + v a ^ 2)
      + (4 - 2 * t) * (u a * v a) + 2 * (u a ^ 2 * v a) + 2 * (v a ^ 2 * u a)))
    (by grind [remainder])]
  simp only [mean_add, mean_scale, u₀, v₀, ← ht, mean_const hπ, norm]
  refine Rat.sub_right_le_iff_le_add.2 (div_le_of_le_mul positive ?_)
  clear ht size
  grind

theorem expect_linearPart (hπ : Prior π) (hP : Experiment P) (u : Vec q) :
    expect (ratios π P) (fun r => linearPart π u fun a => r a - 1) = 0 := by
  simp only [linearPart, mean, expect_sum, expect_scale, expect_sub, expect_const hπ hP,
    expect_coordinate hπ hP, Rat.sub_self]
  simp

/-- **The lemma.** χ²(P ⋆ Q) ≤ χ²(P) + χ²(Q) + c χ²(P) χ²(Q), where c = L − 2. -/
theorem chi_product_le (hπ : Prior π) (hL : Spread π L) (hP : Experiment P) (hQ : Experiment Q) :
    chi π (P ⋆ Q) ≤ chi π P + chi π Q + (L - 2) * chi π P * chi π Q := by
  have pairs : chi π (P ⋆ Q)
      = expect (ratios π P) fun r => expect (ratios π Q) fun s => chiTerm π fun a => r a * s a := by
    have inner (r : Vec q) := sum_eq_expect (F := fun s => chiTerm π fun a => r a * s a) hπ hQ
      fun c s => by rw [← chiTerm_scale]; congr 1; grind
    simp only [chi, sum_product, inner]
    exact sum_eq_expect hπ hP fun c r => by simp only [Rat.mul_assoc, chiTerm_scale, expect_scale]
  have shift (x : Rat) : 1 + (x - 1) = x := by grind
  have centred {r : Vec q} (one : mean π r = 1) : mean π (fun a => r a - 1) = 0 := by
    simp only [Rat.sub_eq_add_neg, mean_add, mean_const hπ]; grind
  have bound := expect_le hπ hP fun r hr r₁ => expect_le hπ hQ fun s hs s₁ =>
    chiTerm_product_le (u := fun a => r a - 1) (v := fun a => s a - 1) hπ hL
      (by simpa only [shift]) (by simpa only [shift]) (centred r₁) (centred s₁)
  have normP : expect _ (fun r => norm π fun a => r a - 1) = _ := (chi_eq_expect hπ hP).symm
  have normQ : expect _ (fun r => norm π fun a => r a - 1) = _ := (chi_eq_expect hπ hQ).symm
  simp only [shift, ← pairs, expect_add, expect_scale, expect_const hπ hQ, expect_linearPart hπ hQ,
    normQ] at bound
  rw [expect_comm] at bound
  simp only [Rat.mul_comm _ (chi π Q), expect_scale, expect_const hπ hP, expect_const hπ hQ,
    expect_linearPart hπ hP, normP] at bound
  grind

theorem chi_power_le_pow (hπ : Prior π) (hL : Spread π L) (hP : Experiment P) (k : Nat) :
    1 + (L - 2) * chi π (power P k) ≤ (1 + (L - 2) * chi π P) ^ k := by
  have hc : 0 ≤ L - 2 := by grind
  induction k with
  | zero => simp only [power, chi, sum_cons, sum_nil, chiTerm_eq hπ, mean_const hπ]; grind
  | succ k ih =>
    have := Rat.mul_le_mul_of_nonneg_left (chi_product_le hπ hL hP (hP.power k)) hc
    have := Rat.mul_nonneg hc (chi_nonneg hπ hP.nonneg)
    have := Rat.mul_le_mul_of_nonneg_right ih (c := 1 + (L - 2) * chi π P) (by grind)
    rw [power, Rat.pow_succ]
    generalize (1 + (L - 2) * chi π P) ^ k = previous at *
    grind

end Broadcast
