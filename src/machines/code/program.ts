import type { Table } from "../table.ts";
import { programInC } from "./c.ts";
import { programInJava } from "./java.ts";
import { planOf } from "./plan.ts";
import { programInPython } from "./python.ts";
import { programInTypeScript } from "./typescript.ts";

const writers = {
  c: programInC,
  python: programInPython,
  typescript: programInTypeScript,
  java: programInJava,
};

export type Language = keyof typeof writers;

/** A whole program whose input and output are those of `--run`. */
export function programLines(table: Table, language: Language): string[] {
  return writers[language](planOf(table));
}
