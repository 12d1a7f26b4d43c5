import ignore, { type Ignore } from "ignore";
import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import { baseName, pathIn } from "../../../text/paths.ts";

/** One `.gitignore`, and those of the folders above it. */
export interface Ignoring {
  readonly rules: Ignore;
  /** Turns a path from the folder that is searched into one from this file's folder. */
  readonly within: (path: string) => string;
  readonly outer: Ignoring | undefined;
}

/** The rules with those of one more file. One that cannot be read ignores nothing. */
export async function withRulesOf(
  files: Files,
  file: string,
  within: Ignoring["within"],
  outer: Ignoring | undefined,
): Promise<Ignoring | undefined> {
  try {
    const text = new TextDecoder().decode(await files.bytes(file));
    return {
      rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text),
      within,
      outer,
    };
  } catch (error) {
    if (error instanceof InputError) return outer;
    throw error;
  }
}

/** The rules that reach a folder from above, if it is in a repository. */
export async function rulesAbove(files: Files, folder: string): Promise<Ignoring | undefined> {
  const chain = [{ folder: files.absolute(folder), down: "" }];
  for (let top = chain[0]; top && !files.exists(pathIn(top.folder, ".git")); top = chain[0]) {
    const parent = files.absolute(pathIn(top.folder, ".."));
    if (parent === top.folder) return undefined;
    chain.unshift({ folder: parent, down: `${baseName(top.folder)}/${top.down}` });
  }
  let ignoring: Ignoring | undefined;
  for (const [index, { folder: above, down }] of chain.entries()) {
    const names = [index === 0 && ".git/info/exclude", down !== "" && ".gitignore"];
    for (const name of names.filter((each) => each !== false)) {
      ignoring = await withRulesOf(files, pathIn(above, name), (path) => down + path, ignoring);
    }
  }
  // A folder that was asked for by name is searched even if its repository ignores it.
  return isIgnored(ignoring, "") ? undefined : ignoring;
}

/** A folder's path ends in a slash. As in git, the nearest file that has a say decides. */
export function isIgnored(ignoring: Ignoring | undefined, path: string): boolean {
  for (let level = ignoring; level; level = level.outer) {
    const relative = level.within(path);
    if (relative === "") continue;
    const { ignored, unignored } = level.rules.test(relative);
    if (ignored || unignored) return ignored;
  }
  return false;
}
