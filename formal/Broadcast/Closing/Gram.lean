import Broadcast.Surveys.ChiSquare

/-! # Cauchy–Schwarz, in a form that can be added up and needs no square root -/
namespace Broadcast

variable {q : Nat} {a b t a' b' t' : Rat} {ρ : Vec q}

/-- `a` and `b` are the squared norms of two vectors, and `t` is their inner product. -/
def Gram (a b t : Rat) : Prop := ∀ x y : Rat, 0 ≤ a * x ^ 2 + 2 * t * x * y + b * y ^ 2

theorem Gram.sq_le (h : Gram a b t) : t ^ 2 ≤ a * b := by
  have ha := h 1 0
  have hb := h 0 1
  by_cases zero : a + b = 0
  · have := h 1 (-t)
    obtain ⟨rfl, rfl⟩ : a = 0 ∧ b = 0 := by grind
    grind
  · have := h b (-t)
    have := h t (-a)
    exact Rat.le_of_mul_le_mul_left (c := a + b) (by grind) (by grind)

/-- Changing the sign of one of two orthogonal parts keeps the norms. -/
theorem Gram.difference (h : Gram a b t) (h' : Gram a' b' t') :
    (t - t') ^ 2 ≤ (a + a') * (b + b') :=
  Gram.sq_le fun x y => by have := h x y; have := h' x (-y); grind

theorem Gram.add (h : Gram a b t) (h' : Gram a' b' t') : Gram (a + a') (b + b') (t + t') :=
  fun x y => by have := h x y; have := h' x y; grind

theorem Gram.line {c : Rat} (hc : 0 ≤ c) (u v : Rat) : Gram (c * u ^ 2) (c * v ^ 2) (c * u * v) :=
  fun x y => by have := Rat.mul_nonneg hc (sq_nonneg (u * x + v * y)); grind

/-- The moments of two vectors `u` and `v` on a set of states: ⟨1⟩, ⟨u⟩, ⟨v⟩, ⟨u²⟩, ⟨v²⟩, ⟨uv⟩. -/
def Moments (e U V a b t : Rat) : Prop :=
  ∀ x y z : Rat, 0 ≤ a * x ^ 2 + 2 * t * x * y + b * y ^ 2 + 2 * (U * x + V * y) * z + e * z ^ 2

theorem moments (hρ : Nonneg ρ) (u v : Vec q) :
    Moments (mean ρ fun _ => 1) (mean ρ u) (mean ρ v) (mean ρ fun a => u a ^ 2)
      (mean ρ fun a => v a ^ 2) (mean ρ fun a => u a * v a) := fun x y z => by
  have square : 0 ≤ mean ρ fun a => x ^ 2 * u a ^ 2 + 2 * x * y * (u a * v a) + y ^ 2 * v a ^ 2
      + 2 * x * z * u a + 2 * y * z * v a + z ^ 2 * 1 :=
    sum_nonneg fun a _ => by
      have := Rat.mul_nonneg (hρ a) (sq_nonneg (x * u a + y * v a + z)); grind
  simp only [mean_add, mean_scale] at square
  grind

variable {e U V : Rat}

theorem Moments.gram (h : Moments e U V a b t) : Gram a b t := fun x y => by have := h x y 0; grind

theorem Moments.mass_pos (h : Moments e U V a b t) (hU : U ≠ 0) : 0 < e := by
  have := h 0 0 1
  have : U ^ 2 ≤ a * e := Gram.sq_le fun x z => by have := h x 0 z; grind
  have := Lean.Grind.OrderedRing.sq_pos hU
  exact Rat.lt_of_le_of_ne (by grind) (by rintro rfl; grind)

/-- What is left when the means are taken out. -/
theorem Moments.centred (h : Moments e U V a b t) (he : e ≠ 0) :
    Gram (a - e⁻¹ * U ^ 2) (b - e⁻¹ * V ^ 2) (t - e⁻¹ * U * V) := fun x y => by
  have le := h x y (-(e⁻¹ * (U * x + V * y)))
  refine Rat.le_trans le (Rat.le_iff_lt_or_eq.2 (.inr ?_))
  clear le h
  grind

end Broadcast
