import Broadcast.Checker.Level
import Broadcast.Closing.Channel
import Broadcast.Closing.Potts

/-! # The checker for non-reconstruction, and its proof -/
namespace Broadcast

variable {q : Nat} {m : Model q} {held result : Held q}

structure Phase (q : Nat) where
  count : Nat
  deficit : Rat
  bound : Rat
  level : Level q

namespace Phase

/-- Run the level `count` times, and compare each deficit with the stated one. -/
def iterate (phase : Phase q) (m : Model q) : (count : Nat) → Held q → Check (Held q)
  | 0, held => pure held
  | count + 1, held => do
    let next := phase.level.run m held
    require (∀ a, Broadcast.deficit next.atoms a ≤ phase.deficit) "a deficit is more than stated"
    phase.iterate m count next

theorem iterate_sound {phase : Phase q} {count n : Nat} (hm : m.Valid) (h : Holds held (truth m n))
    (first : 0 < count → phase.level.Follows m held.points)
    (later : 1 < count → phase.level.Follows m phase.level.mix.points)
    (multiplies : phase.level.Multiplies m) (mixes : phase.level.Mixes m)
    (ok : phase.iterate m count held = .ok result) : Holds result (truth m (n + count)) := by
  induction count generalizing held n with
  | zero => exact pure_ok.1 ok ▸ h
  | succ count ih =>
    simp only [iterate, bind_ok] at ok
    obtain ⟨_, _, ok⟩ := ok
    rw [Nat.add_comm count, ← Nat.add_assoc]
    have next := Level.holds h (truth_experiment hm n) hm (first (by omega)) multiplies mixes
    refine ih (n := n + 1) next (fun _ => ?_) (fun _ => later (by omega)) ok
    rw [Level.run, Table.points_split]
    exact later (by omega)

def run (phase : Phase q) (m : Model q) (held : Held q) : Check (Held q) := do
  require (phase.level.Follows m held.points
    ∧ (1 < phase.count → phase.level.Follows m phase.level.mix.points))
    "a row of an edge overdraws its source"
  require (phase.level.Multiplies m)
    "a row of a product overdraws its source, or its degree is wrong"
  require (phase.level.Mixes m) "a row of the mixture overdraws its source"
  let result ← phase.iterate m phase.count held
  require (chi m.prior (stored (refill result.atoms)) ≤ phase.bound)
    "chi-square is more than stated"
  pure result

theorem run_sound {phase : Phase q} {n : Nat} (hm : m.Valid) (h : Holds held (truth m n))
    (ok : phase.run m held = .ok result) :
    Holds result (truth m (n + phase.count)) ∧ chiSquare m (n + phase.count) ≤ phase.bound := by
  simp only [run, bind_ok, require_ok, pure_ok, stored_eq] at ok
  obtain ⟨_, ⟨first, later⟩, _, multiplies, _, mixes, _, ok, _, bound, rfl⟩ := ok
  have holds := iterate_sound hm h (fun _ => first) later multiplies mixes ok
  exact ⟨holds, chiSquare_eq m _ ▸ Rat.le_trans
    (holds.survey.bounds (truth_experiment hm _) (chiTerm_sublinear hm.prior)) bound⟩

end Phase

/-- Run the phases from depth `n`, and return the last depth and its bound. -/
def runPhases (m : Model q) (n : Nat) (held : Held q) : List (Phase q) → Check (Nat × Rat)
  | [] => .error "there are no phases"
  | phase :: rest => do
    let next ← phase.run m held
    if rest.isEmpty then pure (n + phase.count, phase.bound)
    else runPhases m (n + phase.count) next rest

theorem runPhases_sound {phases : List (Phase q)} {n N : Nat} {B : Rat} (hm : m.Valid)
    (h : Holds held (truth m n)) (ok : runPhases m n held phases = .ok (N, B)) :
    chiSquare m N ≤ B := by
  induction phases generalizing n held with
  | nil => cases ok
  | cons phase rest ih =>
    obtain ⟨next, ran, ok⟩ := bind_ok.1 ok
    obtain ⟨holds, bound⟩ := Phase.run_sound hm h ran
    split at ok
    · cases ok; exact bound
    · exact ih holds ok

inductive Closing (q : Nat) where
  | potts (rule : PottsRule)
  | channel (rule : ChannelRule q)

def Closing.check (m : Model q) (B C : Rat) : Closing q → Check Unit
  | .potts rule => do
    require (3 ≤ q ∧ Model.potts q rule.lam m.law = m) "Theorem 10 needs Potts with q >= 3"
    require (B ≤ q * rule.basin) "the survey does not reach x*"
    require (rule.Dominates m) "F <= p has a negative Bernstein coefficient"
    require (rule.Shrinks C) "p(x) <= C x has a negative Bernstein coefficient"
  | .channel rule => do
    require (Spread m.prior rule.spread) "L is too small"
    require (B ≤ rule.basin) "the survey does not reach the basin"
    require (rule.Semidefinite m) "an edge can keep more of chi-square than s^2"
    require (rule.Shrinks m C) "the bound does not contract by C at the basin's edge"

theorem Closing.check_sound {closing : Closing q} {B C : Rat} {u : Unit} (hm : m.Valid)
    (ok : closing.check m B C = .ok u) : Contracts m B C := by
  cases closing <;> simp only [check, bind_ok, require_ok] at ok
  · obtain ⟨_, ⟨hq, potts⟩, _, inside, _, dominates, shrinks⟩ := ok
    rw [← potts] at hm dominates ⊢
    exact corollary_11 hq hm inside dominates shrinks
  · obtain ⟨_, spread, _, inside, _, semidefinite, shrinks⟩ := ok
    exact channel_contracts hm spread inside semidefinite shrinks

/-- A certificate of non-reconstruction, with its symmetry and lattices written out. -/
structure Forgetting (q : Nat) where
  rate : Rat
  closing : Closing q
  phases : List (Phase q)

/-- The checker. It returns the depth N and the bound B. -/
def Forgetting.check (certificate : Forgetting q) (m : Model q) : Check (Nat × Rat) := do
  m.check
  require (0 ≤ certificate.rate ∧ certificate.rate < 1) "the rate C is not in [0, 1)"
  let reached ← runPhases m 0 [] certificate.phases
  certificate.closing.check m reached.2 certificate.rate
  pure reached

/-- **If the checker accepts, then χ²_n ≤ B·C^(n − N) for all n ≥ N, and C < 1.** -/
theorem Forgetting.check_sound {certificate : Forgetting q} {N : Nat} {B : Rat}
    (ok : certificate.check m = .ok (N, B)) : Forgets m B certificate.rate N := by
  simp only [check, bind_ok, require_ok, pure_ok] at ok
  obtain ⟨_, valid, _, rate, _, ran, _, closed, rfl⟩ := ok
  have hm := Model.check_sound valid
  have leaves : Holds [] (truth m 0) := ⟨by simp, .drop (truth_experiment hm 0).nonneg⟩
  exact (Closing.check_sound hm closed).forgets hm rate (runPhases_sound hm leaves ran)

end Broadcast
