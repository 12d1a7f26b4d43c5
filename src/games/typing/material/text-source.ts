import type { Files } from "../../../contract/files.ts";
import type { Values } from "../manifest.ts";
import type { Plan } from "../mode.ts";
import type { Source } from "./source.ts";
import { builtInSource, givenSource, pathSource } from "./texts.ts";

/** Where the texts come from, in every mode that does not make its text from a word list. */
export async function textSource(files: Files, values: Values, plan: Plan): Promise<Source> {
  const reading = { code: plan.code, time: plan.time, from: values.from };
  if (values.text !== undefined) return givenSource(values.text, reading);
  if (values.file !== undefined) return pathSource(files, values.file, reading);
  return builtInSource(files, reading);
}
