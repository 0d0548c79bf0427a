import Broadcast.Surveys.ChiSquare

/-! # More noise on the edges leaves less information -/
namespace Broadcast

variable {q : Nat} {m : Model q} {t : Rat}

/-- An edge follows the channel with chance `t`, and otherwise draws a fresh state. -/
def Model.damped (m : Model q) (t : Rat) : Model q :=
  { m with channel := fun a b => t * m.channel a b + (1 - t) * m.prior b }

theorem Model.potts_damped (lam t : Rat) (law : List (Nat × Rat)) :
    (Model.potts q lam law).damped t = Model.potts q (t * lam) law := by
  simp only [Model.damped, Model.potts, Model.mk.injEq, true_and, and_true]
  funext a b
  grind

theorem image_damped (w : Vec q) :
    image (m.damped t).channel w = fun a => t * image m.channel w a + (1 - t) * mean m.prior w := by
  funext a
  simp only [image, mean, Model.damped, Rat.add_mul, sum_add, Rat.mul_assoc, sum_mul_left]

theorem Model.Valid.damped (hm : m.Valid) (h0 : 0 ≤ t) (h1 : t ≤ 1) : (m.damped t).Valid :=
  { hm with
    channel_nonneg a :=
      (Nonneg.scale (hm.channel_nonneg a) h0).add (hm.prior.nonneg.scale (by grind))
    channel_sum a := by
      simp only [Model.damped, sum_add, sum_mul_left, hm.channel_sum, hm.prior_sum]; grind
    stationary b := by
      change mean m.prior (fun a => t * m.channel a b + (1 - t) * m.prior b) = m.prior b
      have : mean m.prior (m.channel · b) = m.prior b := hm.stationary b
      rw [mean_add, mean_scale, mean_const hm.prior, this]; grind }

theorem edge_damped (hm : m.Valid) (h0 : 0 ≤ t) (h1 : t ≤ 1) {P : Atoms q} (hP : Experiment P) :
    Survey (edge m.channel P) (edge (m.damped t).channel P) where
  left := (hP.edge hm).nonneg
  right := (hP.edge (hm.damped h0 h1)).nonneg
  le {g} hg := by
    have rest : 0 ≤ 1 - t := by grind
    -- A damped atom splits into a share of the plain one and a multiple of the all-ones vector.
    have split : ∑ w ∈ P, (t * g (image m.channel w) + (1 - t) * mean m.prior w * g fun _ => 1)
        ≤ sum (edge (m.damped t).channel P) g := by
      rw [sum_edge]
      refine sum_le fun w hw => ?_
      have plain := (hP.nonneg w hw).image hm.channel_nonneg
      have fresh := Rat.mul_nonneg rest (mean_nonneg hm.prior (hP.nonneg w hw))
      rw [← hg.scale h0 plain, ← hg.scale fresh one_nonneg, image_damped]
      simpa using hg.add (plain.scale h0) (one_nonneg.scale fresh)
    have ones := Rat.mul_le_mul_of_nonneg_left (hg.parts_le (w := fun _ => 1) (hP.edge hm).nonneg
      fun a => by rw [(hP.edge hm).mass]; exact Rat.le_refl) rest
    simp only [sum_add, sum_mul_left, sum_mul_right, hP.sum_mean hm.prior, sum_edge] at split ones ⊢
    grind

theorem truth_damped (hm : m.Valid) (h0 : 0 ≤ t) (h1 : t ≤ 1) :
    ∀ n, Survey (truth m n) (truth (m.damped t) n)
  | 0 => .refl (truth_experiment hm 0).nonneg
  | n + 1 =>
    have branch := theorem_5 ((truth_damped hm h0 h1 n).edge hm.channel_nonneg)
      (edge_damped hm h0 h1 (truth_experiment (hm.damped h0 h1) n))
    theorem_6 hm.offspring_nonneg fun k _ => branch.power k

/-- A bound on χ² holds for every noisier channel. -/
theorem Forgets.damped {B C : Rat} {N : Nat} (h : Forgets m B C N) (h0 : 0 ≤ t) (h1 : t ≤ 1) :
    Forgets (m.damped t) B C N := by
  obtain ⟨hm, hC0, hC1, bound⟩ := h
  refine ⟨hm.damped h0 h1, hC0, hC1, fun n hn => Rat.le_trans ?_ (bound n hn)⟩
  rw [chiSquare_eq, chiSquare_eq]
  exact theorem_8 (truth_damped hm h0 h1 n) (truth_experiment hm n)
    (truth_experiment (hm.damped h0 h1) n) (chiTerm_sublinear hm.prior)

end Broadcast
