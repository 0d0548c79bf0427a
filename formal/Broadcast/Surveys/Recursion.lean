import Broadcast.Surveys.Atoms

/-! # Theorem 4: the atoms of the statement follow the recursion `level` -/
namespace Broadcast

variable {q : Nat} {m : Model q}

/-- The atoms at depth `n`, by recursion from the corners. -/
def truth (m : Model q) : Nat → Atoms q
  | 0 => (List.finRange q).map corner
  | n + 1 => level m (truth m n)

theorem power_congr {P Q : Atoms q} (h : ∀ f, sum P f = sum Q f) (k : Nat) (f : Vec q → Rat) :
    sum (power P k) f = sum (power Q k) f := by
  induction k generalizing f <;> simp_all [power]

/-- **Theorem 4.** The chances of the observations at depth `n` are the atoms `truth m n`, in that
every function has the same sum over both. The paper's factor ‖f‖ is the size of an atom. -/
theorem theorem_4 (m : Model q) (n : Nat) (f : Vec q → Rat) :
    ∑ o ∈ observations m n, f (chance m n o) = sum (truth m n) f := by
  induction n generalizing f with
  | zero => rw [truth, sum_map]; rfl
  | succ n ih =>
    have branch g : sum (edge m.channel (truth m n)) g
        = sum ((observations m n).map fun o => image m.channel (chance m n o)) g := by
      rw [sum_edge, ← ih, sum_map]
    simp only [truth, level, observations, sum_mixture, sum_flatMap, power_congr branch,
      sum_power_map]
    refine sum_congr fun k _ => sum_congr fun t ht => ?_
    rw [← (mem_tuples.1 ht).1]
    rfl

theorem truth_experiment (hm : m.Valid) : ∀ n, Experiment (truth m n)
  | 0 => ⟨List.forall_mem_map.2 fun a _ => corner_nonneg a, by simp [truth, corner]⟩
  | n + 1 => (truth_experiment hm n).level hm

/-- A check on the statement: given the root, the chances of the observations sum to 1. -/
theorem chance_sum (hm : m.Valid) (n : Nat) (a : Fin q) :
    ∑ o ∈ observations m n, chance m n o a = 1 :=
  (theorem_4 m n (· a)).trans ((truth_experiment hm n).mass a)

end Broadcast
