/-!
# What is proved

This file defines the broadcast on a random tree, its χ² information, and the two claims that the
checker can prove. It depends on no other file.

To read it: `Rat` is the rationals, in which `x / 0 = 0`; `Nat` is 0, 1, 2, …; `Fin q` is the set of
states {0, …, q − 1}; `f x y` is f(x, y); and `A → B` is a function, or an implication.
-/
namespace Broadcast

/-- The sum of `f` over a list. It is written `∑ x ∈ list, f x`, or `∑ a, f a` over all states. -/
def sum {α : Type} (list : List α) (f : α → Rat) : Rat := (list.map f).sum

/-- The product of `f` over a list. It is written `∏ x ∈ list, f x`. -/
def prod {α : Type} (list : List α) (f : α → Rat) : Rat := (list.map f).prod

notation "∑ " x:max " ∈ " list ", " term:67 => sum list fun x => term
notation "∑ " a:max ", " term:67 => sum (List.finRange _) fun a => term
notation "∏ " x:max " ∈ " list ", " term:67 => prod list fun x => term

/-- A broadcast with `q` states. -/
structure Model (q : Nat) where
  /-- The law of the root's state. -/
  prior : Fin q → Rat
  /-- `channel a b` is the chance that a child has the state `b` if its parent has `a`. -/
  channel : Fin q → Fin q → Rat
  /-- The pairs (k, the chance that a vertex has k children). -/
  law : List (Nat × Rat)

variable {q : Nat}

/-- The numbers of children that a vertex may have. -/
def Model.degrees (m : Model q) : List Nat := m.law.map fun (k, _) => k

/-- The chance of `k` children. -/
def Model.offspring (m : Model q) (k : Nat) : Rat := (m.law.lookup k).getD 0

/-- The model's numbers are probabilities, and the prior is positive and stationary. -/
structure Model.Valid (m : Model q) : Prop where
  prior_pos : ∀ a, 0 < m.prior a
  prior_sum : ∑ a, m.prior a = 1
  channel_nonneg : ∀ a b, 0 ≤ m.channel a b
  channel_sum : ∀ a, ∑ b, m.channel a b = 1
  stationary : ∀ b, ∑ a, m.prior a * m.channel a b = m.prior b
  degrees_distinct : m.degrees.Nodup
  offspring_nonneg : ∀ k ∈ m.degrees, 0 ≤ m.offspring k
  offspring_sum : ∑ k ∈ m.degrees, m.offspring k = 1

/-- The Potts model: the channel λI + (1 − λ)/q, with λ written `lam`, and the uniform prior. -/
def Model.potts (q : Nat) (lam : Rat) (law : List (Nat × Rat)) : Model q where
  prior _ := 1 / q
  channel a b := (if a = b then lam else 0) + (1 - lam) / q
  law := law

/-- A tree of depth `n` with a state at each vertex of that depth, which is what the observer sees.
At depth 0 it is one state. Otherwise it is the list of the subtrees of the root's children. -/
abbrev Observation (q : Nat) : Nat → Type
  | 0 => Fin q
  | n + 1 => List (Observation q n)

/-- The chance of an observation, given the state of the root. The root draws its number of
children; then each child, independently, draws its state `b` and its own subtree. -/
def chance (m : Model q) : (n : Nat) → Observation q n → Fin q → Rat
  | 0, state, root => if state = root then 1 else 0
  | n + 1, subtrees, root =>
    m.offspring subtrees.length * ∏ tree ∈ subtrees, ∑ b, m.channel root b * chance m n tree b

/-- All lists of `k` entries from `choices`. -/
def tuples {α : Type} (choices : List α) : Nat → List (List α)
  | 0 => [[]]
  | k + 1 => choices.flatMap fun first => (tuples choices k).map fun rest => first :: rest

/-- Every observation of depth `n` that the degrees allow, once each. -/
def observations (m : Model q) : (n : Nat) → List (Observation q n)
  | 0 => List.finRange q
  | n + 1 => m.degrees.flatMap fun k => tuples (observations m n) k

/-- The χ² information between the root's state and the observation at depth `n`: the sum, over
observations o and states a, of P(a) (P(o | a) − P(o))² / P(o). -/
def chiSquare (m : Model q) (n : Nat) : Rat :=
  ∑ o ∈ observations m n,
    let overall := ∑ a, m.prior a * chance m n o a
    ∑ a, m.prior a * (chance m n o a - overall) ^ 2 / overall

/-- Non-reconstruction, with a rate: χ² at depth n is at most B·C^(n − N) for n ≥ N, and C < 1. -/
def Forgets (m : Model q) (B C : Rat) (N : Nat) : Prop :=
  m.Valid ∧ 0 ≤ C ∧ C < 1 ∧ ∀ n ≥ N, chiSquare m n ≤ B * C ^ (n - N)

/-- Reconstruction: χ² is at least B > 0 at every depth. -/
def Remembers (m : Model q) (B : Rat) : Prop :=
  m.Valid ∧ 0 < B ∧ ∀ n, B ≤ chiSquare m n

end Broadcast
