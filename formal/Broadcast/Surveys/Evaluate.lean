import Broadcast.Basic.Grouping
import Broadcast.Surveys.ChiSquare

/-!
# The exact χ², quickly

A ternary tree of depth 3 has 3²⁷ colourings of its leaves, too many for the definition to be run
as it stands. Joining proportional atoms after each product gives the same number.
-/
namespace Broadcast

variable {q : Nat} {P Q : Atoms q}

/-- Every homogeneous function has the same sum over both lists. -/
def Equivalent (P Q : Atoms q) : Prop :=
  ∀ f : Vec q → Rat, (∀ c w, f (fun a => c * w a) = c * f w) → sum P f = sum Q f

/-- Join proportional atoms. -/
def joined (P : Atoms q) : Atoms q :=
  let sized := P.map fun w =>
    let size := if ∑ a, w a = 0 then 1 else ∑ a, w a
    (size, Vector.ofFn fun a => w a / size)
  (collect (fun u v => u.toList ≤ v.toList) sized).map fun x a => x.1 * x.2[a]

theorem joined_equivalent (P : Atoms q) : Equivalent (joined P) P := fun f scale => by
  simp only [joined, sum_map, scale]
  rw [sum_collect _ _ fun v : Vector Rat q => f fun a => v[a], sum_map]
  refine sum_congr fun w _ => ?_
  simp only [← scale, Fin.getElem_fin, Vector.getElem_ofFn]
  exact congrArg f (by grind)

def joinedPower (P : Atoms q) : Nat → Atoms q
  | 0 => [fun _ => 1]
  | k + 1 => joined (P ⋆ joinedPower P k)

theorem joinedPower_equivalent (h : Equivalent P Q) : ∀ k, Equivalent (joinedPower P k) (power Q k)
  | 0 => fun _ _ => rfl
  | k + 1 => fun f scale => by
    have inner (u : Vec q) := joinedPower_equivalent h k (fun v => f fun a => u a * v a)
      fun c v => by rw [← scale]; congr 1; grind
    simp only [joinedPower, joined_equivalent _ f scale, power, sum_product, inner]
    exact h _ fun c u => by simp only [Rat.mul_assoc, scale, sum_mul_left]

def joinedTruth (m : Model q) : Nat → Atoms q
  | 0 => truth m 0
  | n + 1 => mixture m.degrees m.offspring (joinedPower (joined (edge m.channel (joinedTruth m n))))

theorem joinedTruth_equivalent (m : Model q) : ∀ n, Equivalent (joinedTruth m n) (truth m n)
  | 0 => fun _ _ => rfl
  | n + 1 => fun f scale => by
    have branch :
        Equivalent (joined (edge m.channel (joinedTruth m n))) (edge m.channel (truth m n)) :=
      fun g scale => by
        rw [joined_equivalent _ g scale, sum_edge, sum_edge]
        exact joinedTruth_equivalent m n _ fun c w => by rw [image_scale, scale]
    simp only [joinedTruth, truth, level, sum_mixture, scale, sum_mul_left,
      joinedPower_equivalent branch _ f scale]

def evaluate (m : Model q) (n : Nat) : Rat := chi m.prior (joinedTruth m n)

theorem evaluate_eq (m : Model q) (n : Nat) : evaluate m n = chiSquare m n :=
  chiSquare_eq m n ▸ joinedTruth_equivalent m n _ fun c _ => chiTerm_scale c

end Broadcast
