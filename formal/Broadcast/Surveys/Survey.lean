import Broadcast.Surveys.Uncertainty

/-!
# Surveys, and Theorems 5 to 7

SPEC.md makes a survey of `P` by splitting atoms, joining proportional ones, and dropping some. Here
a survey is defined by what those moves preserve, and the moves are lemmas.
-/
namespace Broadcast

variable {q : Nat} {P Q S T : Atoms q} {w : Vec q}

/-- `S` is a survey of `P`: by every uncertainty, it has at most as much as `P`. -/
structure Survey (S P : Atoms q) : Prop where
  left : AllNonneg S
  right : AllNonneg P
  le : ∀ {g}, Uncertainty g → sum S g ≤ sum P g

namespace Survey

theorem refl (hP : AllNonneg P) : Survey P P := ⟨hP, hP, fun _ => Rat.le_refl⟩

/-- The order of the atoms does not matter. -/
theorem perm (hP : AllNonneg P) (h : S.Perm P) : Survey S P :=
  ⟨fun w hw => hP w (h.subset hw), hP, fun _ => by rw [sum_perm h]; exact Rat.le_refl⟩

/-- Any atoms may be dropped. -/
theorem drop (hP : AllNonneg P) : Survey [] P :=
  ⟨nofun, hP, fun hg => sum_nonneg fun w hw => hg.nonneg (hP w hw)⟩

/-- An atom may be split, and a part of it dropped. -/
theorem split (hS : AllNonneg S) (fit : ∀ a, ∑ v ∈ S, v a ≤ w a) : Survey S [w] where
  left := hS
  right := List.forall_mem_singleton.2 fun a =>
    Rat.le_trans (sum_nonneg fun v hv => hS v hv a) (fit a)
  le hg := by simpa using hg.parts_le hS fit

/-- Proportional atoms may be joined. -/
theorem join {c d : Rat} (hc : 0 ≤ c) (hd : 0 ≤ d) (hw : Nonneg w) :
    Survey [fun a => c * w a + d * w a] [fun a => c * w a, fun a => d * w a] where
  left := List.forall_mem_singleton.2 ((hw.scale hc).add (hw.scale hd))
  right := List.forall_mem_cons.2 ⟨hw.scale hc, List.forall_mem_singleton.2 (hw.scale hd)⟩
  le hg := by
    simp [← Rat.add_mul, hg.scale (Rat.add_nonneg hc hd) hw, hg.scale hc hw, hg.scale hd hw]

/-- A move may be made on a part of a list. -/
theorem append (h : Survey S P) (h' : Survey T Q) : Survey (S ++ T) (P ++ Q) where
  left := List.forall_mem_append.2 ⟨h.left, h'.left⟩
  right := List.forall_mem_append.2 ⟨h.right, h'.right⟩
  le hg := by have := h.le hg; have := h'.le hg; grind [sum_append]

theorem edge {M : Fin q → Vec q} (h : Survey S P) (hM : ∀ a, Nonneg (M a)) :
    Survey (edge M S) (edge M P) :=
  ⟨h.left.edge hM, h.right.edge hM, fun hg => by simpa using h.le (hg.image hM)⟩

end Survey

/-- **Theorem 5.** A survey of a survey is a survey. -/
theorem theorem_5 (h : Survey S P) (h' : Survey P Q) : Survey S Q :=
  ⟨h.left, h'.right, fun hg => Rat.le_trans (h.le hg) (h'.le hg)⟩

/-- **Theorem 6.** A mixture of surveys is a survey of the mixture. -/
theorem theorem_6 {ks : List Nat} {p : Nat → Rat} {S P : Nat → Atoms q}
    (hp : ∀ k ∈ ks, 0 ≤ p k) (h : ∀ k ∈ ks, Survey (S k) (P k)) :
    Survey (mixture ks p S) (mixture ks p P) where
  left := .mixture (fun k hk => (h k hk).left) hp
  right := .mixture (fun k hk => (h k hk).right) hp
  le hg := by simpa using sum_le fun k hk => (h k hk).le (hg.mul fun _ => hp k hk)

/-- **Theorem 7.** A product of surveys is a survey of the product. With `Survey.edge`, this covers
the multi-affine map of the recursion. -/
theorem theorem_7 (h : Survey S P) (h' : Survey T Q) : Survey (S ⋆ T) (P ⋆ Q) where
  left := h.left.product h'.left
  right := h.right.product h'.right
  le {g} hg := by
    rw [sum_product, sum_product]
    refine Rat.le_trans (sum_le fun u hu => h'.le (hg.mul (h.left u hu))) ?_
    rw [sum_comm, sum_comm (l := P)]
    refine sum_le fun v hv => ?_
    simpa only [Rat.mul_comm (v _)] using h.le (hg.mul (h'.right v hv))

theorem Survey.power (h : Survey S P) : ∀ k, Survey (power S k) (power P k)
  | 0 => .refl (h.left.power 0)
  | k + 1 => theorem_7 h (h.power k)

/-- One level of the tree keeps surveys. -/
theorem Survey.level {m : Model q} (h : Survey S P) (hm : m.Valid) :
    Survey (level m S) (level m P) :=
  theorem_6 hm.offspring_nonneg fun k _ => (h.edge hm.channel_nonneg).power k

/-- `i` copies times `j` copies are `i + j` copies, so each is a survey of the other. -/
theorem Survey.power_add (hP : AllNonneg P) (i j : Nat) :
    Survey (Broadcast.power P i ⋆ Broadcast.power P j) (Broadcast.power P (i + j)) ∧
    Survey (Broadcast.power P (i + j)) (Broadcast.power P i ⋆ Broadcast.power P j) :=
  have pair := (hP.power i).product (hP.power j)
  ⟨⟨pair, hP.power _, fun _ => by simp [sum_power_add]⟩,
    ⟨hP.power _, pair, fun _ => by simp [sum_power_add]⟩⟩

end Broadcast
