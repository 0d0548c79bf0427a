import Broadcast.Statement
import Broadcast.Basic.Arithmetic

/-! The algebra of finite sums and products. -/
namespace Broadcast

variable {α β : Type} {l l' : List α} {f g : α → Rat} {q : Nat}

@[simp] theorem sum_nil : sum [] f = 0 := rfl

@[simp] theorem sum_cons {x : α} : sum (x :: l) f = f x + sum l f := rfl

@[simp] theorem sum_append : sum (l ++ l') f = sum l f + sum l' f := by
  induction l <;> simp_all [Rat.zero_add, Rat.add_assoc]

@[simp] theorem sum_map {h : α → β} {f : β → Rat} : sum (l.map h) f = ∑ x ∈ l, f (h x) := by
  induction l <;> simp_all

@[simp] theorem sum_flatMap {h : α → List β} {f : β → Rat} :
    sum (l.flatMap h) f = ∑ x ∈ l, sum (h x) f := by
  induction l <;> simp_all

@[simp] theorem sum_const (c : Rat) : ∑ _x ∈ l, c = l.length * c := by
  induction l <;> simp_all <;> grind

attribute [simp] Rat.add_zero Rat.zero_add

theorem sum_add : ∑ x ∈ l, (f x + g x) = sum l f + sum l g := by
  induction l <;> simp_all <;> grind

theorem sum_sub : ∑ x ∈ l, (f x - g x) = sum l f - sum l g := by
  induction l <;> simp_all <;> grind

theorem sum_mul_left (c : Rat) : ∑ x ∈ l, c * f x = c * sum l f := by
  induction l <;> simp_all [Rat.mul_add]

theorem sum_mul_right (c : Rat) : ∑ x ∈ l, f x * c = sum l f * c := by
  induction l <;> simp_all [Rat.add_mul]

theorem sum_comm {k : List β} {f : α → β → Rat} :
    ∑ x ∈ l, ∑ y ∈ k, f x y = ∑ y ∈ k, ∑ x ∈ l, f x y := by
  induction l <;> simp_all [sum_add]

theorem sum_perm (h : l.Perm l') : sum l f = sum l' f := by
  induction h <;> simp_all [Rat.add_left_comm]

theorem sum_congr (h : ∀ x ∈ l, f x = g x) : sum l f = sum l g := by
  induction l <;> simp_all

theorem sum_le (h : ∀ x ∈ l, f x ≤ g x) : sum l f ≤ sum l g := by
  induction l <;> simp_all <;> grind

theorem sum_nonneg (h : ∀ x ∈ l, 0 ≤ f x) : 0 ≤ sum l f := by
  simpa using sum_le h

theorem term_le_sum (h : ∀ x ∈ l, 0 ≤ f x) {x : α} (hx : x ∈ l) : f x ≤ sum l f := by
  obtain ⟨s, t, rfl⟩ := List.append_of_mem hx
  have : 0 ≤ sum s f := sum_nonneg (by grind)
  have : 0 ≤ sum t f := sum_nonneg (by grind)
  grind [sum_append, sum_cons]

theorem sum_zipIdx (start : Nat) : ∑ x ∈ l.zipIdx start, f x.1 = sum l f := by
  rw [← sum_map, List.zipIdx_map_fst]

/-- A sum over states in which only one term counts. -/
@[simp] theorem sum_ite_eq (a : Fin q) (f : Fin q → Rat) :
    ∑ b, (if a = b then f b else 0) = f a := by
  induction q with
  | zero => exact a.elim0
  | succ q ih =>
    cases a using Fin.cases <;>
      simp [List.finRange_succ, ih, (Fin.succ_ne_zero _).symm, Fin.succ_ne_zero]

@[simp] theorem sum_ite_eq' (a : Fin q) (f : Fin q → Rat) :
    ∑ b, (if b = a then f b else 0) = f a := by
  simp only [eq_comm (b := a), sum_ite_eq]

@[simp] theorem ite_mul_zero {p : Prop} [Decidable p] (x y : Rat) :
    (if p then x else 0) * y = if p then x * y else 0 := by grind

@[simp] theorem mul_ite_zero {p : Prop} [Decidable p] (x y : Rat) :
    y * (if p then x else 0) = if p then y * x else 0 := by grind

@[simp] theorem prod_nil : prod [] f = 1 := rfl

@[simp] theorem prod_cons {x : α} : prod (x :: l) f = f x * prod l f := rfl

theorem prod_mul : ∏ x ∈ l, f x * g x = prod l f * prod l g := by
  induction l <;> simp_all <;> grind

theorem prod_nonneg (h : ∀ x ∈ l, 0 ≤ f x) : 0 ≤ prod l f := by
  induction l with
  | nil => simp; decide
  | cons x l ih => simp_all [Rat.mul_nonneg]

theorem prod_eq_zero {x : α} (hx : x ∈ l) (h : f x = 0) : prod l f = 0 := by
  induction hx <;> simp_all

theorem prod_congr (h : ∀ x ∈ l, f x = g x) : prod l f = prod l g := by
  induction l <;> simp_all

/-- `tuples` lists exactly what its name says. -/
theorem mem_tuples {k : Nat} {t : List α} : t ∈ tuples l k ↔ t.length = k ∧ ∀ x ∈ t, x ∈ l := by
  induction k generalizing t <;> cases t <;> simp_all [tuples] <;> grind

/-- Independence: the mean of a product is the product of the means. -/
theorem sum_tuples_prod (k : Nat) : ∑ t ∈ tuples l k, prod t f = sum l f ^ k := by
  induction k <;> simp_all [tuples, sum_mul_left, sum_mul_right, Rat.pow_succ, Rat.mul_comm (_ ^ _)]

end Broadcast
