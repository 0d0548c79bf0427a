/-! Inequalities between rationals that Lean's core lacks, and that `grind` cannot find alone. -/
namespace Broadcast

theorem sq_nonneg (x : Rat) : 0 ≤ x ^ 2 := Lean.Grind.OrderedRing.sq_nonneg

theorem div_nonneg {x y : Rat} (hx : 0 ≤ x) (hy : 0 ≤ y) : 0 ≤ x / y :=
  Rat.mul_nonneg hx (Lean.Grind.Field.IsOrdered.inv_nonneg_iff.2 hy)

theorem div_le_of_le_mul {x y z : Rat} (hy : 0 < y) (h : x ≤ z * y) : x / y ≤ z :=
  Rat.le_of_mul_le_mul_right (by rwa [Rat.div_mul_cancel (by grind)]) hy

theorem le_div_of_mul_le {x y z : Rat} (hy : 0 < y) (h : z * y ≤ x) : z ≤ x / y :=
  Rat.le_of_mul_le_mul_right (by rwa [Rat.div_mul_cancel (by grind)]) hy

theorem exists_share {x y : Rat} (hx : 0 ≤ x) (h : x ≤ y) : ∃ s, (0 ≤ s ∧ s ≤ 1) ∧ y * s = x := by
  by_cases zero : y = 0
  · exact ⟨0, by grind⟩
  · exact ⟨x / y, ⟨div_nonneg hx (by grind), div_le_of_le_mul (by grind) (by grind)⟩, by grind⟩

theorem mul_le_mul {x y z w : Rat} (hx : 0 ≤ x) (hz : 0 ≤ z) (hxy : x ≤ y) (hzw : z ≤ w) :
    x * z ≤ y * w :=
  Rat.le_trans (Rat.mul_le_mul_of_nonneg_right hxy hz)
    (Rat.mul_le_mul_of_nonneg_left hzw (Rat.le_trans hx hxy))

theorem pow_le_pow {x y : Rat} (hx : 0 ≤ x) (h : x ≤ y) (k : Nat) : x ^ k ≤ y ^ k := by
  induction k with
  | zero => simp
  | succ k ih => simpa only [Rat.pow_succ] using mul_le_mul (Rat.pow_nonneg hx) hx ih h

@[simp] theorem one_pow (k : Nat) : (1 : Rat) ^ k = 1 := by
  induction k <;> simp_all [Rat.pow_succ]

end Broadcast
