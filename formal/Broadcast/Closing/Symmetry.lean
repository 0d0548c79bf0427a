import Broadcast.Closing.Ratios

/-! # In the Potts model the states are exchangeable -/
namespace Broadcast

variable {q : Nat} {P : Atoms q} {lam : Rat} {law : List (Nat × Rat)}

def uniform (q : Nat) : Vec q := fun _ => 1 / q

theorem mean_uniform (w : Vec q) : mean (uniform q) w = 1 / q * ∑ a, w a := sum_mul_left _

theorem image_potts (w : Vec q) :
    image (Model.potts q lam law).channel w
      = fun a => lam * w a + (1 - lam) * mean (uniform q) w := by
  funext a
  simp only [image, Model.potts, Rat.add_mul, sum_add, ite_mul_zero, sum_ite_eq, sum_mul_left,
    mean_uniform]
  grind

/-- The permutation that exchanges `a` and `b`. -/
def swap (a b c : Fin q) : Fin q := if c = a then b else if c = b then a else c

/-- A sum over states whose terms are all `k`, but for two. -/
theorem sum_but_two {f : Fin q → Rat} {a b : Fin q} {k : Rat} (ne : a ≠ b)
    (h : ∀ c, c ≠ a → c ≠ b → f c = k) : ∑ c, f c = f a + f b + (q - 2) * k := by
  rw [sum_congr (g := fun c => k + (if a = c then f c - k else 0) + if b = c then f c - k else 0)
    (by grind)]
  simp only [sum_add, sum_ite_eq, sum_const, List.length_finRange]
  grind

/-- A sum over states whose terms are all `k`, but for one. -/
theorem sum_but_one {f : Fin q → Rat} {k : Rat} (a : Fin q) (h : ∀ c, c ≠ a → f c = k) :
    ∑ c, f c = f a + (q - 1) * k := by
  rw [sum_congr (g := fun c => k + if a = c then f c - k else 0) (by grind)]
  simp only [sum_add, sum_ite_eq, sum_const, List.length_finRange]
  grind

theorem sum_swap (f : Fin q → Rat) (a b : Fin q) : ∑ c, f (swap a b c) = ∑ c, f c := by
  rw [sum_congr
    (g := fun c => f c + (if a = c then f b - f c else 0) + if b = c then f a - f c else 0)
    (by grind [swap])]
  simp only [sum_add, sum_ite_eq]
  grind

/-- Exchanging two states only reorders the atoms. -/
def Symmetric (P : Atoms q) : Prop :=
  ∀ (a b : Fin q) (f : Vec q → Rat), ∑ w ∈ P, f (fun c => w (swap a b c)) = sum P f

theorem Symmetric.edge (h : Symmetric P) : Symmetric (edge (Model.potts q lam law).channel P) := by
  intro a b f
  rw [sum_edge, sum_edge, ← h a b fun w => f (image _ w)]
  simp only [image_potts, mean_uniform, sum_swap]

theorem Symmetric.power (h : Symmetric P) : ∀ k, Symmetric (power P k)
  | 0 => fun _ _ _ => rfl
  | k + 1 => fun a b f => by
    simp only [Broadcast.power, sum_product]
    rw [← h a b fun u => ∑ v ∈ Broadcast.power P k, f fun c => u c * v c]
    exact sum_congr fun u _ => h.power k a b fun v => f fun c => u (swap a b c) * v c

theorem truth_symmetric : ∀ n, Symmetric (truth (Model.potts q lam law) n)
  | 0 => fun a b f => by
    simp only [truth, sum_map]
    rw [← sum_swap (fun c => f (corner c)) a b]
    exact sum_congr fun c _ => congrArg f (funext fun d => by grind [corner, swap])
  | n + 1 => fun a b f => by
    simp only [truth, level, sum_mixture]
    exact sum_congr fun k _ => (truth_symmetric n).edge.power k a b fun w => f fun c => _ * w c

theorem Symmetric.expect (h : Symmetric P) (a b : Fin q) (F : Vec q → Rat) :
    expect (ratios (uniform q) P) (fun r => F fun c => r (swap a b c))
      = expect (ratios (uniform q) P) F := by
  simp only [expect_ratios]
  rw [← h a b fun w => mean _ w * F (ratio _ w)]
  unfold ratio
  simp only [mean_uniform, sum_swap]

end Broadcast
