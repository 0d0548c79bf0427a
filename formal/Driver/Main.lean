import Broadcast.Checker.Theorem12
import Broadcast.Surveys.Evaluate
import Driver.Reader

/-!
The program `broadcast`. It reads a model and a certificate from standard input, runs a proved
checker on them, and words the theorem that follows. It exits with 0 only then; with 1 if the
checker refuses; and with 2 if the input cannot be read.
-/
namespace Driver
open Broadcast

variable {q : Nat}

def describe (m : Model q) : List String :=
  let entries (w : Vec q) := (List.finRange q).map w
  [s!"  prior: {entries m.prior}",
    s!"  channel: {(List.finRange q).map fun a => entries (m.channel a)}",
    s!"  (children, chance): {m.law}"]

/-- If the model is one of Theorem 12's, what `theorem_12` adds. -/
def citation (m : Model q) : List String :=
  theorem12Cases.zipIdx 1 |>.filterMap fun ((lam, law), number) =>
    if q = 3 ∧ Model.potts q lam law = m then
      s!"This is case {number} of Theorem 12. The bound holds for every rational lambda \
        between 0 and {lam}."
    else none

def forgets (m : Model q) (certificate : Forgetting q) : Check (List String) := do
  let (N, B) ← certificate.check m
  return s!"Non-reconstruction: for all n >= {N}, chi-square at depth n is at most\n  \
    ({B}) * ({certificate.rate})^(n - {N}), for the model" :: describe m ++ citation m

def remembers (m : Model q) (certificate : Remembering q) : Check (List String) := do
  certificate.check m
  return s!"Reconstruction: at every depth chi-square is at least {certificate.bound}, \
    for the model" :: describe m

def run (command : String) : Reader (Check (List String)) := do
  let q ← natural
  let m ← model q
  match command with
  | "non-reconstruction" => return forgets m (← forgetting q)
  | "reconstruction" => return remembers m (← remembering q)
  | "chi-square" => return .ok [toString (evaluate m (← natural))]
  | "chi-square-by-definition" => return .ok [toString (chiSquare m (← natural))]
  | _ => throw s!"unknown command {command.quote}"

end Driver

def main (arguments : List String) : IO UInt32 := do
  match Driver.run (" ".intercalate arguments) (← (← IO.getStdin).readBinToEnd) 0 with
  | .ok (.ok lines) _ => lines.forM IO.println; return 0
  | .ok (.error reason) _ => IO.println reason; return 1
  | .error reason _ => IO.println reason; return 2
