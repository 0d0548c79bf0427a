import Broadcast.Surveys.Atoms

/-!
# The functions by which lists of atoms are compared

A measure of information sums a sublinear function of the atoms: one that is convex, and homogeneous
of degree 1. What it lacks of its value on the corners is an *uncertainty*: concave, homogeneous and
non-negative. Splitting an atom lowers every uncertainty, and so does dropping it.
-/
namespace Broadcast

variable {q : Nat} {α : Type} {f g : Vec q → Rat} {u v w : Vec q}

structure Sublinear (f : Vec q → Rat) : Prop where
  scale : ∀ {c w}, 0 ≤ c → Nonneg w → f (fun a => c * w a) = c * f w
  add : ∀ {u v}, Nonneg u → Nonneg v → f (fun a => u a + v a) ≤ f u + f v

structure Uncertainty (g : Vec q → Rat) : Prop where
  scale : ∀ {c w}, 0 ≤ c → Nonneg w → g (fun a => c * w a) = c * g w
  add : ∀ {u v}, Nonneg u → Nonneg v → g u + g v ≤ g fun a => u a + v a
  nonneg : ∀ {w}, Nonneg w → 0 ≤ g w

theorem Sublinear.of_sum (hf : Sublinear f) {l : List α} {atom : α → Vec q}
    (h : ∀ x ∈ l, Nonneg (atom x)) : f (fun a => ∑ x ∈ l, atom x a) ≤ ∑ x ∈ l, f (atom x) := by
  induction l with
  | nil => have := hf.scale Rat.le_refl one_nonneg; simp_all
  | cons x l ih =>
    obtain ⟨hx, hl⟩ := List.forall_mem_cons.1 h
    exact Rat.le_trans (hf.add hx fun a => sum_nonneg fun y hy => hl y hy a)
      (Rat.add_le_add_left.2 (ih hl))

/-- What `f` would gain if the atom were split into corners. -/
def shortfall (f : Vec q → Rat) (w : Vec q) : Rat := ∑ a, w a * f (corner a) - f w

theorem Sublinear.shortfall (hf : Sublinear f) : Uncertainty (shortfall f) where
  scale hc hw := by
    simp only [Broadcast.shortfall, hf.scale hc hw, Rat.mul_assoc, sum_mul_left]; grind
  add hu hv := by
    have := hf.add hu hv
    simp only [Broadcast.shortfall, Rat.add_mul, sum_add]; grind
  nonneg {w} hw := by
    have split := hf.of_sum (l := List.finRange q) fun a _ => (corner_nonneg a).scale (hw a)
    have whole : (fun b => ∑ a, w a * corner a b) = w := by simp [corner]
    simp only [whole, hf.scale (hw _) (corner_nonneg _)] at split
    exact (Rat.le_iff_sub_nonneg _ _).1 split

namespace Uncertainty

theorem neg (hg : Uncertainty g) : Sublinear fun w => -g w where
  scale hc hw := by rw [hg.scale hc hw, Rat.mul_neg]
  add hu hv := by have := hg.add hu hv; grind

/-- Parts that fit inside `w` have at most its uncertainty. -/
theorem parts_le (hg : Uncertainty g) {l : List α} {atom : α → Vec q}
    (h : ∀ x ∈ l, Nonneg (atom x)) (fit : ∀ a, ∑ x ∈ l, atom x a ≤ w a) :
    ∑ x ∈ l, g (atom x) ≤ g w := by
  induction l generalizing w with
  | nil => exact hg.nonneg fit
  | cons x l ih =>
    obtain ⟨hx, hl⟩ := List.forall_mem_cons.1 h
    have fit' a : ∑ y ∈ l, atom y a ≤ w a - atom x a := by have := fit a; grind [sum_cons]
    have joined := hg.add hx fun a => Rat.le_trans (sum_nonneg fun y hy => hl y hy a) (fit' a)
    rw [show (fun a => atom x a + (w a - atom x a)) = w by grind] at joined
    exact Rat.le_trans (Rat.add_le_add_left.2 (ih hl fit')) joined

theorem coordinate (a : Fin q) : Uncertainty fun w => w a :=
  ⟨fun _ _ => rfl, fun _ _ => Rat.le_refl, fun hw => hw a⟩

theorem image (hg : Uncertainty g) {M : Fin q → Vec q} (hM : ∀ a, Nonneg (M a)) :
    Uncertainty fun w => g (image M w) where
  scale hc hw := by rw [image_scale, hg.scale hc (hw.image hM)]
  add hu hv := by
    unfold Broadcast.image
    simp only [Rat.mul_add, sum_add]
    exact hg.add (hu.image hM) (hv.image hM)
  nonneg hw := hg.nonneg (hw.image hM)

theorem mul (hg : Uncertainty g) (hv : Nonneg v) : Uncertainty fun w => g fun a => v a * w a where
  scale hc hw := by rw [← hg.scale hc (hv.mul hw)]; congr 1; grind
  add hu hw := by simpa only [Rat.mul_add] using hg.add (hv.mul hu) (hv.mul hw)
  nonneg hw := hg.nonneg (hv.mul hw)

end Uncertainty

end Broadcast
