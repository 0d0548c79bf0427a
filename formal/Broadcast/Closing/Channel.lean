import Broadcast.Closing.Contraction
import Broadcast.Closing.Product

/-! # The closing rule `channel`, which serves every channel -/
namespace Broadcast

variable {q : Nat} {m : Model q} {P : Atoms q}

/-- The certificate's `closing`, with two hints. -/
structure ChannelRule (q : Nat) where
  /-- s², the most of χ² that an edge keeps. -/
  kept : Rat
  basin : Rat
  /-- SPEC.md's L. -/
  spread : Rat
  /-- Weights d and vectors l, whose sum of d l lᵀ is the matrix that must be semidefinite. -/
  squares : List (Rat × Vec q)

namespace ChannelRule

/-- s² Δ + (1 − s²) π πᵀ − Mᵀ Δ M is a sum of squares. -/
abbrev Semidefinite (rule : ChannelRule q) (m : Model q) : Prop :=
  0 ≤ rule.kept ∧ (∀ x ∈ rule.squares, 0 ≤ x.1) ∧ ∀ a b,
    rule.kept * (if a = b then m.prior a else 0) + (1 - rule.kept) * (m.prior a * m.prior b)
      = ∑ c, m.prior c * (m.channel c a * m.channel c b) + ∑ x ∈ rule.squares, x.1 * (x.2 a * x.2 b)

/-- (G(1 + c s² χ²) − 1)/c ≤ C χ² at the edge of the basin. -/
abbrev Shrinks (rule : ChannelRule q) (m : Model q) (C : Rat) : Prop :=
  m.generating (1 + (rule.spread - 2) * rule.kept * rule.basin) - 1
    ≤ (rule.spread - 2) * C * rule.basin

end ChannelRule

/-- The quadratic form of a sum of matrices d l lᵀ. -/
private theorem form_squares {α : Type} (l : List α) (d : α → Rat) (v : α → Vec q) (r : Vec q) :
    mean r (fun a => mean r fun b => ∑ x ∈ l, d x * (v x a * v x b))
      = ∑ x ∈ l, d x * mean (v x) r ^ 2 := by
  induction l with
  | nil => simp [mean]
  | cons x l ih =>
    have flip : mean r (v x) = mean (v x) r := sum_congr fun _ _ => Rat.mul_comm ..
    simp only [sum_cons, mean_add, ih, mean_scale, Rat.mul_comm _ (mean r (v x))]
    grind

theorem chi_edge_le {rule : ChannelRule q} (hm : m.Valid) (h : rule.Semidefinite m)
    (hP : Experiment P) : chi m.prior (edge m.channel P) ≤ rule.kept * chi m.prior P := by
  rw [chi_eq_expect hm.prior (hP.edge hm), chi_eq_expect hm.prior hP, expect_edge hm,
    ← expect_scale]
  refine expect_le hm.prior hP fun r _ one => ?_
  have variance {w : Vec q} (one : mean m.prior w = 1) :
      mean m.prior (fun a => (w a - 1) ^ 2) = mean m.prior (fun a => w a ^ 2) - 1 := by
    rw [mean_congr (v := fun a => w a ^ 2 + -2 * w a + 1) (by grind)]
    simp only [mean_add, mean_scale, mean_const hm.prior]; grind
  have form := mean_congr (π := r) fun a => mean_congr (π := r) (h.2.2 a)
  have diagonal : mean r (fun a => mean r fun b => if a = b then m.prior a else 0)
      = mean m.prior fun a => r a ^ 2 := by
    simp only [mean, mul_ite_zero, sum_ite_eq]; exact sum_congr (by grind)
  have flip : mean r m.prior = 1 := one ▸ sum_congr fun _ _ => Rat.mul_comm ..
  simp only [mean_add, mean_scale, form_squares, diagonal, flip, Rat.mul_one] at form
  have squares : 0 ≤ ∑ x ∈ rule.squares, x.1 * mean x.2 r ^ 2 :=
    sum_nonneg fun x hx => Rat.mul_nonneg (h.2.1 x hx) (sq_nonneg _)
  change _ = mean m.prior (fun a => image m.channel r a ^ 2) + _ at form
  rw [variance one, variance ((mean_image hm).trans one)]
  grind

/-- A power is convex. -/
private theorem pow_le_chord {y s : Rat} (hy : 0 ≤ y) (hs : 0 ≤ s ∧ s ≤ 1) (k : Nat) :
    (1 + s * y) ^ k ≤ 1 - s + s * (1 + y) ^ k := by
  induction k with
  | zero => grind
  | succ k ih =>
    have sy := Rat.mul_nonneg hs.1 hy
    have grown : 1 ≤ (1 + y) ^ k := by
      simpa using pow_le_pow (x := 1) (y := 1 + y) (by decide) (by grind) k
    have := Rat.mul_le_mul_of_nonneg_right ih (c := 1 + s * y) (by grind)
    have := Rat.mul_le_mul_of_nonneg_left grown (Rat.mul_nonneg sy (b := 1 - s) (by grind))
    rw [Rat.pow_succ, Rat.pow_succ]
    generalize (1 + s * y) ^ k = left, (1 + y) ^ k = right at *
    grind

/-- **The rule `channel`.** Inside the basin, a level contracts χ² by C. -/
theorem channel_contracts {rule : ChannelRule q} {B C : Rat} (hm : m.Valid)
    (hL : Spread m.prior rule.spread) (inside : B ≤ rule.basin) (semidefinite : rule.Semidefinite m)
    (shrinks : rule.Shrinks m C) : Contracts m B C := by
  intro n small
  have hP := truth_experiment hm n
  have hc : 0 ≤ rule.spread - 2 := by grind
  have low := chiSquare_nonneg hm n
  obtain ⟨s, hs, share⟩ := exists_share low (Rat.le_trans small inside)
  have hy := Rat.mul_nonneg (Rat.mul_nonneg hc semidefinite.1) (b := rule.basin) (by grind)
  have branch := Rat.mul_le_mul_of_nonneg_left (chi_edge_le hm semidefinite hP) hc
  have branch₀ := Rat.mul_nonneg hc (chi_nonneg hm.prior (hP.edge hm).nonneg)
  rw [← chiSquare_eq, ← share] at branch
  have each k := Rat.le_trans (chi_power_le_pow hm.prior hL (hP.edge hm) k)
    (Rat.le_trans (pow_le_pow (by grind) (by grind) k) (pow_le_chord hy hs k))
  have mixed := sum_le fun k hk => Rat.mul_le_mul_of_nonneg_left (each k) (hm.offspring_nonneg k hk)
  have linear (p a b x : Rat) : p * (a + b * x) = a * p + b * (p * x) := by grind
  simp only [linear (m.offspring _), sum_add, sum_mul_left, hm.offspring_sum, ← chi_level] at mixed
  have edge := Rat.mul_le_mul_of_nonneg_left shrinks hs.1
  rw [chiSquare_eq m (n + 1), truth, ← share]
  unfold Model.generating at edge
  exact Rat.le_of_mul_le_mul_left (c := rule.spread - 2) (by grind) (by grind)

end Broadcast
