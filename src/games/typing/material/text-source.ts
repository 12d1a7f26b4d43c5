import type { Files } from "../../../contract/files.ts";
import { pathIn } from "../../../text/paths.ts";
import type { Values } from "../manifest.ts";
import type { Plan } from "../mode.ts";
import { tidyText } from "../rules/words.ts";
import { builtInSource } from "./built-in.ts";
import { nothingToType, type Reading, type Source } from "./source.ts";

function givenSource(given: string, { code }: Reading): Source {
  const text = tidyText(given, code);
  if (text === "") throw nothingToType("--text");
  return () => ({ text });
}

/** A user's file, folder or pipe. */
export async function pathSource(files: Files, path: string, reading: Reading): Promise<Source> {
  if (path === "-" || files.facts(path)?.kind !== "folder") {
    return (await import("./file-source.ts")).fileSource(files, path, reading);
  }
  if (!reading.code && files.exists(pathIn(path, "META-INF/container.xml"))) {
    return (await import("./file-source.ts")).unpackedEpubSource(files, path, reading);
  }
  return (await import("./folder-source.ts")).folderSource(files, path, reading);
}

/** Where the texts come from, in every mode that does not make its text from a word list. */
export async function textSource(files: Files, values: Values, plan: Plan): Promise<Source> {
  const { from, chapter, raw } = values;
  const reading = { code: plan.code, time: plan.time, from, chapter, raw };
  if (values.text !== undefined) return givenSource(values.text, reading);
  if (values.file !== undefined) return pathSource(files, values.file, reading);
  return builtInSource(files, reading, values.length);
}
