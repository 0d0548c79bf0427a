import Broadcast.Basic.Sums

/-! A check on the statement: `observations` lists none twice, and none that it omits can occur. -/
namespace Broadcast

variable {q : Nat} {α : Type} {m : Model q}

theorem tuples_nodup {l : List α} (h : l.Nodup) : ∀ k, (tuples l k).Nodup
  | 0 => by simp [tuples]
  | k + 1 => List.pairwise_flatMap.2
    ⟨fun _ _ => List.pairwise_map.2 ((tuples_nodup h k).imp (by simp)), h.imp (by grind)⟩

theorem observations_nodup (hm : m.Valid) : ∀ n, (observations m n).Nodup
  | 0 => List.nodup_finRange q
  | n + 1 => List.pairwise_flatMap.2 ⟨fun k _ => tuples_nodup (observations_nodup hm n) k,
    hm.degrees_distinct.imp fun ne _ first _ second same =>
      ne ((mem_tuples.1 first).1.symm.trans (same ▸ (mem_tuples.1 second).1))⟩

theorem chance_eq_zero {n : Nat} {o : Observation q n} (omitted : o ∉ observations m n)
    (a : Fin q) : chance m n o a = 0 := by
  induction n generalizing a with
  | zero => exact absurd (List.mem_finRange o) omitted
  | succ n ih =>
    refine Rat.mul_eq_zero.2 ?_
    by_cases allowed : List.length o ∈ m.degrees
    · obtain ⟨tree, member, missing⟩ : ∃ tree ∈ (o : List _), tree ∉ observations m n := by
        have unlisted : o ∉ tuples (observations m n) (List.length o) :=
          fun listed => omitted (List.mem_flatMap.2 ⟨_, allowed, listed⟩)
        simpa [mem_tuples] using unlisted
      exact .inr (prod_eq_zero member (by simp [ih missing]))
    · have : m.law.lookup (List.length o) = none := by
        simp only [List.lookup_eq_none_iff]; grind [Model.degrees]
      exact .inl (by simp [Model.offspring, this])

end Broadcast
