import Broadcast.Closing.Excess

/-! # The bound on ‖D‖², in the lemma of the rule `channel` -/
namespace Broadcast

variable {q : Nat} {π u v x y : Vec q} {L : Rat}

/-- `L` is at least 4, and at least 1/π₁ + 1/π₂ for the two smallest entries of `π`. -/
abbrev Spread (π : Vec q) (L : Rat) : Prop := 4 ≤ L ∧ ∀ a b, a ≠ b → 1 / π a + 1 / π b ≤ L

/-- Two non-negative vectors of one mean A, on disjoint sets, have squared norms of at most L A². -/
theorem disjoint_norms (hπ : Prior π) (hL : Spread π L) (hx : Nonneg x) (hy : Nonneg y)
    (apart : ∀ a, x a * y a = 0) (same : mean π y = mean π x) :
    mean π (fun a => x a ^ 2) + mean π (fun a => y a ^ 2) ≤ L * mean π x ^ 2 := by
  have hA := mean_nonneg hπ hx
  by_cases zero : mean π x = 0
  · simp only [eq_zero_of_mean hπ hx zero, eq_zero_of_mean hπ hy (same.trans zero), zero,
    mean_const hπ]
    grind
  have tallest {w : Vec q} (hw : Nonneg w) a : w a ≤ mean π w / π a :=
    le_div_of_mul_le (hπ.pos a) (Rat.mul_comm .. ▸ term_le_mean hπ hw a)
  have pair a b : x a ^ 2 * y b + x a * y b ^ 2 ≤ mean π x * L * x a * y b := by
    by_cases equal : a = b
    · subst equal
      obtain h | h := Rat.mul_eq_zero.1 (apart a) <;> rw [h] <;> grind
    have := Rat.mul_le_mul_of_nonneg_left (hL.2 a b equal) hA
    have := tallest hx a
    have := same ▸ tallest hy b
    have sum : x a + y b ≤ mean π x * L := by simp only [Rat.div_def] at *; grind
    have := Rat.mul_le_mul_of_nonneg_left sum (Rat.mul_nonneg (hx a) (hy b))
    grind
  have once a := mean_le hπ (pair a)
  simp only [mean_add, mean_scale] at once
  simp only [Rat.mul_comm _ (mean π _), same] at once
  have twice := mean_le hπ once
  simp only [mean_add, mean_scale] at twice
  exact Rat.le_of_mul_le_mul_left (c := mean π x) (by grind) (by grind)

/-- SPEC.md's D = m·uv − t·f, for t = ⟨uv⟩. -/
def remainder (t : Rat) (u v : Vec q) : Vec q := fun a => u a * v a - t * (1 + u a + v a)

theorem mean_remainder (ρ : Vec q) (t : Rat) : mean ρ (remainder t u v)
    = mean ρ (fun a => u a * v a) - t * (mean ρ (fun _ => 1) + mean ρ u + mean ρ v) := by
  rw [mean_congr (v := fun a => u a * v a + -t * (1 + u a + v a)) (by grind [remainder]),
    mean_add, mean_scale, mean_add, mean_add]
  grind

theorem mean_shifted (ρ : Vec q) : mean ρ (fun a => (1 + u a) * (1 + v a))
    = mean ρ (fun _ => 1) + mean ρ u + mean ρ v + mean ρ fun a => u a * v a := by
  simp only [← mean_add]
  exact mean_congr (by grind)

/-- ‖D‖² ≤ (2t² + (L − 2)‖u‖²‖v‖²) m, which is SPEC.md's ρ ≤ cσ². -/
theorem remainder_le (hπ : Prior π) (hL : Spread π L) {t : Rat} (ht : t = mean π fun a => u a * v a)
    (hu : Nonneg fun a => 1 + u a) (hv : Nonneg fun a => 1 + v a)
    (u₀ : mean π u = 0) (v₀ : mean π v = 0) :
    mean π (fun a => remainder t u v a ^ 2)
      ≤ (2 * t ^ 2 + (L - 2) * (mean π (fun a => u a ^ 2) * mean π fun a => v a ^ 2))
        * (1 + t) := by
  have centred : mean π (remainder t u v) = 0 := by rw [mean_remainder, mean_const hπ]; grind
  have excess ρ := mean_remainder (u := u) (v := v) ρ t
  generalize remainder t u v = D at centred excess ⊢
  -- The prior on E = {D > 0} and off it, and the positive and negative parts of D.
  let on : Vec q := fun a => if 0 < D a then π a else 0
  let off : Vec q := fun a => if 0 < D a then 0 else π a
  let x : Vec q := fun a => if 0 < D a then D a else 0
  let y : Vec q := fun a => if 0 < D a then 0 else -D a
  have on₀ : Nonneg on := fun a => by have := hπ.pos a; grind
  have off₀ : Nonneg off := fun a => by have := hπ.pos a; grind
  have split (w : Vec q) : mean π w = mean on w + mean off w := by
    simp only [mean, ← sum_add]; exact sum_congr (by grind)
  have positive : mean π x = mean on D := sum_congr (by grind)
  have same : mean π y = mean π x := by
    have : mean π x = mean π fun a => D a + y a := mean_congr (by grind)
    rw [this, mean_add, centred, Rat.zero_add]
  have norms := disjoint_norms hπ hL (x := x) (y := y) (by grind) (by grind) (by grind) same
  rw [← mean_add, mean_congr (v := fun a => D a ^ 2) (by grind)] at norms
  have mass : mean off (fun _ => 1) = 1 - mean on fun _ => 1 := by
    have := split fun _ => 1; rw [mean_const hπ] at this; grind
  have offU : mean off u = -mean on u := by have := split u; grind
  have offV : mean off v = -mean on v := by have := split v; grind
  have outside := moments off₀ u v
  have joint : 0 ≤ mean off _ := sum_nonneg fun a _ => off₀.mul (hu.mul hv) a
  have whole := mean_nonneg hπ (hu.mul hv)
  rw [mean_shifted] at joint whole
  rw [mass, offU, offV] at outside joint
  rw [mean_const hπ, u₀, v₀, ← ht] at whole
  rw [split fun a => u a ^ 2, split fun a => v a ^ 2]
  exact Rat.le_trans norms <| excess_le hL.1 (moments on₀ u v) outside
    (mean_add ▸ sum_nonneg fun a _ => on₀.mul hu a) (mean_add ▸ sum_nonneg fun a _ => on₀.mul hv a)
    (by simpa only [Rat.sub_eq_add_neg] using joint) (by simpa using whole) (ht.trans (split _))
    (mean_nonneg hπ (by grind)) (positive.trans (excess on))

end Broadcast
