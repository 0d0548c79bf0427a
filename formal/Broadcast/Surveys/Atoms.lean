import Broadcast.Basic.Sums

/-!
# Atoms, and the three steps of a level

An atom lists the chance of one observation given each state of the root. A list of atoms is always
used through the sums `∑ w ∈ P, f w`, so each step comes with a lemma that evaluates them.
-/
namespace Broadcast

abbrev Vec (q : Nat) := Fin q → Rat

abbrev Atoms (q : Nat) := List (Vec q)

variable {q : Nat} {P Q : Atoms q} {f : Vec q → Rat} {M : Fin q → Vec q} {u v w : Vec q} {c : Rat}

abbrev Nonneg (w : Vec q) : Prop := ∀ a, 0 ≤ w a

abbrev AllNonneg (P : Atoms q) : Prop := ∀ w ∈ P, Nonneg w

/-- An experiment: non-negative atoms that sum to the all-ones vector. -/
structure Experiment (P : Atoms q) : Prop where
  nonneg : AllNonneg P
  mass : ∀ a, ∑ w ∈ P, w a = 1

/-- The atom that reveals the state `a`. -/
def corner (a : Fin q) : Vec q := fun b => if a = b then 1 else 0

/-- The corners, with the weights `δ`. -/
def corners (δ : Vec q) : Atoms q := (List.finRange q).map fun a b => δ a * corner a b

/-- The matrix `M` times the vector `w`. -/
def image (M : Fin q → Vec q) (w : Vec q) : Vec q := fun a => ∑ b, M a b * w b

/-- What one branch shows of its parent, if `P` is what its subtree shows of the child. -/
def edge (M : Fin q → Vec q) (P : Atoms q) : Atoms q := P.map (image M)

/-- Two observations that are independent given the root. -/
def product (P Q : Atoms q) : Atoms q := P.flatMap fun u => Q.map fun v a => u a * v a

infixl:70 " ⋆ " => product

/-- `k` independent copies. -/
def power (P : Atoms q) : Nat → Atoms q
  | 0 => [fun _ => 1]
  | k + 1 => P ⋆ power P k

/-- The list `parts k` with chance `p k`, for each `k` in `ks`. -/
def mixture (ks : List Nat) (p : Nat → Rat) (parts : Nat → Atoms q) : Atoms q :=
  ks.flatMap fun k => (parts k).map fun w a => p k * w a

/-- One level of the tree: an edge, a product of branches, and a mixture over the degree. -/
def level (m : Model q) (P : Atoms q) : Atoms q :=
  mixture m.degrees m.offspring (power (edge m.channel P))

theorem image_scale : image M (fun a => c * w a) = fun a => c * image M w a := by
  funext a
  simp only [image, ← sum_mul_left]
  exact sum_congr (by grind)

@[simp] theorem sum_edge : sum (edge M P) f = ∑ w ∈ P, f (image M w) := sum_map

@[simp] theorem sum_product : sum (P ⋆ Q) f = ∑ u ∈ P, ∑ v ∈ Q, f fun a => u a * v a := by
  simp [product]

@[simp] theorem sum_mixture {ks : List Nat} {p : Nat → Rat} {parts : Nat → Atoms q} :
    sum (mixture ks p parts) f = ∑ k ∈ ks, ∑ w ∈ parts k, f fun a => p k * w a := by
  simp [mixture]

theorem sum_power_map {α : Type} (l : List α) (atom : α → Vec q) (k : Nat) :
    sum (power (l.map atom) k) f = ∑ t ∈ tuples l k, f fun a => ∏ x ∈ t, atom x a := by
  induction k generalizing f <;> simp_all [power, tuples]

theorem sum_power_add (i j : Nat) : sum (power P (i + j)) f = sum (power P i ⋆ power P j) f := by
  induction i generalizing f with
  | zero => simp [power]
  | succ i ih => simp [Nat.add_right_comm i 1 j, power, ih, Rat.mul_assoc]

/-! Every step keeps atoms non-negative. -/

theorem Nonneg.add (hu : Nonneg u) (hv : Nonneg v) : Nonneg fun a => u a + v a :=
  fun a => Rat.add_nonneg (hu a) (hv a)

theorem Nonneg.mul (hu : Nonneg u) (hv : Nonneg v) : Nonneg fun a => u a * v a :=
  fun a => Rat.mul_nonneg (hu a) (hv a)

theorem Nonneg.scale (hw : Nonneg w) (hc : 0 ≤ c) : Nonneg fun a => c * w a :=
  fun a => Rat.mul_nonneg hc (hw a)

theorem Nonneg.image (hw : Nonneg w) (hM : ∀ a, Nonneg (M a)) : Nonneg (image M w) :=
  fun a => sum_nonneg fun b _ => (hM a).mul hw b

theorem one_nonneg : Nonneg fun _ : Fin q => 1 := fun _ => by grind

theorem corner_nonneg (a : Fin q) : Nonneg (corner a) := fun b => by grind [corner]

theorem corners_nonneg (hw : Nonneg w) : AllNonneg (corners w) :=
  List.forall_mem_map.2 fun a _ => (corner_nonneg a).scale (hw a)

theorem AllNonneg.edge (hP : AllNonneg P) (hM : ∀ a, Nonneg (M a)) : AllNonneg (edge M P) :=
  List.forall_mem_map.2 fun w hw => (hP w hw).image hM

theorem AllNonneg.product (hP : AllNonneg P) (hQ : AllNonneg Q) : AllNonneg (P ⋆ Q) :=
  List.forall_mem_flatMap.2 fun u hu => List.forall_mem_map.2 fun v hv => (hP u hu).mul (hQ v hv)

theorem AllNonneg.power (hP : AllNonneg P) : ∀ k, AllNonneg (power P k)
  | 0 => List.forall_mem_singleton.2 one_nonneg
  | k + 1 => hP.product (hP.power k)

theorem AllNonneg.mixture {ks : List Nat} {p : Nat → Rat} {parts : Nat → Atoms q}
    (h : ∀ k ∈ ks, AllNonneg (parts k)) (hp : ∀ k ∈ ks, 0 ≤ p k) : AllNonneg (mixture ks p parts) :=
  List.forall_mem_flatMap.2 fun k hk => List.forall_mem_map.2 fun w hw =>
    (h k hk w hw).scale (hp k hk)

/-! Every step makes experiments from experiments. -/

theorem Experiment.edge {m : Model q} (hP : Experiment P) (hm : m.Valid) :
    Experiment (edge m.channel P) where
  nonneg := hP.nonneg.edge hm.channel_nonneg
  mass a := by
    simp only [sum_edge, image]
    simp [sum_comm (l := P), sum_mul_left, hP.mass, hm.channel_sum]

theorem Experiment.power (hP : Experiment P) (k : Nat) : Experiment (power P k) where
  nonneg := hP.nonneg.power k
  mass a := by induction k <;> simp_all [Broadcast.power, sum_mul_left, hP.mass]

theorem Experiment.level {m : Model q} (hP : Experiment P) (hm : m.Valid) :
    Experiment (level m P) where
  nonneg := .mixture (fun k _ => ((hP.edge hm).power k).nonneg) hm.offspring_nonneg
  mass a := by simp [Broadcast.level, sum_mul_left, ((hP.edge hm).power _).mass, hm.offspring_sum]

end Broadcast
