// Tables from lecture notes, in LaTeX or in Markdown with mathematics, as plain text.
const latexSigns = new Map(
  Object.entries({
    rightarrow: "→",
    Rightarrow: "→",
    to: "→",
    delta: "δ",
    emptyset: "∅",
    varnothing: "∅",
    phi: "∅",
    epsilon: "ε",
    varepsilon: "ε",
    lambda: "λ",
    ast: "*",
    star: "*",
  }),
);

const opening = /\\begin\{(tabular|array)\}(\[\w\])?\{([^{}\n]|\{[^{}\n]{0,40}\}){0,200}\}/;
const otherTable = /^[ \t]*(\||"?state"?[ \t]*[,;|])/im;
const rules = /\\(hline|toprule|midrule|bottomrule|cline\{[\d-]+\})|(?<!\\)%.*/g;
const typeface = /\\(?:text|math)[a-z]*\{([^{}]*)\}/g;

function plainFormula(formula: string): string {
  return formula
    .replace(typeface, "$1")
    .replace(/\\([a-z]+) ?/gi, (whole, name: string) => latexSigns.get(name) ?? whole)
    .replace(/[_^]\{([^{}]*)\}|[_^]|\\(?=[{}*])/g, "$1");
}

/** A `tabular` or an `array` as a table with bars, on the lines that it has in the text. */
function withBars(text: string): string | undefined {
  const found = opening.exec(text);
  // Notes that have a table of another form mean that one.
  if (found && otherTable.test(text)) return undefined;
  const end = found ? text.indexOf(`\\end{${found[1]}}`, found.index) : -1;
  if (!found || end < 0) return undefined;
  const linesBefore = text.slice(0, found.index).replace(/[^\n]+/g, "");
  const rows = text
    .slice(found.index + found[0].length, end)
    .replace(rules, "")
    .replace(/\\\\(\[\w+\])?[ \t]*\n?/g, "\n");
  return linesBefore + plainFormula(rows.replaceAll("$", "")).replaceAll("&", "|");
}

export function withoutLatex(text: string): string {
  const table = withBars(text);
  if (table !== undefined) return table;
  // A table of prices has dollar signs too.
  if (!/\$[^$\n]{0,20}\\(rightarrow|to|delta)\b/.test(text)) return text;
  return text.replace(/\$([^$\n|]+)\$/g, (_, formula: string) => plainFormula(formula));
}
