// Anyone's text for LaTeX, with no package and in its oldest font encoding.
import { graphemes } from "../../text/graphemes.ts";
import { printable } from "../../text/printable.ts";

function pairs(list: string, written: (name: string) => string): [string, string][] {
  return list.split(" ").map((pair) => [pair.slice(0, 1), written(pair.slice(1))]);
}

const commands = new Map([
  ...pairs("## $$ %% &&", (sign) => `\\${sign}`),
  ...pairs("__ ßss øo ØO łl ŁL æae ÆAE œoe ŒOE ıi …dots", (name) => `\\${name}{}`),
  ...pairs(
    "\\backslash {{ }} ~sim ^wedge ∅emptyset →to ␣sqcup ·cdot ×times ¬neg",
    (name) => `$\\${name}$`,
  ),
  ...pairs("≤leq ≥geq ≠neq ∪cup ∩cap ∧wedge ∨vee", (name) => `$\\${name}$`),
  ...pairs(
    "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa",
    (name) => `$\\${name}$`,
  ),
  ...pairs(
    "λlambda μmu νnu ξxi πpi ρrho σsigma τtau φvarphi χchi ψpsi ωomega",
    (name) => `$\\${name}$`,
  ),
  ...pairs(
    "ϵepsilon ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΨPsi ΩOmega",
    (name) => `$\\${name}$`,
  ),
  ...pairs("<< >> || ** −-", (sign) => `$${sign}$`),
  // Braces keep these from joining their neighbours, or from being taken for a line break's option.
  ...pairs("[[ ]] -- '' `` –-- —---", (sign) => `{${sign}}`),
  ['"', "\\texttt{\\char34}"],
]);

const accents = new Map(
  pairs(
    "\u0300` \u0301' \u0302^ \u0303~ \u0304= \u0306u \u0307. \u0308\" \u030ar \u030bH \u030cv \u0327c",
    (name) => `\\${name}`,
  ),
);

/** Shows a character as itself in XeLaTeX and LuaLaTeX, and by its number in pdfLaTeX, which would stop at it. */
export const glyphCommand = String.raw`\providecommand{\glyph}[2]{\ifdefined\Umathchar#1\else{\tiny U+#2}\fi}`;

function letter(character: string): string {
  const command = commands.get(character);
  if (command !== undefined) return command;
  if (/^[ -~]$/.test(character)) return character;
  const [base = "", mark = "", ...others] = character.normalize("NFD");
  const accent = accents.get(mark);
  if (accent && others.length === 0 && /^[a-z]$/i.test(base)) return `${accent}{${base}}`;
  if (/^[ -~]/.test(character)) return [...character].map(letter).join("");
  const numbers = [...character].map((one) => one.codePointAt(0)?.toString(16).toUpperCase());
  return `\\glyph{${character.replace(/[ -~]/g, "")}}{${numbers.join(" ")}}`;
}

export function texText(text: string): string {
  return graphemes(printable(text)).map(letter).join("");
}

/** The same for a state's name, in which `q0` is set as a textbook sets it. */
export function texName(name: string): string {
  return name
    .split(/(?<![\p{L}\p{N}\p{M}_])([a-zA-Z]_?\d+)(?![\p{L}\p{N}\p{M}_])/u)
    .map((part, at) => (at % 2 === 0 ? texText(part) : part.replace(/^(.)_?(\d+)$/, "$$$1_{$2}$$")))
    .join("")
    .replace(/(?<!\\)\$\$/g, " ");
}
