import Broadcast.Basic.Sums

/-! Weights are whole multiples of 2⁻⁶⁰, called grains, and every rounding is downwards. -/
namespace Broadcast

/-- The number of grains in 1. -/
def grains : Nat := 2 ^ 60

/-- What `c` grains are worth. -/
def worth (c : Nat) : Rat := c / grains

theorem grains_pos : (0 : Rat) < grains := Rat.natCast_pos.2 (by decide)

theorem worth_nonneg (c : Nat) : 0 ≤ worth c :=
  div_nonneg Rat.natCast_nonneg (Rat.le_of_lt grains_pos)

theorem worth_mul_le (c d : Nat) : worth (c * d / grains) ≤ worth c * worth d := by
  have down := Rat.natCast_le_natCast.2 (Nat.div_mul_le_self (c * d) grains)
  have := grains_pos
  rw [Rat.natCast_mul, Rat.natCast_mul] at down
  refine div_le_of_le_mul grains_pos (Rat.le_of_mul_le_mul_right ?_ grains_pos)
  rwa [show worth c * worth d * grains * grains = c * d by unfold worth; grind]

theorem worth_sum (l : List Nat) : worth l.sum = sum l worth := by
  induction l <;> simp_all [worth, Rat.div_def, Rat.add_mul]

theorem worth_floor_le {x : Rat} (hx : 0 ≤ x) : worth (x * grains).floor.toNat ≤ x := by
  have whole : 0 ≤ (x * grains).floor := Rat.le_floor_iff.2 (Rat.mul_nonneg hx Rat.natCast_nonneg)
  refine div_le_of_le_mul grains_pos ?_
  rw [← Rat.intCast_natCast, Int.toNat_of_nonneg whole]
  exact Rat.floor_le _

end Broadcast
