import { InputError } from "../../engine/input-error.ts";
import { write } from "../../node/terminal/output.ts";
import { quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";
import type { CommandSpec } from "../command.ts";

/** Adds the commands that describe all the commands, themselves included. */
export function withReferenceCommands(others: CommandSpec): CommandSpec {
  const shells = ["bash", "zsh", "fish"] as const;
  const completions: CommandSpec = {
    name: "completions",
    about: "Print a script that makes Tab complete coinop's commands",
    group: "Tools:",
    flags: { shell: { kind: "argument", value: "SHELL", about: "bash, zsh or fish" } },
    required: ["shell"],
    words: shells,
    examples: [
      ["bash > ~/.local/share/bash-completion/completions/coinop", "install it for bash"],
      ["zsh > ~/.zfunc/_coinop", "for zsh, if that folder is in fpath"],
      ["fish > ~/.config/fish/completions/coinop.fish", "for fish"],
    ],
    load: async () => async (given) => {
      const wanted = String(given.shell);
      const shell = shells.find((name) => name === wanted.toLowerCase());
      if (!shell) {
        throw new InputError(
          `There are no completions for ${quoted(wanted)}. ${suggest(wanted, shells)}`,
        );
      }
      await write((await import("./completions.ts")).completionScripts[shell](root));
    },
  };
  const manPage: CommandSpec = {
    name: "man-page",
    about: "Print the man page, as the build installs it",
    hidden: true,
    flags: {},
    examples: [["> coinop.1", "save it"]],
    load: async () => async () => write((await import("./man-page.ts")).manPage(root)),
  };
  const root = { ...others, commands: [...(others.commands ?? []), completions, manPage] };
  return root;
}
