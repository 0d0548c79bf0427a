import Broadcast.Checker.Forgetting
import Broadcast.Surveys.Noise

/-! # Theorem 12 of Bhatnagar and Maneva -/
namespace Broadcast

/-- The four cases, all with three states: λ, and the law of the number of children. -/
def theorem12Cases : List (Rat × List (Nat × Rat)) :=
  [(0.69, [(2, 1)]), (0.555, [(3, 1)]), (0.61, [(2, 1 / 2), (3, 1 / 2)]), (-1 / 2, [(3, 1)])]

/-- **Theorem 12**, given a run of the checker. If it accepts a certificate for a Potts model, such
as one of `theorem12Cases`, then the bound holds for every rational parameter from 0 to λ. -/
theorem theorem_12 {q N : Nat} {lam B : Rat} {law : List (Nat × Rat)} {certificate : Forgetting q}
    (ok : certificate.check (.potts q lam law) = .ok (N, B)) (t : Rat) (h₀ : 0 ≤ t) (h₁ : t ≤ 1) :
    Forgets (.potts q (t * lam) law) B certificate.rate N :=
  Model.potts_damped lam t law ▸ (Forgetting.check_sound ok).damped h₀ h₁

end Broadcast
