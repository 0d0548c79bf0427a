import Broadcast.Basic.Bernstein
import Broadcast.Closing.Theorem10

/-! # The closing rule `potts`: F(x, z) ≤ p(x) ≤ C x on 0 ≤ z ≤ x ≤ x* -/
namespace Broadcast

variable {q : Nat} {s t : Rat}

/-- `nextBound`, when x and z are polynomials. -/
def nextPoly (m : Model q) (lam : Rat) (x z : Poly) : Poly :=
  let s₂ := x.scale (lam ^ 2 * q)
  let s₃ := ((z.scale (q ^ 2)).add (x.scale (-q))).scale (lam ^ 3)
  -- c G(1 + c₂ s₂ + c₃ s₃)
  let term (c c₂ c₃ : Rat) : Poly :=
    let y := (Poly.const 1).add ((s₂.scale c₂).add (s₃.scale c₃))
    (Poly.total m.degrees fun k => (y.pow k).scale (m.offspring k)).scale c
  Poly.scale ((q - 1) / q) <| (Poly.const 1).add <|
    (term (-2) (-1 / (q - 1)) 0).add <|
    (term (2 / q) ((q - 3) / (q - 1)) (-1 / (q - 1))).add <|
    term ((q - 2) / q) (-3 * (q - 2) / ((q - 1) * (q - 2))) (2 / ((q - 1) * (q - 2)))

theorem eval_nextPoly (m : Model q) (lam : Rat) (x z : Poly) :
    (nextPoly m lam x z).eval s t = nextBound m lam (x.eval s t) (z.eval s t) := by
  have fold y : ∑ k ∈ m.degrees, m.offspring k * y ^ k = m.generating y := rfl
  have same {y₁ y₂ y₃ v₁ v₂ v₃ : Rat} (c₂ c₃ : Rat) (h₁ : y₁ = v₁) (h₂ : y₂ = v₂) (h₃ : y₃ = v₃) :
      1 + (-2 * m.generating y₁ + (c₂ * m.generating y₂ + c₃ * m.generating y₃))
        = 1 - 2 * m.generating v₁ + c₂ * m.generating v₂ + c₃ * m.generating v₃ := by grind
  simp only [nextPoly, Poly.eval_scale, Poly.eval_add, Poly.eval_const, Poly.eval_total,
    Poly.eval_pow, fold, nextBound, bracket]
  refine congrArg _ (same _ _ ?_ ?_ ?_) <;> simp only [Rat.div_def] <;> grind

/-- The certificate's `closing`, with the model's λ. -/
structure PottsRule where
  lam : Rat
  /-- x*. -/
  basin : Rat
  /-- The coefficients of p, from the constant up. -/
  coefficients : List Rat

namespace PottsRule

/-- x = s x*. -/
def x (rule : PottsRule) : Poly := [(rule.basin, ⟨1, 0, 0, 0⟩)]

/-- z = t x. -/
def z (rule : PottsRule) : Poly := [(rule.basin, ⟨1, 0, 1, 0⟩)]

def p (rule : PottsRule) : Poly :=
  Poly.total rule.coefficients.zipIdx fun (c, k) => (rule.x.pow k).scale c

/-- F ≤ p. -/
abbrev Dominates (rule : PottsRule) (m : Model q) : Prop :=
  (rule.p.add ((nextPoly m rule.lam rule.x rule.z).scale (-1))).Bernstein

/-- p(x) ≤ C x. -/
abbrev Shrinks (rule : PottsRule) (C : Rat) : Prop :=
  ((rule.x.scale C).add (rule.p.scale (-1))).Bernstein

end PottsRule

/-- **Corollary 11**, for the certificate's own polynomial: below x*, a level contracts χ² by C. -/
theorem corollary_11 {rule : PottsRule} {law : List (Nat × Rat)} {B C : Rat} (hq : 3 ≤ q)
    (hm : (Model.potts q rule.lam law).Valid) (inside : B ≤ q * rule.basin)
    (dominates : rule.Dominates (Model.potts q rule.lam law)) (shrinks : rule.Shrinks C) :
    Contracts (Model.potts q rule.lam law) B C := by
  intro n small
  simp only [chiSquare_eq] at small ⊢
  have states : (3 : Rat) ≤ q := Rat.natCast_le_natCast.2 hq
  have positive : (0 : Rat) < q := by grind
  have h : Exchangeable (truth (Model.potts q rule.lam law) n) :=
    ⟨states, hm.prior, truth_experiment hm n, truth_symmetric n⟩
  have a : Fin q := ⟨0, by omega⟩
  obtain ⟨z₀, z₁⟩ := claim_9 h a
  obtain ⟨t, ht, hz⟩ := exists_share z₀ z₁
  obtain ⟨s, hs, hx⟩ := exists_share (y := rule.basin) (Rat.le_trans z₀ z₁)
    (div_le_of_le_mul positive (Rat.le_trans small (Rat.mul_comm .. ▸ inside)))
  have x : rule.x.eval s t = xOf _ := .trans (by simp [PottsRule.x, Poly.eval, Monomial.eval]) hx
  have z : rule.z.eval s t = zOf _ a :=
    .trans (by simp [PottsRule.z, Poly.eval, Monomial.eval, ← hx, Rat.mul_assoc]) hz
  have first := dominates.nonneg hs ht
  have second := shrinks.nonneg hs ht
  simp only [Poly.eval_add, Poly.eval_scale, eval_nextPoly, x, z] at first second
  have next := Rat.le_trans (theorem_10 hm h a)
    (c := C * xOf (truth (Model.potts q rule.lam law) n)) (by grind)
  have scaled := Rat.mul_le_mul_of_nonneg_right next (Rat.le_of_lt positive)
  simp only [xOf, Rat.mul_assoc, Rat.div_mul_cancel (Rat.ne_of_gt positive)] at scaled
  exact scaled

end Broadcast
