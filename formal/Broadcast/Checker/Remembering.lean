import Broadcast.Checker.Merge
import Broadcast.Surveys.ChiSquare

/-! # The checker for reconstruction, by a merge onto a fixed point, and its proof -/
namespace Broadcast

variable {q : Nat} {m : Model q} {W : Atoms q}

/-- If one level above `W` merges back onto `W`, every depth has at least its χ². -/
theorem fixed_point (hm : m.Valid) (hW : Experiment W) (fixed : Survey (level m W) W) (n : Nat) :
    chi m.prior W ≤ chiSquare m n := by
  have above : Survey (truth m n) W := by
    induction n with
    | zero => exact corners_survey hW
    | succ n ih => exact theorem_5 (ih.level hm) fixed
  exact chiSquare_eq m n ▸ theorem_8 above (truth_experiment hm n) hW (chiTerm_sublinear hm.prior)

/-- A certificate of reconstruction. -/
structure Remembering (q : Nat) where
  bound : Rat
  experiment : Atoms q
  /-- The merge after the edge. -/
  branch : Merge
  /-- A plan for each degree of the model. -/
  plan : Nat → Plan Merge
  /-- The merges that lead, in turn, from the mixture of the plans back to the experiment. -/
  merges : List Merge

namespace Remembering

def ascend (certificate : Remembering q) (m : Model q) : Atoms q :=
  let branch := certificate.branch.apply (edge m.channel certificate.experiment)
  certificate.merges.foldl (fun atoms merge => merge.apply atoms)
    (mixture m.degrees m.offspring fun k => (certificate.plan k).merged branch)

/-- The checker. -/
def check (certificate : Remembering q) (m : Model q) : Check Unit := do
  let W := certificate.experiment
  m.check
  require (AllNonneg W ∧ ∀ a, ∑ w ∈ W, w a = 1) "the atoms are not an experiment"
  require (0 < certificate.bound) "the bound must be positive"
  require (certificate.bound ≤ chi m.prior W)
    "the experiment is less informative than the stated bound"
  require (∀ k ∈ m.degrees, (certificate.plan k).degree = k) "a product has the wrong degree"
  require (certificate.branch.Valid ∧ (∀ k ∈ m.degrees, (certificate.plan k).valid)
    ∧ ∀ merge ∈ certificate.merges, merge.Valid) "the shares of a source are not a law"
  require (certificate.ascend m = W) "the level does not merge back onto the experiment"

/-- **If the checker accepts, then χ² is at least the positive bound at every depth.** -/
theorem check_sound {certificate : Remembering q} (ok : certificate.check m = .ok ()) :
    Remembers m certificate.bound := by
  simp only [check, bind_ok, require_ok] at ok
  obtain ⟨_, valid, _, atoms, _, positive, _, bound, _, degrees, _, laws, back⟩ := ok
  obtain ⟨branch, plans, merges⟩ := laws
  have hm := Model.check_sound valid
  have hW : Experiment certificate.experiment := ⟨atoms.1, atoms.2⟩
  have fixed : Survey (level m certificate.experiment) (certificate.ascend m) := by
    refine List.foldlRecOn _ _ (theorem_6 hm.offspring_nonneg fun k hk => ?_)
      fun _ known merge member => Merge.Valid.survey (merges merge member) known
    have := Plan.survey_merged (Merge.Valid.survey branch (.refl (hW.edge hm).nonneg)) (plans k hk)
    rwa [degrees k hk] at this
  rw [back] at fixed
  exact ⟨hm, positive, fun n => Rat.le_trans bound (fixed_point hm hW fixed n)⟩

end Remembering

end Broadcast
