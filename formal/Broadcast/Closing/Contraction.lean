import Broadcast.Surveys.ChiSquare

/-! # What a closing rule shows, and why that gives geometric decay -/
namespace Broadcast

variable {q : Nat} {m : Model q} {B C : Rat}

/-- The generating function of the number of children. -/
def Model.generating (m : Model q) (s : Rat) : Rat := ∑ k ∈ m.degrees, m.offspring k * s ^ k

/-- Whenever χ² is at most `B`, the next level has at most `C` times as much. -/
def Contracts (m : Model q) (B C : Rat) : Prop :=
  ∀ n, chiSquare m n ≤ B → chiSquare m (n + 1) ≤ C * chiSquare m n

theorem chiSquare_nonneg (hm : m.Valid) (n : Nat) : 0 ≤ chiSquare m n :=
  chiSquare_eq m n ▸ chi_nonneg hm.prior (truth_experiment hm n).nonneg

theorem Contracts.forgets (h : Contracts m B C) (hm : m.Valid) (hC : 0 ≤ C ∧ C < 1) {N : Nat}
    (reached : chiSquare m N ≤ B) : Forgets m B C N := by
  have decay k : chiSquare m (N + k) ≤ B ∧ chiSquare m (N + k) ≤ B * C ^ k := by
    induction k with
    | zero => simpa
    | succ k ih =>
      have step : chiSquare m (N + (k + 1)) ≤ _ := h _ ih.1
      have := Rat.mul_le_mul_of_nonneg_right (Rat.le_of_lt hC.2) (chiSquare_nonneg hm (N + k))
      have := Rat.mul_le_mul_of_nonneg_left ih.2 hC.1
      rw [Rat.pow_succ]
      constructor <;> grind
  exact ⟨hm, hC.1, hC.2, fun n hn => by simpa [Nat.add_sub_cancel' hn] using (decay (n - N)).2⟩

end Broadcast
