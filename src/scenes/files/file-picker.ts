import type { Choice, FileWanted } from "../../contract/form.ts";
import { choose } from "../common/dialogs.ts";
import type { UiContext } from "../stack/ui-context.ts";

/** The path of a file that the player picks, or undefined if they back out. */
export async function pickFile(ui: UiContext, wanted: FileWanted): Promise<string | undefined> {
  const { stack, context } = ui;
  if (stack.display.pickFile) return stack.display.pickFile(wanted);
  const files = context.platform.files();
  const isOffered = (name: string) =>
    wanted.endings?.some((ending) => name.toLowerCase().endsWith(ending)) ?? true;
  for (let folder = files.absolute("."); ; ) {
    const offered = files
      .entries(folder)
      .filter(({ name, isFolder }) => !name.startsWith(".") && (isFolder || isOffered(name)));
    const choices = [{ name: "..", isFolder: true }, ...offered].map(
      (entry): Choice<typeof entry> => ({
        label: entry.name + (entry.isFolder ? "/" : ""),
        answer: entry,
      }),
    );
    const picked = await choose(stack, { title: wanted.title, text: folder, choices });
    if (!picked) return undefined;
    const path = files.absolute(`${folder}/${picked.name}`);
    if (!picked.isFolder) return path;
    folder = path;
  }
}
