import Broadcast.Surveys.ChiSquare

/-!
# An experiment as a random vector

The closing rules draw an atom `w` with its probability ⟨π, w⟩ and look at the likelihood ratio
`w / ⟨π, w⟩`, which is `1 + u` in SPEC.md.
-/
namespace Broadcast

/-- The law of a random vector, as pairs of a chance and a value. -/
abbrev Random (q : Nat) := List (Rat × Vec q)

variable {q : Nat} {π w : Vec q} {P : Atoms q} {X : Random q} {F G : Vec q → Rat} {m : Model q}

def expect (X : Random q) (F : Vec q → Rat) : Rat := ∑ x ∈ X, x.1 * F x.2

theorem expect_add : expect X (fun r => F r + G r) = expect X F + expect X G := by
  simp only [expect, Rat.mul_add, sum_add]

theorem expect_sub : expect X (fun r => F r - G r) = expect X F - expect X G := by
  simp only [expect, ← sum_sub]
  exact sum_congr (by grind)

theorem expect_scale (c : Rat) : expect X (fun r => c * F r) = c * expect X F := by
  simp only [expect, ← sum_mul_left]
  exact sum_congr (by grind)

theorem expect_sum {α : Type} {l : List α} {F : α → Vec q → Rat} :
    expect X (fun r => ∑ i ∈ l, F i r) = ∑ i ∈ l, expect X (F i) := by
  simp only [expect, ← sum_mul_left, sum_comm (l := X)]

theorem expect_comm {Y : Random q} {F : Vec q → Vec q → Rat} :
    expect X (fun r => expect Y (F r)) = expect Y fun s => expect X fun r => F r s := by
  rw [expect]
  simp only [← expect_scale, ← expect_sum]
  rfl

def ratio (π w : Vec q) : Vec q := fun a => w a / mean π w

/-- The law of the likelihood ratio. -/
def ratios (π : Vec q) (P : Atoms q) : Random q := P.map fun w => (mean π w, ratio π w)

theorem expect_ratios : expect (ratios π P) F = ∑ w ∈ P, mean π w * F (ratio π w) := sum_map

theorem ratio_nonneg (hπ : Prior π) (hw : Nonneg w) : Nonneg (ratio π w) :=
  fun a => div_nonneg (hw a) (mean_nonneg hπ hw)

theorem mean_mul_ratio (hπ : Prior π) (hw : Nonneg w) (a : Fin q) :
    mean π w * ratio π w a = w a := by
  have := eq_zero_of_mean hπ hw
  grind [ratio]

theorem mean_ratio (h : mean π w ≠ 0) : mean π (ratio π w) = 1 := by
  rw [mean_congr (v := fun a => (mean π w)⁻¹ * w a) (by grind [ratio]), mean_scale]
  grind

/-- A likelihood ratio is non-negative and has mean 1, so only such vectors matter. -/
theorem expect_le (hπ : Prior π) (hP : Experiment P)
    (h : ∀ r, Nonneg r → mean π r = 1 → F r ≤ G r) :
    expect (ratios π P) F ≤ expect (ratios π P) G := by
  simp only [expect_ratios]
  refine sum_le fun w hw => ?_
  by_cases zero : mean π w = 0
  · simp [zero]
  exact Rat.mul_le_mul_of_nonneg_left (h _ (ratio_nonneg hπ (hP.nonneg w hw)) (mean_ratio zero))
    (mean_nonneg hπ (hP.nonneg w hw))

theorem expect_congr (hπ : Prior π) (hP : Experiment P) (h : ∀ r, mean π r = 1 → F r = G r) :
    expect (ratios π P) F = expect (ratios π P) G :=
  Rat.le_antisymm (expect_le hπ hP (by grind)) (expect_le hπ hP (by grind))

theorem expect_const (hπ : Prior π) (hP : Experiment P) (c : Rat) :
    expect (ratios π P) (fun _ => c) = c := by
  rw [expect_ratios, sum_mul_right, hP.sum_mean hπ, Rat.one_mul]

theorem expect_coordinate (hπ : Prior π) (hP : Experiment P) (a : Fin q) :
    expect (ratios π P) (fun r => r a) = 1 := by
  rw [expect_ratios, sum_congr fun w hw => mean_mul_ratio hπ (hP.nonneg w hw) a, hP.mass]

/-- The sum of a homogeneous function is its mean at the likelihood ratio. -/
theorem sum_eq_expect (hπ : Prior π) (hP : Experiment P)
    (scale : ∀ c w, F (fun a => c * w a) = c * F w) : sum P F = expect (ratios π P) F := by
  rw [expect_ratios]
  exact sum_congr fun w hw => by simp only [← scale, mean_mul_ratio hπ (hP.nonneg w hw)]

/-- χ² is the mean of ‖u‖². -/
theorem chi_eq_expect (hπ : Prior π) (hP : Experiment P) :
    chi π P = expect (ratios π P) fun r => mean π fun a => (r a - 1) ^ 2 := by
  rw [chi, sum_eq_expect hπ hP fun c _ => chiTerm_scale c]
  refine expect_congr hπ hP fun r one => ?_
  simp only [chiTerm, one]
  exact sum_congr (by grind)

/-- An edge applies the channel to the likelihood ratio. -/
theorem expect_edge (hm : m.Valid) :
    expect (ratios m.prior (edge m.channel P)) F
      = expect (ratios m.prior P) fun r => F (image m.channel r) := by
  simp only [expect_ratios, sum_edge, mean_image hm]
  refine sum_congr fun w _ => ?_
  congr 2; funext a
  simp only [ratio, mean_image hm, image, Rat.div_def, ← Rat.mul_assoc, sum_mul_right]

end Broadcast
