import { numberedLines } from "../../../text/numbered-lines.ts";
import { quoted } from "../../../text/phrases.ts";
import { tidyName } from "../../names.ts";
import type { Missing } from "../../table.ts";
import { Builder, type Unnamed } from "../builder.ts";
import { entityValue } from "../entities.ts";
import { addArrows, addEvents, type DrawnArrow, settleNames, statedRule } from "../labels.ts";

const terminal = "[*]";
const ignored =
  /^(stateDiagram(-v2)?;?$|%%|(direction|classDef|class|style|scale|hide|click|title|note)\s+(?!-->|:)|acc(Title|Descr)\s*:)/i;

/** What opens a passage that says nothing of the machine, and what closes it. */
const passages: readonly (readonly [opening: RegExp, closing: RegExp])[] = [
  [/^note\s+(left|right) of [^:]*$/i, /^end note$/i],
  [/^accDescr\s*\{[^}]*$/i, /\}$/],
  [/^%%\{(?!.*\}%%)/, /\}%%$/],
  [/^---$/, /^---$/],
];

const unsupported: readonly (readonly [pattern: RegExp, name: string])[] = [
  [/^state\s[^:]*\{\s*\}?$|^\{$/i, "nested states"],
  [/^state\s.*(<<|\[\[)(fork|join)/i, "forks and joins"],
  [/^--$/, "concurrent regions"],
];

function decode(text: string): string {
  return text.replace(/&?#(\w+);/g, (whole, code: string) => entityValue(code) ?? whole);
}

function withLineBreaks(text: string): string {
  return text.replace(/<br\s*\/?>|\\n/gi, "\n");
}

/** A semicolon ends a statement, unless it ends an entity or is itself a symbol. */
const semicolon = String.raw`;(?<!(?:[#&]\w{1,10}|[:,/] *);)`;
const beforeTransition = new RegExp(`${semicolon}(?=[^;:]*-->)`);
const atEnd = new RegExp(`${semicolon}$`);

function statementsIn(line: string): string[] {
  const isProse = /%%|"|^\s*(note|title|acc(Title|Descr))\b/i.test(line);
  return isProse ? [line] : line.split(beforeTransition);
}

class MermaidReader {
  readonly #builder: Builder;
  readonly #arrows: DrawnArrow[] = [];
  #missing: Missing | undefined;

  constructor(source: string) {
    this.#builder = new Builder(source);
  }

  read(text: string): Unnamed {
    let closing: RegExp | undefined;
    for (const { line, content } of numberedLines(text)) {
      const statement = content.replace(/\s+/g, " ").trim();
      this.#builder.line = line;
      if (closing) {
        if (closing.test(statement)) closing = undefined;
        continue;
      }
      closing = passages.find(([opening]) => opening.test(statement))?.[1];
      if (closing) continue;
      for (const written of statementsIn(content)) this.#readLine(written, line);
    }
    settleNames(this.#builder, decode);
    addArrows(this.#builder, this.#arrows, decode);
    const machine = this.#builder.finish(this.#missing ?? "stay");
    return { ...machine, statesMissing: this.#missing !== undefined };
  }

  #readLine(written: string, line: number): void {
    const statement = written.replace(/\s+/g, " ").trim();
    const builder = this.#builder;
    const [, setting, value = ""] = /^\s*%% ?(missing|events):(.*)/.exec(written) ?? [];
    if (setting === "events") addEvents(builder, value, decode);
    if (setting === "missing") this.#missing = statedRule(value) ?? this.#missing;
    if (ignored.test(statement)) return;
    const [, feature] = unsupported.find(([pattern]) => pattern.test(statement)) ?? [];
    if (feature) builder.refuse(`${feature} are not supported.`);

    const bare = written
      .replace(/%%.*|:::[\w-]+/g, "")
      .trim()
      .replace(atEnd, "");
    const [, label, id] = /^state\s+"(.*)"\s+as\s+([^\s:]+)/i.exec(bare) ?? [];
    if (label !== undefined && id !== undefined) {
      builder.draft(builder.state(id)).name = withLineBreaks(label);
      return;
    }
    const colon = bare.includes(":") ? bare.indexOf(":") : bare.length;
    const [subject, words] = [bare.slice(0, colon), withLineBreaks(bare.slice(colon + 1))];
    const ends = subject.split("-->").map((end) => end.trim());
    const [from = "", to] = ends;
    if (to === undefined) this.#readState(from, words);
    else if (ends.length > 2 || from === "" || to === "") this.#refuseLine(statement);
    else if (from === terminal && to !== terminal) builder.starts.push(builder.state(to));
    else if (to === terminal && from !== terminal) builder.draft(builder.state(from)).final = true;
    else if (from !== terminal) {
      this.#arrows.push({ from: builder.state(from), to: builder.state(to), label: words, line });
    }
  }

  #readState(subject: string, description: string): void {
    const id = subject.replace(/^state\s+/i, "").replace(/ ?(<<|\[\[)choice(>>|\]\])$/i, "");
    if (id === terminal) return;
    if (!/^[^\s{}]+$/.test(id) || id.includes("->")) this.#refuseLine(subject);
    const state = this.#builder.draft(this.#builder.state(id));
    const about = tidyName(decode(description));
    if (about !== "") state.about ??= about;
  }

  #refuseLine(text: string): never {
    return this.#builder.refuse(
      `${quoted(text)} is not a state, nor a transition: A --> B : event.`,
    );
  }
}

/** A Mermaid state diagram. */
export function readMermaid(text: string, source: string): Unnamed {
  return new MermaidReader(source).read(text);
}
