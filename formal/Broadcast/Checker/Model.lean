import Broadcast.Basic.Require
import Broadcast.Surveys.Atoms

/-! Tests on models and vectors, for both kinds of certificate. -/
namespace Broadcast

variable {q : Nat}

instance {α : Type} [DecidableEq α] : DecidableEq (Fin q → α) := fun _ _ =>
  decidable_of_iff _ funext_iff.symm

deriving instance DecidableEq for Model

def Model.check (m : Model q) : Check Unit := do
  require ((∀ a, 0 < m.prior a) ∧ ∑ a, m.prior a = 1) "the prior is not a positive law"
  require ((∀ a, Nonneg (m.channel a)) ∧ ∀ a, ∑ b, m.channel a b = 1)
    "a row of the channel is not a law"
  require (∀ b, ∑ a, m.prior a * m.channel a b = m.prior b)
    "the channel does not preserve the prior"
  require (m.degrees.Nodup ∧ (∀ k ∈ m.degrees, 0 ≤ m.offspring k) ∧ sum m.degrees m.offspring = 1)
    "the degrees do not form a law"

theorem Model.check_sound {m : Model q} {u : Unit} (h : m.check = .ok u) : m.Valid := by
  simp only [Model.check, bind_ok, require_ok] at h
  obtain ⟨_, prior, _, channel, _, stationary, law⟩ := h
  exact ⟨prior.1, prior.2, channel.1, channel.2, stationary, law.1, law.2.1, law.2.2⟩

/-- The same atoms, computed once and held in memory. A bare function is recomputed at each use. -/
def stored (P : Atoms q) : Atoms q := (P.map Vector.ofFn).map fun v a => v[a]

@[simp] theorem stored_eq (P : Atoms q) : stored P = P := by simp [stored, Function.comp_def]

/-- How to build several branches from one. After each product comes a table, of type `τ`. -/
inductive Plan (τ : Type) where
  | none
  | branch
  | product (left right : Plan τ) (table : τ)

/-- The number of branches. -/
def Plan.degree {τ : Type} : Plan τ → Nat
  | .none => 0
  | .branch => 1
  | .product left right _ => left.degree + right.degree

@[simp] theorem power_one (P : Atoms q) : power P 1 = P := by simp [power, product]

end Broadcast
