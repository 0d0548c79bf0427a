import Broadcast.Closing.Moments

/-! # The heart of Theorem 10: χ² of `k` exchangeable branches, bounded by moments of one -/
namespace Broadcast

variable {q : Nat} {π : Vec q} {B : Atoms q} {F G : Vec q → Rat}

/-- The law of Z, the coordinatewise product of `k` independent likelihood ratios. -/
def products (π : Vec q) (B : Atoms q) (k : Nat) : Random q :=
  (tuples B k).map fun t => (prod t (mean π), fun a => ∏ w ∈ t, ratio π w a)

theorem expect_products (k : Nat) (one : F (fun _ => 1) = 1)
    (mul : ∀ u v, F (fun a => u a * v a) = F u * F v) :
    expect (products π B k) F = expect (ratios π B) F ^ k := by
  rw [expect_ratios, ← sum_tuples_prod, expect, products, sum_map]
  refine congrArg _ (funext fun t => ?_)
  rw [prod_mul]
  congr 1
  induction t <;> simp_all

theorem chi_power_le (hπ : Prior π) (hB : AllNonneg B) (k : Nat)
    (h : ∀ Z, Nonneg Z → chiTerm π Z ≤ F Z) : chi π (power B k) ≤ expect (products π B k) F := by
  have listed := sum_power_map (f := chiTerm π) B (fun w => w) k
  rw [List.map_id'] at listed
  rw [chi, listed, expect, products, sum_map]
  refine sum_le fun t ht => ?_
  have atoms w (hw : w ∈ t) := hB w ((mem_tuples.1 ht).2 w hw)
  have factor a : ∏ w ∈ t, w a = prod t (mean π) * ∏ w ∈ t, ratio π w a := by
    rw [← prod_mul]
    exact prod_congr fun w hw => (mean_mul_ratio hπ (atoms w hw) a).symm
  simp only [factor, chiTerm_scale]
  exact Rat.mul_le_mul_of_nonneg_left
    (h _ fun a => prod_nonneg fun w hw => ratio_nonneg hπ (atoms w hw) a)
    (prod_nonneg fun w hw => mean_nonneg hπ (atoms w hw))

/-- Z_a Z_b (S/q² − 2/q), where S = Σ Z, written as a sum of monomials. -/
def cross (a b : Fin q) (Z : Vec q) : Rat :=
  1 / q ^ 2 * ∑ c, Z a * Z b * Z c - 2 / q * (Z a * Z b)

private theorem tangent {x S n : Rat} (hn : 3 ≤ n) (hx : 0 ≤ x) (hS : x ≤ S) :
    x ^ 2 / S ≤ x + x * (S - x) * (S / n ^ 2 - 2 / n) := by
  by_cases zero : S = 0
  · obtain rfl : x = 0 := by grind
    grind
  have := Rat.mul_nonneg (Rat.mul_nonneg hx (b := S - x) (by grind)) (sq_nonneg (S / n - 1))
  have : n ≠ 0 := by grind
  have : (x + x * (S - x) * (S / n ^ 2 - 2 / n)) * S = x ^ 2 + x * (S - x) * (S / n - 1) ^ 2 := by
    grind
  exact div_le_of_le_mul (by grind) (by grind)

/-- Replacing 1/S by its tangent at S = q turns a term of χ² into a polynomial. -/
theorem chiTerm_le_cubic (hq : 3 ≤ (q : Rat)) (hπ : Prior (uniform q)) (Z : Vec q) (hZ : Nonneg Z) :
    chiTerm (uniform q) Z ≤ ∑ a, ((1 - 1 / q) * Z a + (∑ b, cross a b Z - cross a a Z)) := by
  have zero : (q : Rat) ≠ 0 := by grind
  have terms : chiTerm (uniform q) Z = ∑ a, (Z a ^ 2 / sum (List.finRange q) Z - 1 / q * Z a) := by
    rw [chiTerm_eq hπ, mean_uniform, mean_uniform, sum_sub, sum_mul_left]
    simp only [Rat.div_def (_ ^ 2), sum_mul_right]
    by_cases sum (List.finRange q) Z = 0 <;> grind
  rw [terms]
  refine sum_le fun a ha => ?_
  have := tangent hq (hZ a) (term_le_sum (fun b _ => hZ b) ha)
  simp only [cross, sum_sub, sum_mul_left, sum_mul_right]
  grind

/-- The bracket of Theorem 10, where `G` is the degree's generating function, and `s₂` and `s₃` are
E u² and E u³ for one branch. -/
def bracket (q : Rat) (G : Rat → Rat) (s₂ s₃ : Rat) : Rat :=
  1 - 2 * G (1 - s₂ / (q - 1)) + 2 / q * G (1 + ((q - 3) * s₂ - s₃) / (q - 1))
    + (q - 2) / q * G (1 + (2 * s₃ - 3 * (q - 2) * s₂) / ((q - 1) * (q - 2)))

theorem expect_cross (h : Exchangeable B) (k : Nat) {a b : Fin q} (ne : a ≠ b) :
    expect (products (uniform q) B k) (cross a b)
      = 1 / q * (bracket q (· ^ k) (moment B 2 a) (moment B 3 a) - 1) := by
  have pair : expect (products (uniform q) B k) (fun Z => Z a * Z b) = _ :=
    expect_products k (by grind) (by grind)
  have triple c : expect (products (uniform q) B k) (fun Z => Z a * Z b * Z c)
      = average B (fun r => r a * r b * r c) ^ k := expect_products k (by grind) (by grind)
  unfold cross
  simp only [expect_sub, expect_scale, expect_sum, pair, triple]
  rw [sum_but_two ne fun c ca cb => congrArg (· ^ k) (h.triple ne ca cb),
    Exchangeable.repeated_first, h.repeated_second, h.repeated ne]
  simp only [h.pair ne, bracket]
  generalize (1 - moment B 2 a / (q - 1)) ^ k = g₁
  generalize (1 + ((q - 3) * moment B 2 a - moment B 3 a) / (q - 1)) ^ k = g₂
  generalize (1 + _ : Rat) ^ k = g₃
  have : (q : Rat) ≠ 0 := by have := h.states; grind
  grind

theorem chi_power_le_bracket (h : Exchangeable B) (k : Nat) (a : Fin q) :
    chi (uniform q) (power B k) ≤ (q - 1) * bracket q (· ^ k) (moment B 2 a) (moment B 3 a) := by
  refine Rat.le_trans
    (chi_power_le h.prior h.experiment.nonneg k (chiTerm_le_cubic h.states h.prior)) ?_
  have single b : expect (products (uniform q) B k) (fun Z => Z b) = 1 := by
    rw [expect_products k rfl fun _ _ => rfl, expect_coordinate h.prior h.experiment, one_pow]
  have others b := sum_but_one b fun c (ne : c ≠ b) => expect_cross h k ne.symm
  simp only [h.moment_eq _ _ a] at others
  simp only [expect_sum, expect_add, expect_sub, expect_scale, single, others]
  generalize bracket _ _ _ _ = value
  rw [sum_congr (g := fun _ => 1 / q * ((q - 1) * value)) fun b _ => by have := h.states; grind]
  exact Rat.le_iff_lt_or_eq.2 (.inr (mean_const h.prior _))

end Broadcast
