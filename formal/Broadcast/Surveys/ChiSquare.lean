import Broadcast.Surveys.Deficit
import Broadcast.Surveys.Recursion

/-! # χ² is the sum of a sublinear function of the atoms -/
namespace Broadcast

variable {q : Nat} {π u v w : Vec q} {P : Atoms q} {m : Model q}

/-- ⟨π, w⟩, which for an atom is its probability. -/
def mean (π w : Vec q) : Rat := ∑ a, π a * w a

/-- An atom's term of χ². -/
def chiTerm (π w : Vec q) : Rat :=
  let overall := mean π w
  ∑ a, π a * (w a - overall) ^ 2 / overall

/-- χ² of a list of atoms. -/
abbrev chi (π : Vec q) (P : Atoms q) : Rat := sum P (chiTerm π)

theorem chiSquare_eq (m : Model q) (n : Nat) : chiSquare m n = chi m.prior (truth m n) :=
  theorem_4 m n (chiTerm m.prior)

/-- A positive law on the states. -/
structure Prior (π : Vec q) : Prop where
  pos : ∀ a, 0 < π a
  total : ∑ a, π a = 1

theorem Model.Valid.prior (hm : m.Valid) : Prior m.prior := ⟨hm.prior_pos, hm.prior_sum⟩

theorem Prior.nonneg (hπ : Prior π) : Nonneg π := fun a => Rat.le_of_lt (hπ.pos a)

theorem mean_add : mean π (fun a => u a + v a) = mean π u + mean π v := by
  simp only [mean, Rat.mul_add, sum_add]

theorem mean_scale (c : Rat) : mean π (fun a => c * w a) = c * mean π w := by
  simp only [mean, ← sum_mul_left]
  exact sum_congr (by grind)

theorem mean_const (hπ : Prior π) (c : Rat) : mean π (fun _ => c) = c := by
  rw [mean, sum_mul_right, hπ.total, Rat.one_mul]

theorem mean_congr (h : ∀ a, u a = v a) : mean π u = mean π v := congrArg _ (funext h)

theorem mean_le (hπ : Prior π) (h : ∀ a, u a ≤ v a) : mean π u ≤ mean π v :=
  sum_le fun a _ => Rat.mul_le_mul_of_nonneg_left (h a) (hπ.nonneg a)

theorem mean_nonneg (hπ : Prior π) (hw : Nonneg w) : 0 ≤ mean π w :=
  sum_nonneg fun a _ => hπ.nonneg.mul hw a

theorem term_le_mean (hπ : Prior π) (hw : Nonneg w) (a : Fin q) : π a * w a ≤ mean π w :=
  term_le_sum (fun a _ => hπ.nonneg.mul hw a) (List.mem_finRange a)

theorem eq_zero_of_mean (hπ : Prior π) (hw : Nonneg w) (h : mean π w = 0) (a : Fin q) :
    w a = 0 := by
  have := term_le_mean hπ hw a
  have := Rat.mul_pos_iff_of_pos_left (b := w a) (hπ.pos a)
  grind

theorem mean_image (hm : m.Valid) : mean m.prior (image m.channel w) = mean m.prior w := by
  simp only [mean, image, ← sum_mul_left, ← Rat.mul_assoc]
  rw [sum_comm]
  simp only [sum_mul_right, hm.stationary]

theorem Experiment.sum_mean (hP : Experiment P) (hπ : Prior π) : sum P (mean π) = 1 := by
  unfold mean
  simp [sum_comm (l := P), sum_mul_left, hP.mass, hπ.total]

theorem chiTerm_nonneg (hπ : Prior π) (hw : Nonneg w) : 0 ≤ chiTerm π w :=
  sum_nonneg fun a _ => div_nonneg (Rat.mul_nonneg (hπ.nonneg a) (sq_nonneg _)) (mean_nonneg hπ hw)

theorem chi_nonneg (hπ : Prior π) (hP : AllNonneg P) : 0 ≤ chi π P :=
  sum_nonneg fun w hw => chiTerm_nonneg hπ (hP w hw)

theorem chiTerm_scale (c : Rat) : chiTerm π (fun a => c * w a) = c * chiTerm π w := by
  simp only [chiTerm, mean_scale, ← sum_mul_left]
  exact sum_congr fun a _ => by by_cases c = 0 <;> by_cases mean π w = 0 <;> grind

/-- The form in SPEC.md. -/
theorem chiTerm_eq (hπ : Prior π) :
    chiTerm π w = mean π (fun a => w a ^ 2) / mean π w - mean π w := by
  by_cases h : mean π w = 0
  · simp [chiTerm, h, Rat.div_def, Rat.sub_self]
  have : chiTerm π w = mean π fun a => (mean π w)⁻¹ * w a ^ 2 + -2 * w a + mean π w :=
    sum_congr fun a _ => by grind
  simp only [this, mean_add, mean_scale, mean_const hπ]
  grind

private theorem sq_div_add {x y s t : Rat} (hs : 0 < s) (ht : 0 < t) :
    (x + y) ^ 2 / (s + t) ≤ x ^ 2 / s + y ^ 2 / t := by
  have := div_nonneg (sq_nonneg (x * t - y * s)) (Rat.le_of_lt (Rat.mul_pos hs ht))
  have : (x ^ 2 / s + y ^ 2 / t) * (s + t) = (x + y) ^ 2 + (x * t - y * s) ^ 2 / (s * t) := by grind
  exact div_le_of_le_mul (by grind) (by grind)

theorem chiTerm_sublinear (hπ : Prior π) : Sublinear (chiTerm π) where
  scale _ _ := chiTerm_scale _
  add {u v} hu hv := by
    by_cases hs : mean π u = 0
    · simpa [eq_zero_of_mean hπ hu hs] using (Rat.add_le_add_right (c := chiTerm π v)).2
        (chiTerm_nonneg hπ hu)
    by_cases ht : mean π v = 0
    · simpa [eq_zero_of_mean hπ hv ht] using (Rat.add_le_add_left (c := chiTerm π u)).2
        (chiTerm_nonneg hπ hv)
    simp only [chiTerm, mean_add, ← sum_add]
    refine sum_le fun a _ => ?_
    have := Rat.mul_le_mul_of_nonneg_left (sq_div_add (x := u a - mean π u) (y := v a - mean π v)
      (Rat.lt_of_le_of_ne (mean_nonneg hπ hu) (Ne.symm hs))
      (Rat.lt_of_le_of_ne (mean_nonneg hπ hv) (Ne.symm ht))) (hπ.nonneg a)
    rw [show u a + v a - (mean π u + mean π v) = u a - mean π u + (v a - mean π v) by grind]
    simpa only [Rat.div_def, Rat.mul_add (π a), Rat.mul_assoc] using this

theorem chi_level :
    chi π (level m P) = ∑ k ∈ m.degrees, m.offspring k * chi π (power (edge m.channel P) k) := by
  simp only [chi, level, sum_mixture, chiTerm_scale, sum_mul_left]

end Broadcast
