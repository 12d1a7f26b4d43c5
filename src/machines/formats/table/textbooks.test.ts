import { expect, test } from "vitest";
import { machineOf } from "../../../../test/support/machines.ts";
import { tableLines } from "./print.ts";

/** A machine's table as it is printed, with a space between its cells. */
function printed(text) {
  const lines = [...tableLines(machineOf(text))].toSpliced(1, 1);
  return lines.map((line) => line.replace(/[| ]+/g, " ").trim()).join("\n");
}

const bars = `δ     | a       | b     | ε
→q0   | {q0,q1} | q0    | ∅
q1    | ∅       | q2    | q2
*q2   | -       | -     | -`;
const csv = bars.replace(/ *\| /g, ",");
const markdown = bars.replace(/.+/g, "| $& |").replace("\n", "\n|-|-|-|-|\n");

test.each([
  ["bars", bars],
  ["commas, even in a set", csv],
  ["quotes", csv.replace("{q0,q1}", '"{q0, q1}"')],
  ["a set without braces", bars.replace("{q0,q1}", "q0, q1")],
  ["Markdown", markdown],
  [
    "bold names",
    markdown.replace("δ", "**δ**").replace("→q0", "→ **q0**").replace("*q2 ", "\\***q2**"),
  ],
  [
    "LaTeX",
    markdown
      .replace("δ", "$\\delta$")
      .replace("→q0", "$\\rightarrow q_0$")
      .replace("{q0,q1}", "$\\{q_0, q_{1}\\}$"),
  ],
  [
    "a LaTeX tabular",
    String.raw`\section{Q1} % the first
\begin{tabular}{r|c@{ }cc} \hline
  & \texttt{a} & $b$ & $\varepsilon$ \\ \hline
  $\to q_0$ & $\{q_0, q_1\}$ & $q_0$ & $\emptyset$ \\
  $q_1$ & $\emptyset$ & $q_2$ & $q_2$ \\[2pt]
  $*q_2$ & -- & -- & -- \\ \hline
\end{tabular}`,
  ],
  [
    "rules of plus signs and an empty corner",
    markdown.replace("δ", " ").replace("|-|-|-|-|", "+---+---+").replace(/^/, "+---+---+\n"),
  ],
  ["spaces alone, under a title", `My machine\n\n${bars.replace("δ", " ").replaceAll("|", " ")}`],
  ["spaces alone, all indented", bars.replaceAll("|", " ").replace(/^/gm, "  ")],
  ["a matrix in the notes beneath", `${markdown}\n\n\\begin{array}{cc} 1 & 0 \\end{array}`],
  ["spaces alone", bars.replaceAll("|", " ")],
  ["drawn lines", `┌──┬──┐\n${bars.replace(/.+/g, "| $& |").replaceAll("|", "│")}\n└──┴──┘`],
  ["a rule", bars.replace("\n", "\n------+------+---\n")],
  ["an empty corner", bars.replace("δ", " ")],
  ["an empty corner in CSV, under a title", `,My machine,,\n${csv.replace("δ", "")}`],
  ["an empty corner in Markdown", markdown.replace("δ", " ")],
  ["an empty corner and spaces alone", bars.replace("δ", " ").replaceAll("|", " ")],
  ["Present State", bars.replace("δ", "Present State")],
  ["a corner in another language", bars.replace("δ", "Zustand")],
  [
    "other marks",
    bars.replace("→", "-> ").replace("*q2", "q2*").replace("ε", "λ").replaceAll("∅", "{}"),
  ],
  ["marks in words", bars.replace("→q0", "q0 (start)").replace("*q2", "q2 (Accepting state)")],
  ["> and eps", bars.replace("→", ">").replace("ε", "eps")],
  ["marks in a column of their own", csv.replace(/^([→*]?)/gm, "$1,")],
  [
    "a column that says which are final",
    "δ;a;b;ε;Final\n→q0;{q0,q1};q0;;no\nq1;;q2;q2;no\nq2;;;;yes",
  ],
  [
    "a row for each transition",
    "State,Input,Next state\n→q0,a,q0\nq0,a,q1\n,b,q0\nq1,b,*q2\nq1,ε,Q2",
  ],
])("a textbook's table with %s", (_form, text) => {
  expect(printed(text)).toBe("State a b ε\n→q0 {q0,q1} q0 -\nq1 - q2 q2\nq2* - - -");
});

test.each([
  ["slashes", "Present state | 0 | 1\nA | A / 0 | B/1\nB | A / 1 | B / 0"],
  ["commas", "PS | 0 | 1\nA | A, 0 | B,1\nB | A, 1 | B, 0"],
  [
    "two rows of headings",
    "Present State,Next State,,Output,\n,x = 0,x = 1,x = 0,x = 1\nA,A,B,0,1\nB,A,B,1,0",
  ],
  ["a row for each transition", "State,Input,Next,Output\nA,0,A,0\nA,1,B,1\nB,0,A,1\nB,1,B,0"],
])("a Mealy table with %s", (_form, text) => {
  expect(printed(text)).toBe("State 0 1\nA A / 0 B / 1\nB A / 1 B / 0");
});

test.each([
  ["one row of headings", "State,a,b,Output\n0,0,1,1\n1,1,0,0"],
  ["two", "Present state|Next state||Output\n|a|b|z\n0|0|1|1\n1|1|0|0".replaceAll("|", ";")],
  ["long headings", "State,Next state (a),Next state (b),Output\n0,0,1,1\n1,1,0,0"],
])("a Moore table with numbered states and %s", (_form, text) => {
  expect(printed(text)).toBe("State a b Output\n→0 0 1 1\n1 1 0 0");
});

test("the start is the row with the arrow, and several get one before them", () => {
  expect(printed("State,a,b\nq1*,q1,q1\n->q0,q1,q1")).toBe("State a b\n→q0 q1 q1\nq1* q1 q1");
  expect(printed("State,a\n→p,q\n→*q,")).toBe("State a ε\n→start - {p,q}\np q -\nq* - -");
});

test("a start that is final may have spaces around both its marks", () => {
  const text = "        0   1\n-> * p  q   p\n     q  p   q";
  expect(printed(text)).toBe("State 0 1\n→p* q p\nq p q");
});

test.each([
  ["an empty corner", " |0|1\n→p|q|p\nq|r|p\n*r|r|r"],
  ["a corner in another language", "Zustand,0,1\n→p,q,p\nq,r,p\n*r,r,r"],
  ["a corner of Q under a title", "Sheet 1, question 2\nQ,0,1\n→p,q,p\nq,r,p\n*r,r,r"],
])("the row of a state called q is no header, in a table with %s", (_form, text) => {
  expect(printed(text)).toBe("State 0 1\n→p q p\nq r p\nr* r r");
});

test.each(["regex:ab", "# Lee, question 2\n\nRegex: a b\n"])("%j is an expression", (text) => {
  expect(printed(text)).toBe("State a b\n→q0 q1 -\nq1 - q2\nq2* - -");
});

test("names that differ only in case are distinct when both are declared", () => {
  expect(printed("State,a,A\ns,S,t\nS,s,T\nt")).toBe("State a A\ns S t\nS s t\nt");
});

test.each([
  ["State,a\np,\nq*,p", "reject"],
  ["State,go\np,\nq*,p", "stay"],
  ["State,a\np,\nq,p", "stay"],
  ["State,a\np,p / x\nq,", "stay"],
  ["State,Event,Next,Notes\np,a,q,first", "stay"],
  ["State,a\n→p,", "reject"],
  ["State,a\np,{p}", "reject"],
  ["State,a,ε\np,,", "reject"],
  ["State,a\np,∅", "reject"],
  ["State,a\np,-", "reject"],
])("in %j a missing transition means %s", (text, missing) => {
  expect(machineOf(text).missing).toBe(missing);
});

test.each([
  ["State,input,output\nidle,busy,\nbusy,,idle", ["idle", "busy"], ["input", "output"]],
  ["State,input,next\nidle,busy,\nbusy,,idle", ["idle", "busy"], ["input", "next"]],
  ["State,accept,lambda\nno,yes,\nyes,,no", ["no", "yes"], ["accept", "lambda"]],
  [
    "State,go\nready (start),done (final)\ndone (final),",
    ["ready (start)", "done (final)"],
    ["go"],
  ],
  ["State,up\n<10,>10\n>10,", ["<10", ">10"], ["up"]],
  ["State;a\n{p,q};∅\n∅;{p,q}", ["{p,q}", "∅"], ["a"]],
  ["State,up\n**,>=5\n>=5,*", ["*", ">=5"], ["up"]],
  ["State,a\non/off,-\n-,on/off", ["on/off", "-"], ["a"]],
])("in %j, what looks like a sign is only a name", (text, names, events) => {
  const { rows, ...rest } = machineOf(text);
  expect(rest).toMatchObject({ events, missing: "stay" });
  expect(rows.map(({ name }) => name)).toEqual(names);
  expect(rows[0].targets[0]).toBe(1);
});

test.each([
  ["δ|a\n→p|{p,r}", 'line 2: "r" is not a state.'],
  ["(a+b)*abb\n", "If it is an expression, write regex: before it."],
  ["δ|a\n→p|r / x", 'line 2: "r" is not a state.'],
  ["δ|a\n→p|{p,q} / x\nq|", "a nondeterministic machine with outputs"],
  ["δ|a|Output\n→p|p / x|y", "both in states (Moore) and on transitions (Mealy)"],
])("%j is refused", (text, message) => {
  expect(() => machineOf(text)).toThrow(message);
});
