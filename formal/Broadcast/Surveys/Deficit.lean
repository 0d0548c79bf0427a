import Broadcast.Surveys.Survey

/-! # Theorem 8, and mass accounting with a deficit -/
namespace Broadcast

variable {q : Nat} {P S : Atoms q} {f : Vec q → Rat}

/-- What the atoms lack of the all-ones vector. -/
def deficit (S : Atoms q) : Vec q := fun a => 1 - ∑ w ∈ S, w a

/-- The atoms, and their deficit on the corners. -/
def refill (S : Atoms q) : Atoms q := corners (deficit S) ++ S

theorem deficit_nonneg (h : Survey S P) (hP : Experiment P) : Nonneg (deficit S) := fun a => by
  have := h.le (.coordinate a)
  have := hP.mass a
  grind [deficit]

theorem refill_experiment (h : Survey S P) (hP : Experiment P) : Experiment (refill S) where
  nonneg := List.forall_mem_append.2 ⟨corners_nonneg (deficit_nonneg h hP), h.left⟩
  mass a := by simp [refill, corners, corner, deficit, Rat.sub_add_cancel]

theorem sum_shortfall :
    sum P (shortfall f) = ∑ a, (∑ w ∈ P, w a) * f (corner a) - sum P f := by
  unfold shortfall
  simp only [sum_sub, sum_comm (l := P), sum_mul_right]

/-- **Theorem 8.** A survey with no deficit has at least as much of every sublinear measure. -/
theorem theorem_8 (h : Survey S P) (hS : Experiment S) (hP : Experiment P) (hf : Sublinear f) :
    sum P f ≤ sum S f := by
  have := h.le hf.shortfall
  simp only [sum_shortfall, hS.mass, hP.mass] at this
  grind

/-- **Mass accounting.** Whatever a survey of an experiment has lost can be put on the corners. -/
theorem mass_accounting (h : Survey S P) (hP : Experiment P) : Survey (refill S) P where
  left := (refill_experiment h hP).nonneg
  right := h.right
  le {g} hg := by
    have below := h.le hg.neg.shortfall
    have negate (Q : Atoms q) : ∑ w ∈ Q, -g w = -sum Q g := by
      simpa [Rat.neg_mul] using sum_mul_left (l := Q) (f := g) (-1)
    have lost : sum (corners (deficit S)) g
        = ∑ a, (∑ w ∈ S, w a) * -g (corner a) - ∑ a, 1 * -g (corner a) := by
      simp only [corners, sum_map, hg.scale (deficit_nonneg h hP _) (corner_nonneg _), ← sum_sub]
      exact sum_congr fun a _ => by grind [deficit]
    simp only [sum_shortfall, hP.mass, negate] at below
    rw [refill, sum_append, lost]
    grind

/-- So a survey with its deficit bounds every sublinear measure from above. -/
theorem Survey.bounds (h : Survey S P) (hP : Experiment P) (hf : Sublinear f) :
    sum P f ≤ sum (refill S) f :=
  theorem_8 (mass_accounting h hP) (refill_experiment h hP) hP hf

/-- The corners are a survey of every experiment. -/
theorem corners_survey (hP : Experiment P) : Survey ((List.finRange q).map corner) P := by
  simpa [refill, corners, deficit, Rat.sub_eq_add_neg] using mass_accounting (.drop hP.nonneg) hP

end Broadcast
