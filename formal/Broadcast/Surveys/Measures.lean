import Broadcast.Surveys.Uncertainty

/-! Theorem 8 also applies to total variation and to the chance of guessing the root. -/
namespace Broadcast

variable {q : Nat}

/-- An atom's term of the total variation between the roots `a` and `b`. -/
def variationTerm (a b : Fin q) (w : Vec q) : Rat := max ((w a - w b) / 2) ((w b - w a) / 2)

/-- An atom's term of the chance that the best guess of the root is right. -/
def guessTerm (π w : Vec q) : Rat := (List.finRange q).foldr (fun a best => max (π a * w a) best) 0

theorem Sublinear.max {f g : Vec q → Rat} (hf : Sublinear f) (hg : Sublinear g) :
    Sublinear fun w => max (f w) (g w) where
  scale {c w} hc hw := by
    have := fun h : f w ≤ g w => Rat.mul_le_mul_of_nonneg_left h hc
    have := fun h : g w ≤ f w => Rat.mul_le_mul_of_nonneg_left h hc
    simp only [hf.scale hc hw, hg.scale hc hw, Rat.max_def]
    split <;> split <;> grind
  add hu hv := by have := hf.add hu hv; have := hg.add hu hv; grind

theorem variationTerm_sublinear (a b : Fin q) : Sublinear (variationTerm a b) :=
  .max ⟨by grind, by grind⟩ ⟨by grind, by grind⟩

theorem guessTerm_sublinear (π : Vec q) : Sublinear (guessTerm π) := by
  unfold guessTerm
  induction List.finRange q with
  | nil => exact ⟨by simp, by simp⟩
  | cons a states ih => exact .max ⟨by grind, by grind⟩ ih

end Broadcast
