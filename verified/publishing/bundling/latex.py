"""The LaTeX fragment. It needs only graphicx, and any text in it stays text."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from verified.publishing.typesetting.prose import Statement, preamble
from verified.workflows.library import Entry

HEADER = "% Written by: python -m verified bundle"
PIECE = re.compile(
    r"\$\$(?P<display>.*?)\$\$|\$.*?\$|(?<![\w-])(?P<number>\d+(,\d{3})*)(?P<word>-\w+)?"
)
DIGEST = 12  # hexadecimal digits in print; anc/SHA256SUMS has them all
# A wider figure would have larger type than the text around it.
FIGURE_WIDTH = r"\ifdim\linewidth>4in 4in\else\linewidth\fi"
PROVENANCE = (
    r"Each proof is a certificate that a small program has checked in exact arithmetic, cited by "
    r"its name and the start of its SHA-256 digest. The certificates, the program and its "
    r"specification are in the ancillary files, and \texttt{anc/README.txt} says how to repeat the "
    r"check. Every bound is rounded in the safe direction."
)
GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi - pi rho - sigma"
SYMBOLS = {
    **{chr(0x3B1 + i): f"$\\{name}$" for i, name in enumerate(GREEK.split()) if name != "-"},
    **{"τ": r"$\tau$", "φ": r"$\phi$", "χ": r"$\chi$", "ψ": r"$\psi$", "ω": r"$\omega$"},
    **{"≤": r"$\le$", "≥": r"$\ge$", "±": r"$\pm$", "−": "$-$", "²": "$^2$", "×": r"$\times$"},
    **{"–": "--{}", "—": "---{}", "‘": "`{}", "’": "'{}", "“": "``{}", "”": "''{}"},
    **{"ß": r"\ss{}", "ø": r"\o{}", "Ø": r"\O{}", "ł": r"\l{}", "Ł": r"\L{}", "æ": r"\ae{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "-": "-{}", "'": "'{}"},
    **{"[": "{[}", "]": "{]}", "*": "{*}", "%": r"\%", "&": r"\&", "#": r"\#"},
    # The typewriter font has each of these at its ASCII position, in every encoding.
    **{c: f"\\texttt{{\\char{ord(c)}}}" for c in '\\{}$^_~"`'},
}
ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)


def escape(text: str) -> str:
    """A character that pdflatex cannot set is written as its code point."""
    escaped = []
    for position, c in enumerate(unicodedata.normalize("NFC", " ".join(text.split())), 1):
        letter, *marks = list(unicodedata.normalize("NFD", c))
        if c in SYMBOLS:
            escaped.append(SYMBOLS[c])
        elif " " <= c <= "~":
            escaped.append(c)
        elif letter.isascii() and letter.isalpha() and len(marks) == 1 and marks[0] in ACCENTS:
            escaped.append(f"\\{ACCENTS[marks[0]]}{{{letter}}}")
        else:
            escaped.append(f"{{[}}U+{ord(c):04X}{{]}}")
        if position % 2000 == 0:
            escaped.append("%\n{}")  # TeX reads lines of limited length
    return re.sub(r"(?<!-)-\{\}(?=\w)", "-", "".join(escaped))  # a lone hyphen makes no ligature


def file_name(name: str) -> str:
    """In typewriter type, where a long one may break after a mark, or else every 24 characters."""
    pieces = re.findall(r"[^_.-]{0,23}[_.-]|[^_.-]{1,24}", name)
    joint = r"\allowbreak{}" if len(name) > 16 else ""
    return f"\\texttt{{{joint.join(map(escape, pieces))}}}"


class Theorem(NamedTuple):
    statement: Statement
    proofs: list[tuple[Entry, str]]  # each certificate, and what it holds
    figure: str = ""  # its path
    caption: str = ""


def mathematics(text: str) -> str:
    """Our own prose with $...$ and $$...$$, in lines that an author can edit."""

    def convert(found: re.Match) -> str:
        if found["display"]:
            return rf"\[ {found['display']} \]"
        if found["number"]:  # upright in a theorem's italics, and not split from its word
            number = f"${found['number'].replace(',', '{,}')}$"
            return rf"\mbox{{{number}{found['word']}}}" if found["word"] else number
        return found[0]

    text = PIECE.sub(convert, text).replace("–", "--")
    options: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
    return "\n".join(textwrap.fill(line, 96, **options) for line in text.splitlines())


def fragment(title: str, theorems: list[Theorem]) -> str:
    lines = [
        f"{HEADER}. Use it with \\usepackage{{graphicx}} and \\input.",
        r"\ifdefined\verifiedtheorem\else\newtheorem{verifiedtheorem}{Theorem}\fi",
        f"\\section*{{{escape(title)}}}",
        r"\begingroup\emergencystretch=3em\tolerance=1000",
        r"\clubpenalty=10000 \widowpenalty=10000 \displaywidowpenalty=10000",
        mathematics(preamble([theorem.statement for theorem in theorems])),
        "",
        mathematics(PROVENANCE),
        "",
    ]
    for theorem in theorems:
        lines += _theorem(theorem)
    return "\n".join([*lines, r"\endgroup", ""])


def _theorem(theorem: Theorem) -> Iterator[str]:
    statement, label = theorem.statement, f"verified:{theorem.proofs[0][0].path.stem}"
    yield f"\\begin{{verifiedtheorem}}[{statement.heading}]\\label{{{label}}}"
    yield mathematics(statement.text)
    yield r"\end{verifiedtheorem}"
    yield r"\noindent\emph{Proof.}"
    for entry, evidence in theorem.proofs:
        digest = f"\\texttt{{{entry.sha256[:DIGEST]}}}"
        yield f"The certificate {file_name(entry.path.name)} ({digest})"
        yield mathematics(f"gives {evidence}.")
    if theorem.figure:
        yield f"See \\mbox{{Figure~\\ref{{{label}:figure}}}}."
    yield r"\unskip\nobreak\hfill\mbox{\quad\rule{1ex}{1ex}}\par"
    if statement.remark:
        yield from ("", r"\medskip\noindent\emph{Remark.}", mathematics(statement.remark))
    if theorem.figure:
        yield r"\begin{figure}[!htbp]\centering"
        yield f"\\includegraphics[width={FIGURE_WIDTH}]{{{theorem.figure}}}"
        caption = mathematics(theorem.caption)
        yield f"\\caption{{{caption} (Theorem~\\ref{{{label}}}).}}\\label{{{label}:figure}}"
        yield r"\end{figure}"
    yield ""
