import Broadcast.Closing.Gram

/-!
# The estimate on A = ⟨D; E⟩, in the lemma of the rule `channel`

SPEC.md shows A ≤ n√m, for m = 1 + t and n = (‖u‖‖v‖ + |t|)/2. Over the rationals there is no
square root, so `n` is replaced by the larger of |t| and one part of ⟨uv⟩, which is no larger.
-/
namespace Broadcast

variable {L N A t e U V a₁ b₁ t₁ a₂ b₂ t₂ : Rat}

/-- The last step: L n² − 2t² ≤ (L − 2) N. Here `s` is |t|, `N` is ‖u‖²‖v‖², and `p` is the part. -/
private theorem of_part {s p m : Rat} (hL : 4 ≤ L) (hs : 0 ≤ s) (hm : 0 ≤ m) (whole : s ^ 2 ≤ N)
    (part : (2 * p - s) ^ 2 ≤ N) (h : ∀ n, s ≤ n → p ≤ n → A ^ 2 ≤ n ^ 2 * m) :
    L * A ^ 2 ≤ (2 * s ^ 2 + (L - 2) * N) * m := by
  obtain ⟨n, sn, pn, fits⟩ : ∃ n, s ≤ n ∧ p ≤ n ∧ (2 * n - s) ^ 2 ≤ N := by
    by_cases p ≤ s
    · exact ⟨s, by grind⟩
    · exact ⟨p, by grind⟩
  have key : L * n ^ 2 ≤ 2 * s ^ 2 + (L - 2) * N := by
    have := Rat.mul_le_mul_of_nonneg_left fits (c := L - 2) (by grind)
    have gap : 0 ≤ n - s := by grind
    have := Rat.mul_nonneg gap (Rat.mul_nonneg (a := L - 4) (b := 3 * n - s) (by grind) (by grind))
    have := Rat.mul_nonneg gap (b := n - s) gap
    grind
  have := Rat.mul_le_mul_of_nonneg_left (h n sn pn) (c := L) (by grind)
  have := Rat.mul_le_mul_of_nonneg_right key hm
  grind

/-- The hardest case: n + k(t − k) ≤ n√(1 + t). -/
private theorem overshoot {n k : Rat} (hA : 0 ≤ A) (ht : 0 ≤ t) (hn : t ≤ n) (k₁ : k ≤ 1)
    (h : A ≤ n + k * (t - k)) : A ^ 2 ≤ n ^ 2 * (1 + t) := by
  have square {c : Rat} (le : A ≤ n * c) (hc : c ^ 2 ≤ 1 + t) : A ^ 2 ≤ n ^ 2 * (1 + t) := by
    have := pow_le_pow hA le 2
    have := Rat.mul_le_mul_of_nonneg_left hc (sq_nonneg n)
    grind
  by_cases small : t ≤ 8
  · have := sq_nonneg (t - 2 * k)
    have := Rat.mul_le_mul_of_nonneg_left hn ht
    have := Rat.mul_le_mul_of_nonneg_left small ht
    exact square (c := 1 + t / 4) (by grind) (by grind)
  · have := sq_nonneg k
    have := Rat.mul_le_mul_of_nonneg_right k₁ ht
    exact square (c := 2) (by grind) (by grind)

/-- When U + V < −e, both means are negative and k = UV/e lies in (0, e]. -/
private theorem both_negative (hU : 0 ≤ e + U) (hV : 0 ≤ e + V) (low : e + U + V < 0) (he : e < 1) :
    ∃ k, k ≤ 1 ∧ -(e + U + V) ≤ k ∧ k ^ 2 ≤ (1 - e)⁻¹ * U * V := by
  have pos : 0 < e := by grind
  have lower := Rat.mul_nonneg hU hV
  have product := Rat.mul_nonneg (a := -U) (b := -V) (by grind) (by grind)
  have upper := mul_le_mul (x := -U) (y := e) (z := -V) (w := e)
    (by grind) (by grind) (by grind) (by grind)
  have k₀ : 0 ≤ U * V / e := div_nonneg (by grind) (by grind)
  have k₁ : U * V / e ≤ e := div_le_of_le_mul pos (by grind)
  refine ⟨U * V / e, by grind, le_div_of_mul_le pos (by grind), ?_⟩
  have square := Rat.mul_le_mul_of_nonneg_left k₁ k₀
  rw [Rat.div_mul_cancel (by grind)] at square
  have grows : U * V ≤ U * V / (1 - e) :=
    le_div_of_mul_le (by grind) (by have := Rat.mul_nonneg product (Rat.le_of_lt pos); grind)
  rw [Rat.mul_assoc, Rat.mul_comm _ (U * V), ← Rat.div_def, Rat.pow_succ, Rat.pow_one]
  exact Rat.le_trans square grows

/-- The estimate, from the moments of `u` and `v` on E and off E. The four inequalities say that
1 + u, 1 + v and their product are non-negative. -/
theorem excess_le (hL : 4 ≤ L) (inside : Moments e U V a₁ b₁ t₁)
    (outside : Moments (1 - e) (-U) (-V) a₂ b₂ t₂) (hU : 0 ≤ e + U) (hV : 0 ≤ e + V)
    (off : 0 ≤ 1 - e - U - V + t₂) (hm : 0 ≤ 1 + t) (total : t = t₁ + t₂)
    (hA : 0 ≤ A) (excess : A = t₁ - t * (e + U + V)) :
    L * A ^ 2 ≤ (2 * t ^ 2 + (L - 2) * ((a₁ + a₂) * (b₁ + b₂))) * (1 + t) := by
  have whole := (inside.gram.add outside.gram).sq_le
  have parts := inside.gram.difference outside.gram
  rw [← total] at whole
  by_cases sign : t ≤ 0
  · rw [show t ^ 2 = (-t) ^ 2 by grind] at whole ⊢
    refine of_part (p := -t₂) hL (by grind) hm whole (by subst total; grind) fun n _ pn => ?_
    have le : A ≤ (1 + t) * n := by
      have := Rat.mul_le_mul_of_nonneg_right sign off
      have := Rat.mul_le_mul_of_nonneg_left pn hm
      subst total excess; grind
    have := pow_le_pow hA le 2
    have := Rat.mul_le_mul_of_nonneg_right sign (Rat.mul_nonneg hm (sq_nonneg n))
    clear excess total; grind
  have ht : 0 ≤ t := by grind
  by_cases low : 0 ≤ e + U + V
  · refine of_part (p := t₁) hL ht hm whole (by subst total; grind) fun n tn pn => ?_
    have := Rat.mul_nonneg ht low
    exact overshoot (k := 0) hA ht tn (by decide) (by grind)
  have rest : 0 < 1 - e := outside.mass_pos (by grind)
  obtain ⟨k, k₁, lower, upper⟩ := both_negative hU hV (by grind) (by grind)
  -- The mean off E joins the part on E.
  have moved := (inside.gram.add (.line (Rat.le_of_lt (Rat.inv_pos.2 rest)) U V)).difference
    (outside.centred (by grind))
  generalize (1 - e)⁻¹ = c at moved upper
  refine of_part (p := t₁ + c * U * V) hL ht hm whole (by subst total; grind) fun n tn pn => ?_
  have := Rat.mul_le_mul_of_nonneg_left lower ht
  exact overshoot hA ht tn k₁ (by subst excess; grind)

end Broadcast
