/-! A check either returns a value or fails with a reason. These lemmas read a successful run. -/
namespace Broadcast

abbrev Check := Except String

def require (condition : Prop) [Decidable condition] (reason : String) : Check Unit :=
  if condition then .ok () else .error reason

@[simp] theorem require_ok {condition : Prop} [Decidable condition] {reason : String} {u : Unit} :
    require condition reason = .ok u ↔ condition := by
  unfold require; split <;> simp [*]

@[simp] theorem bind_ok {α β : Type} {x : Check α} {f : α → Check β} {b : β} :
    x >>= f = .ok b ↔ ∃ a, x = .ok a ∧ f a = .ok b := by
  cases x <;> simp [bind, Except.bind]

@[simp] theorem pure_ok {α : Type} {a b : α} : (pure a : Check α) = .ok b ↔ a = b := by
  simp [pure, Except.pure]

end Broadcast
