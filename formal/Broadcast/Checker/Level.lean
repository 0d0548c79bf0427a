import Broadcast.Checker.Model
import Broadcast.Checker.Split

/-! # One level of a survey: refill, edge, products and mixture, each followed by a split -/
namespace Broadcast

variable {q : Nat} {m : Model q} {P : Atoms q} {held : Held q}

/-- Put the deficit on the corners, which come first, and then apply the channel. -/
def Held.edge (held : Held q) (m : Model q) : Held q :=
  let lost := (List.finRange q).map fun a => ((deficit held.atoms a * grains).floor.toNat, corner a)
  (lost ++ held).map fun x => (x.1, image m.channel x.2)

theorem Held.points_edge :
    (held.edge m).points
      = Broadcast.edge m.channel ((List.finRange q).map corner ++ held.points) := by
  simp [edge, Broadcast.edge, points, Function.comp_def]

theorem Holds.edge (h : Holds held P) (hP : Experiment P) (hm : m.Valid) :
    Holds (held.edge m) (edge m.channel P) := by
  refine .of_le ((mass_accounting h.survey hP).edge hm.channel_nonneg) ?_ fun {g} hg => ?_
  · refine List.forall_mem_map.2 fun x hx => Nonneg.image ?_ hm.channel_nonneg
    simp only [List.mem_append, List.mem_map] at hx
    obtain ⟨a, _, rfl⟩ | hx := hx
    · exact corner_nonneg a
    · exact h.points x hx
  have pulled := hg.image hm.channel_nonneg
  have lost := deficit_nonneg h.survey hP
  simp only [Held.edge, refill, corners, sum_edge, sum_map, sum_append, sum_atoms pulled h.points]
  refine Rat.add_le_add_right.2 (sum_le fun a _ => ?_)
  rw [pulled.scale (lost a) (corner_nonneg a)]
  exact Rat.mul_le_mul_of_nonneg_right (worth_floor_le (lost a)) (pulled.nonneg (corner_nonneg a))

namespace Plan

/-- The skeleton on which the plan ends. -/
def points (branch : Atoms q) : Plan (Table q) → Atoms q
  | .none => [fun _ => 1]
  | .branch => branch
  | .product _ _ table => table.points

def fits (branch : Atoms q) : Plan (Table q) → Bool
  | .product left right table =>
    left.fits branch && right.fits branch && table.Fits (left.points branch ⋆ right.points branch)
  | _ => true

def survey (branch : Held q) : Plan (Table q) → Held q
  | .none => [(grains, fun _ => 1)]
  | .branch => branch
  | .product left right table => table.split ((left.survey branch).times (right.survey branch))

theorem points_survey (plan : Plan (Table q)) :
    (plan.survey held).points = plan.points held.points := by
  cases plan <;> first | rfl | exact Table.points_split _

theorem holds (h : Holds held P) :
    ∀ {plan : Plan (Table q)}, plan.fits held.points →
      Holds (plan.survey held) (power P plan.degree)
  | .none, _ => by
    refine .of_le (.refl (h.survey.right.power 0)) (by simpa [survey] using one_nonneg) fun _ => ?_
    have : worth grains = 1 := by have := grains_pos; unfold worth; grind
    simp [survey, degree, power, this]
  | .branch, _ => by rwa [degree, power_one]
  | .product left right table, fit => by
    simp only [fits, Bool.and_eq_true, decide_eq_true_eq] at fit
    have split := ((holds h fit.1.1).times (holds h fit.1.2)).split (table := table)
      (by rw [Held.points_times, points_survey, points_survey]; exact fit.2)
    exact ⟨split.points, theorem_5 split.survey (Survey.power_add h.survey.right _ _).1⟩

end Plan

structure Level (q : Nat) where
  /-- Its sources are the corners and then the points below, each after the channel. -/
  edge : Table q
  /-- A plan for each degree of the model. -/
  plan : Nat → Plan (Table q)
  /-- Its sources are the points of each plan in turn, times the chance of its degree. -/
  mix : Table q

namespace Level

/-- The level can start from the skeleton `below`. -/
abbrev Follows (step : Level q) (m : Model q) (below : Atoms q) : Prop :=
  step.edge.Fits (Broadcast.edge m.channel ((List.finRange q).map corner ++ below))

abbrev Multiplies (step : Level q) (m : Model q) : Prop :=
  ∀ k ∈ m.degrees, (step.plan k).degree = k ∧ (step.plan k).fits step.edge.points

abbrev Mixes (step : Level q) (m : Model q) : Prop :=
  step.mix.Fits (mixture m.degrees m.offspring fun k => (step.plan k).points step.edge.points)

def run (step : Level q) (m : Model q) (held : Held q) : Held q :=
  let branch := step.edge.split (held.edge m)
  step.mix.split <| m.degrees.flatMap fun k =>
    ((step.plan k).survey branch).map fun x => (x.1, fun a => m.offspring k * x.2 a)

theorem holds {step : Level q} (h : Holds held P) (hP : Experiment P) (hm : m.Valid)
    (follows : step.Follows m held.points) (multiplies : step.Multiplies m) (mixes : step.Mixes m) :
    Holds (step.run m held) (level m P) := by
  have branch := (h.edge hP hm).split (table := step.edge) (Held.points_edge ▸ follows)
  have parts k (hk : k ∈ m.degrees) :
      Holds ((step.plan k).survey (step.edge.split (held.edge m)))
        (power (Broadcast.edge m.channel P) k) := by
    have := Plan.holds branch (plan := step.plan k) (by simpa using (multiplies k hk).2)
    rwa [(multiplies k hk).1] at this
  refine .split (.of_le (theorem_6 hm.offspring_nonneg fun k hk => (parts k hk).survey) ?_ ?_) ?_
  · exact List.forall_mem_flatMap.2 fun k hk => List.forall_mem_map.2 fun x hx =>
      ((parts k hk).points x hx).scale (hm.offspring_nonneg k hk)
  · intro g hg
    simp only [sum_flatMap, sum_map, sum_mixture]
    refine sum_le fun k hk => ?_
    rw [sum_atoms (hg.mul fun _ => hm.offspring_nonneg k hk) (parts k hk).points]
    exact Rat.le_refl
  · rw [Mixes, ← Table.points_split (held := held.edge m) step.edge] at mixes
    simp only [← Plan.points_survey] at mixes
    simpa only [mixture, Held.points, List.map_flatMap, List.map_map, Function.comp_def] using mixes

end Level

end Broadcast
