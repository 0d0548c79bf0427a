import Broadcast.Basic.Grouping
import Broadcast.Checker.Model
import Broadcast.Surveys.Survey

/-! # Merges: the sources of a merge are a survey of its result -/
namespace Broadcast

variable {q : Nat} {P Q : Atoms q}

/-- The result has the atoms 0 to `last`. The source at position `i` is shared out among them by
row `i`, whose terms are (atom, share). A source past the last row goes to atom 0. -/
structure Merge where
  last : Nat
  rows : Array (List (Fin (last + 1) × Rat))

namespace Merge

/-- Every row is a law. -/
abbrev Valid (merge : Merge) : Prop :=
  ∀ row ∈ merge.rows, (∀ term ∈ row, 0 ≤ term.2) ∧ ∑ term ∈ row, term.2 = 1

def row (merge : Merge) (i : Nat) : List (Fin (merge.last + 1) × Rat) :=
  merge.rows[i]?.getD [(0, 1)]

theorem Valid.row {merge : Merge} (h : merge.Valid) (i : Nat) :
    (∀ term ∈ merge.row i, 0 ≤ term.2) ∧ ∑ term ∈ merge.row i, term.2 = 1 := by
  unfold Merge.row
  cases found : merge.rows[i]? with
  | none => simp; decide
  | some row => exact h row (Array.mem_of_getElem? found)

/-- Each share of each source, labelled with the atom that takes it. -/
def shares (merge : Merge) (P : Atoms q) : List (Fin (merge.last + 1) × Vec q) :=
  P.zipIdx.flatMap fun x => (merge.row x.2).map fun term => (term.1, fun a => term.2 * x.1 a)

def apply (merge : Merge) (P : Atoms q) : Atoms q :=
  let received := buckets (merge.shares P)
  stored <| (List.finRange _).map fun k a => ∑ w ∈ received[(k : Fin (merge.last + 1))], w a

theorem Valid.survey {merge : Merge} (h : merge.Valid) (known : Survey Q P) :
    Survey Q (merge.apply P) := by
  have sources x (hx : x ∈ P.zipIdx) := known.right _ (List.fst_mem_of_mem_zipIdx hx)
  have shared : ∀ share ∈ merge.shares P, Nonneg share.2 :=
    List.forall_mem_flatMap.2 fun x hx => List.forall_mem_map.2 fun term ht =>
      (sources x hx).scale ((h.row _).1 term ht)
  have parts (k : Fin _) w (hw : w ∈ (buckets (merge.shares P))[k]) := shared _ (mem_buckets hw)
  rw [apply, stored_eq]
  refine theorem_5 known ⟨known.right, ?_, fun {g} hg => ?_⟩
  · exact List.forall_mem_map.2 fun k _ a => sum_nonneg fun w hw => parts k w hw a
  rw [sum_map]
  refine Rat.le_trans ?_ (sum_le fun k _ => hg.parts_le (parts k) fun _ => Rat.le_refl)
  rw [sum_buckets _ fun _ => g, shares, sum_flatMap, ← sum_zipIdx (l := P) 0]
  refine sum_le fun x hx => ?_
  rw [sum_map, sum_congr fun term ht => hg.scale ((h.row _).1 term ht) (sources x hx),
    sum_mul_right, (h.row _).2, Rat.one_mul]
  exact Rat.le_refl

end Merge

def Plan.valid : Plan Merge → Bool
  | .product left right table => left.valid && right.valid && table.Valid
  | _ => true

def Plan.merged (branch : Atoms q) : Plan Merge → Atoms q
  | .none => [fun _ => 1]
  | .branch => branch
  | .product left right table => table.apply (left.merged branch ⋆ right.merged branch)

theorem Plan.survey_merged (h : Survey P Q) :
    ∀ {plan : Plan Merge}, plan.valid → Survey (power P plan.degree) (plan.merged Q)
  | .none, _ => .refl (h.left.power 0)
  | .branch, _ => by rwa [degree, power_one]
  | .product left right table, ok => by
    simp only [valid, Bool.and_eq_true, decide_eq_true_eq] at ok
    exact Merge.Valid.survey ok.2 <| theorem_5 (Survey.power_add h.left _ _).2
      (theorem_7 (survey_merged h ok.1.1) (survey_merged h ok.1.2))

end Broadcast
