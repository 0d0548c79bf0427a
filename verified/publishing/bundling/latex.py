"""The LaTeX fragment. It needs only graphicx, and any text in it stays text."""

import re
import unicodedata
from collections.abc import Iterator

from verified.workflows.library import Entry

HEADER = "% Written by: python -m verified bundle"
ROWS_A_TABLE = 12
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
    return "".join(escaped)


def breakable(text: str, most: int = 16) -> str:
    """Escape, and let a name or number of more than `most` characters break across lines."""
    piece = re.compile(f"[^_/]{{0,{most - 1}}}[_/]|[^_/]{{1,{most}}}")
    return " ".join(
        r"\allowbreak{}".join(map(escape, piece.findall(word)))
        if len(word) > most
        else escape(word)
        for word in text.split()
    ).replace(r"\allowbreak{}", "\\allowbreak%\n{}")


def fragment(title: str, entries: list[Entry], figures: dict[str, list[str]]) -> str:
    """`figures` lists, for the name of a certificate, the paths of its pictures."""
    lines = [
        f"{HEADER}. Use it with \\usepackage{{graphicx}} and \\input.",
        r"\ifdefined\verifiedtheorem\else\newtheorem{verifiedtheorem}{Verified theorem}\fi",
        f"\\section*{{{escape(title)}}}",
        r"\begingroup\sloppy",
        r"Each theorem is stated in the words of the program that checked its certificate in exact",
        r"arithmetic. The certificates, that program and its specification are in the ancillary",
        r"files; \texttt{anc/README.txt} gives the two commands that repeat the check.",
        "",
    ]
    for start in range(0, len(entries), ROWS_A_TABLE):
        lines += _table(entries[start : start + ROWS_A_TABLE])
    for entry in entries:
        lines += [
            f"\\begin{{verifiedtheorem}}\\label{{{_label(entry)}}}\\raggedright",
            breakable(entry.words, 32),
            r"\end{verifiedtheorem}",
            f"{{\\raggedright\\noindent\\footnotesize Certificate {_name(entry)}, with SHA-256",
            f"\\texttt{{{breakable(entry.sha256)}}}.\\par}}",
        ]
        if pictures := figures.get(entry.path.name):
            lines.append(r"\begin{center}")
            lines += [f"\\includegraphics[width=0.49\\linewidth]{{{path}}}" for path in pictures]
            lines.append(r"\end{center}")
        lines.append("")
    return "\n".join([*lines, r"\endgroup", ""])


def _table(entries: list[Entry]) -> Iterator[str]:
    widths = "".join(f"p{{{width}\\linewidth}}" for width in (0.31, 0.24, 0.26))
    yield f"\\begin{{center}}\\small\\begin{{tabular}}{{@{{}}r{widths}@{{}}}}\\hline"
    yield r"No. & Model & Claim & Certificate \\ \hline"
    for entry in entries:
        cells = (breakable(entry.model), escape(entry.claim), _name(entry))
        row = " & ".join(f"\\raggedright {cell}" for cell in cells)
        yield f"\\ref{{{_label(entry)}}} & {row} \\tabularnewline"
    yield r"\hline\end{tabular}\end{center}"
    yield ""


def _name(entry: Entry) -> str:
    return f"\\texttt{{{breakable(entry.path.name)}}}"


def _label(entry: Entry) -> str:
    return f"verified:{entry.path.stem}"
