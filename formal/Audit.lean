import Broadcast.Checker.Remembering
import Broadcast.Checker.Theorem12
import Broadcast.Ground.Duality
import Broadcast.Surveys.Evaluate
import Broadcast.Surveys.Measures
import Broadcast.Surveys.Observations

/-! The main theorems. `check` fails if one rests on more than Lean's standard three axioms. -/
open Broadcast

#print axioms observations_nodup
#print axioms chance_eq_zero
#print axioms chance_sum
#print axioms evaluate_eq
#print axioms theorem_4
#print axioms theorem_5
#print axioms theorem_6
#print axioms theorem_7
#print axioms theorem_8
#print axioms chiTerm_sublinear
#print axioms variationTerm_sublinear
#print axioms guessTerm_sublinear
#print axioms mass_accounting
#print axioms claim_9
#print axioms theorem_10
#print axioms corollary_11
#print axioms chi_product_le
#print axioms channel_contracts
#print axioms Forgetting.check_sound
#print axioms theorem_12
#print axioms fixed_point
#print axioms Remembering.check_sound
#print axioms Ground.weak_duality
#print axioms Ground.unique_optimum
#print axioms Ground.infeasible
