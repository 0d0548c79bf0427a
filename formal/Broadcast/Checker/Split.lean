import Broadcast.Basic.Grains
import Broadcast.Basic.Grouping
import Broadcast.Surveys.Deficit

/-!
# Surveys as the checker holds them, and the steps on them

A survey is a list of points, each with a weight in grains. Whether a table fits depends on the
points alone, so it is tested once for a whole phase.
-/
namespace Broadcast

variable {q : Nat} {P Q : Atoms q} {g : Vec q → Rat}

abbrev Held (q : Nat) := List (Nat × Vec q)

def Held.points (held : Held q) : Atoms q := held.map (·.2)

def Held.atoms (held : Held q) : Atoms q :=
  held.map fun x => have c := worth x.1; fun a => c * x.2 a

/-- The held atoms are a survey of `P`. -/
structure Holds (held : Held q) (P : Atoms q) : Prop where
  points : ∀ x ∈ held, Nonneg x.2
  survey : Survey held.atoms P

variable {held other : Held q}

theorem sum_atoms (hg : Uncertainty g) (h : ∀ x ∈ held, Nonneg x.2) :
    sum held.atoms g = ∑ x ∈ held, worth x.1 * g x.2 :=
  sum_map.trans (sum_congr fun x hx => hg.scale (worth_nonneg _) (h x hx))

/-- The way to show that a step is sound: compare its result with a known survey `Q`. -/
theorem Holds.of_le (known : Survey Q P) (points : ∀ x ∈ held, Nonneg x.2)
    (le : ∀ {g}, Uncertainty g → ∑ x ∈ held, worth x.1 * g x.2 ≤ sum Q g) : Holds held P :=
  ⟨points, theorem_5 ⟨List.forall_mem_map.2 fun x hx => (points x hx).scale (worth_nonneg _),
    known.left, fun hg => sum_atoms hg points ▸ le hg⟩ known⟩

/-- All pairs of points. -/
def Held.times (held other : Held q) : Held q :=
  held.flatMap fun x => other.map fun y => (x.1 * y.1 / grains, fun a => x.2 a * y.2 a)

theorem Held.points_times : (held.times other).points = held.points ⋆ other.points := by
  simp [times, points, product, List.map_flatMap, List.flatMap_map, Function.comp_def]

theorem Holds.times (h : Holds held P) (h' : Holds other Q) : Holds (held.times other) (P ⋆ Q) := by
  refine .of_le (theorem_7 h.survey h'.survey) (List.forall_mem_flatMap.2 fun x hx =>
    List.forall_mem_map.2 fun y hy => (h.points x hx).mul (h'.points y hy)) fun {g} hg => ?_
  simp only [Held.times, Held.atoms, sum_product, sum_flatMap, sum_map]
  refine sum_le fun x hx => sum_le fun y hy => ?_
  have point := (h.points x hx).mul (h'.points y hy)
  refine Rat.le_trans (Rat.mul_le_mul_of_nonneg_right (worth_mul_le ..) (hg.nonneg point)) ?_
  rw [← hg.scale (Rat.mul_nonneg (worth_nonneg _) (worth_nonneg _)) point]
  exact Rat.le_iff_lt_or_eq.2 (.inr (congrArg g (by grind)))

/-- A skeleton, and for the source at each position the terms (point, weight in grains). -/
structure Table (q : Nat) where
  size : Nat
  point : Fin size → Vec q
  row : Nat → List (Fin size × Nat)

def Table.points (table : Table q) : Atoms q := (List.finRange table.size).map table.point

/-- No point is negative, and no row overdraws its source. -/
abbrev Table.Fits (table : Table q) (sources : Atoms q) : Prop :=
  (∀ k, Nonneg (table.point k)) ∧ ∀ source ∈ sources.zipIdx, table.row source.2 ≠ [] →
    ∀ a, ∑ term ∈ table.row source.2, worth term.2 * table.point term.1 a ≤ source.1 a

/-- Each source passes its weight along its row. What the row leaves out is dropped. -/
def Table.split (table : Table q) (held : Held q) : Held q :=
  let received := buckets <| held.zipIdx.flatMap fun x =>
    (table.row x.2).map fun term => (term.1, x.1.1 * term.2 / grains)
  (List.finRange table.size).map fun k => (received[k].sum, table.point k)

@[simp] theorem Table.points_split (table : Table q) :
    (table.split held).points = table.points := by
  simp [split, Held.points, points, Function.comp_def]

theorem Holds.split {table : Table q} (h : Holds held P) (fits : table.Fits held.points) :
    Holds (table.split held) P := by
  refine .of_le h.survey (List.forall_mem_map.2 fun k _ => fits.1 k) fun {g} hg => ?_
  simp only [Table.split, sum_map, worth_sum, ← sum_mul_right, sum_atoms hg h.points]
  rw [sum_buckets _ fun k c => worth c * g (table.point k), sum_flatMap, ← sum_zipIdx (l := held) 0]
  refine sum_le fun x hx => ?_
  have row a : ∑ term ∈ table.row x.2, worth term.2 * table.point term.1 a ≤ x.1.2 a := by
    by_cases empty : table.row x.2 = []
    · exact empty ▸ h.points _ (List.fst_mem_of_mem_zipIdx hx) a
    · refine fits.2 (x.1.2, x.2) ?_ empty a
      rw [Held.points, List.zipIdx_map]
      exact List.mem_map_of_mem hx
  have parts := hg.parts_le (fun term _ => (fits.1 term.1).scale (worth_nonneg term.2)) row
  refine Rat.le_trans ?_ (Rat.mul_le_mul_of_nonneg_left parts (worth_nonneg _))
  rw [sum_map, ← sum_mul_left]
  refine sum_le fun term _ => ?_
  rw [hg.scale (worth_nonneg _) (fits.1 _), ← Rat.mul_assoc]
  exact Rat.mul_le_mul_of_nonneg_right (worth_mul_le ..) (hg.nonneg (fits.1 _))

end Broadcast
