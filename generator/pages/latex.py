"""The LaTeX of lecture notes, in the forms that latex2mathml reads correctly."""

import re

# Commands that the library lacks. A page can define any of them again.
PREAMBLE = r"""
\newcommand{\arg}{\operatorname{arg}}
\newcommand{\softmax}{\operatorname{softmax}}
\newcommand{\nicefrac}[2]{{#1}/{#2}}
\newcommand{\ensuremath}[1]{{#1}}
\newcommand{\vcentcolon}{:}
"""
THIN_SPACE = r"\s*(?:\\[,;! ]\s*)?"
END_OF_NAME = r"(?![a-zA-Z])"
# Each pattern, and what to write in its place. They are applied in this order.
REWRITES = {
    rf"\\operatorname\*?\s*\{{\s*arg{THIN_SPACE}(max|min)\s*\}}": r"\\arg\1",
    rf"\\arg{THIN_SPACE}\\(max|min){END_OF_NAME}": r"\\arg\1",
    r"\\DeclareMathOperator\*": r"\\DeclareMathOperator",
    rf"\\(?:renew|provide)command{END_OF_NAME}": r"\\newcommand",
    r"\\(begin|end)\s*\{(?:aligned|eqnarray\*?)\}": r"\\\1{align*}",
    r"\\(begin|end)\s*\{(?:gather(?:ed|\*)?|multline\*?)\}": r"\\\1{matrix}",
    r"\\label\s*\{[^{}]*\}": "",
    r"\\tag\s*\{": r"\\qquad\\nonumber\\tag{",
    rf"\\textsc{END_OF_NAME}": r"\\text",
    rf"\\math(?:bbm|ds){END_OF_NAME}": r"\\mathbb",
    r"\\mathbb\s*\{1\}": "\N{MATHEMATICAL DOUBLE-STRUCK DIGIT ONE}",
    rf"\\mathscr{END_OF_NAME}": r"\\mathcal",
}


def rewritten(latex: str) -> str:
    for pattern, replacement in REWRITES.items():
        latex = re.sub(pattern, replacement, latex)
    return latex
