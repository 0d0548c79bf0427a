import Broadcast.Basic.Sums

/-! Two fast ways to group the entries of a list, and the sums that they preserve. -/
namespace Broadcast

variable {α : Type} {n : Nat}

/-- Entry `k` lists the items whose label is `k`. -/
def buckets (items : List (Fin n × α)) : Vector (List α) n :=
  items.foldr (fun (k, x) found => found.set k (x :: found[k])) (Vector.replicate n [])

theorem buckets_cons (j k : Fin n) (x : α) (items : List (Fin n × α)) :
    (buckets ((j, x) :: items))[k]
      = if j = k then x :: (buckets items)[k] else (buckets items)[k] := by
  simp only [buckets, List.foldr_cons, Fin.getElem_fin, Vector.getElem_set, Fin.val_inj]
  split <;> simp_all

theorem mem_buckets {items : List (Fin n × α)} {k : Fin n} {x : α} (h : x ∈ (buckets items)[k]) :
    (k, x) ∈ items := by
  induction items with
  | nil => simp [buckets] at h
  | cons item items ih => rw [buckets_cons] at h; split at h <;> grind

theorem sum_buckets (items : List (Fin n × α)) (F : Fin n → α → Rat) :
    ∑ k, sum (buckets items)[(k : Fin n)] (F k) = ∑ item ∈ items, F item.1 item.2 := by
  induction items with
  | nil => simp [buckets]
  | cons item items ih =>
    rw [sum_cons, ← ih, ← sum_ite_eq item.1 (F · item.2), ← sum_add]
    exact sum_congr fun k _ => by rw [buckets_cons]; split <;> simp

variable [DecidableEq α]

/-- Put a term in front, adding it to the first if they are alike. -/
def absorb (x : Rat × α) : List (Rat × α) → List (Rat × α)
  | [] => [x]
  | y :: rest => if x.2 = y.2 then (x.1 + y.1, y.2) :: rest else x :: y :: rest

/-- Collect the like terms of a linear combination, and leave out zeros. -/
def collect (le : α → α → Bool) (terms : List (Rat × α)) : List (Rat × α) :=
  ((terms.mergeSort fun x y => le x.2 y.2).foldr absorb []).filter fun x => x.1 ≠ 0

theorem sum_collect (le : α → α → Bool) (terms : List (Rat × α)) (F : α → Rat) :
    ∑ x ∈ collect le terms, x.1 * F x.2 = ∑ x ∈ terms, x.1 * F x.2 := by
  have zeros (l : List (Rat × α)) :
      ∑ x ∈ l.filter (fun x => x.1 ≠ 0), x.1 * F x.2 = ∑ x ∈ l, x.1 * F x.2 := by
    induction l <;> grind [sum_cons]
  have step (y) (l) : ∑ x ∈ absorb y l, x.1 * F x.2 = y.1 * F y.2 + ∑ x ∈ l, x.1 * F x.2 := by
    cases l <;> grind [absorb, sum_cons]
  rw [collect, zeros, ← sum_perm (List.mergeSort_perm terms fun x y => le x.2 y.2)]
  induction terms.mergeSort _ <;> simp_all

end Broadcast
