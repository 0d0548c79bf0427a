import Broadcast.Checker.Forgetting
import Broadcast.Checker.Remembering

/-!
Reads what `export.py` writes: numbers, separated by white space. A list is its length and then its
entries, and a structure is its fields in order. Nothing here needs to be right, since the checkers
are proved for all data and the model that they were given is printed.
-/
namespace Driver
open Broadcast

/-- The state is the position in the input. -/
abbrev Reader := ReaderT ByteArray (EStateM String Nat)

/-- The number that starts at `position`, and where it ends. -/
def digits (input : ByteArray) (position value : Nat) : Nat × Nat :=
  if _ : position < input.size then
    let digit := input[position] - '0'.toUInt8
    if digit < 10 then digits input (position + 1) (10 * value + digit.toNat) else (value, position)
  else (value, position)

/-- Step over `c`, if it is next. -/
def accept (c : Char) : Reader Bool := do
  let found := (← read)[(← get)]? == some c.toUInt8
  if found then modify (· + 1)
  return found

def natural : Reader Nat := do
  let (value, stop) := digits (← read) (← get) 0
  if stop = (← get) then throw s!"byte {stop}: expected a number"
  set stop
  discard (accept ' ' <||> accept '\n')
  return value

def rational : Reader Rat := do
  let sign := if ← accept '-' then -1 else 1
  let numerator ← natural
  return mkRat (sign * numerator) (← if ← accept '/' then natural else pure 1)

def index (size : Nat) : Reader (Fin size) := do
  let i ← natural
  if inside : i < size then return ⟨i, inside⟩ else throw s!"byte {← get}: an index is out of range"

variable {α β : Type}

def pair (first : Reader α) (second : Reader β) : Reader (α × β) := return (← first, ← second)

def array (entry : Reader α) : Reader (Array α) := do
  let mut entries := #[]
  for _ in [:← natural] do entries := entries.push (← entry)
  return entries

def list (entry : Reader α) : Reader (List α) := Array.toList <$> array entry

/-- A list that must have `size` entries. -/
def indexed (size : Nat) (entry : Reader α) : Reader (Fin size → α) := do
  let entries ← array entry
  if fits : entries.size = size then return fun i => entries[i]
  else throw s!"byte {← get}: expected {size} entries"

def vec (q : Nat) : Reader (Vec q) := indexed q rational

def model (q : Nat) : Reader (Model q) :=
  return ⟨← vec q, ← indexed q (vec q), ← list (pair natural rational)⟩

/-- 0 for no branch, 1 for one, and 2 before a product. `fuel` bounds the nesting. -/
def plan (table : Reader α) : (fuel : Nat) → Reader (Plan α)
  | 0 => throw "a plan is nested too deeply"
  | fuel + 1 => do
    match ← index 3 with
    | 0 => return .none
    | 1 => return .branch
    | 2 => return .product (← plan table fuel) (← plan table fuel) (← table)

/-- Plans, each filed under its degree. -/
def plans (table : Reader α) : Reader (Nat → Plan α) := do
  let listed ← list (plan table (← read).size)
  return fun k => (listed.find? (·.degree = k)).getD .none

def table (q : Nat) : Reader (Table q) := do
  let points ← array (vec q)
  let rows ← array (list (pair (index points.size) natural))
  return ⟨points.size, fun k => points[k], fun i => rows[i]?.getD []⟩

def phase (q : Nat) : Reader (Phase q) :=
  return ⟨← natural, ← rational, ← rational, ← table q, ← plans (table q), ← table q⟩

/-- 0 before the rule `potts`, and 1 before `channel`. -/
def closing (q : Nat) : Reader (Closing q) := do
  match ← index 2 with
  | 0 => return .potts ⟨← rational, ← rational, ← list rational⟩
  | 1 => return .channel ⟨← rational, ← rational, ← rational, ← list (pair rational (vec q))⟩

def forgetting (q : Nat) : Reader (Forgetting q) :=
  return ⟨← rational, ← closing q, ← list (phase q)⟩

def merge : Reader Merge := do
  let last ← natural
  return ⟨last, ← array (list (pair (index (last + 1)) rational))⟩

def remembering (q : Nat) : Reader (Remembering q) :=
  return ⟨← rational, ← list (vec q), ← merge, ← plans merge, ← list merge⟩

end Driver
