import type { Files } from "../../../contract/files.ts";
import { capitalised } from "../../../text/phrases.ts";
import { lengthName } from "../mode-name.ts";
import { tidyText } from "../rules/words.ts";
import { oneOfMany } from "./one-of-many.ts";
import { nothingToType, type Reading, type Source, titleOf } from "./source.ts";

interface Item {
  readonly title: string;
  open(): Source | undefined | Promise<Source>;
}

/** The built-in passages or code of a length. The user's own texts join them at `any` length. */
export function builtInSource(files: Files, reading: Reading, length: string): Source {
  const folder = reading.code ? "code" : "texts";
  const builtIn = files.dataFolder(folder).map((name): Item => {
    const title = capitalised(name.replace(/\.txt$/, "").replaceAll("-", " "));
    const open = () => {
      const text = tidyText(files.data(`${folder}/${name}`), reading.code);
      const fits = length === "any" || length === lengthName(text.length);
      return fits ? () => ({ text, source: title }) : undefined;
    };
    return { title, open };
  });
  const own = (reading.code || length !== "any" ? [] : files.ownTexts()).map(
    (path): Item => ({
      title: titleOf(path),
      open: async () =>
        (await import("./file-source.ts")).fileSource(files, path, { ...reading, drawn: true }),
    }),
  );
  return oneOfMany({
    items: [...builtIn, ...own],
    open: (item) => item.open(),
    titleOf: ({ title }) => title,
    empty: () => nothingToType(`The choice of ${length} texts`),
  });
}
