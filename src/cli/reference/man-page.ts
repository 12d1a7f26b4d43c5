import packageFile from "../../../package.json" with { type: "json" };
import type { Flag } from "../../contract/flags.ts";
import { capitalised } from "../../text/phrases.ts";
import type { CommandSpec } from "../command.ts";
import { argumentsOf, describeFlag, optionsOf, visibleCommands } from "./descriptions.ts";

type Option = [name: string, flag: Flag];

const environment = [
  ["COINOP_HOME", "One folder for the settings and all that is kept, instead of the usual two."],
  ["COINOP_DEBUG", "Set it to 1 to have a crash print its stack, with source lines."],
  ["NO_COLOR", "Turns colour off, unless a theme has been chosen."],
] as const;

const exitStatuses = [
  ["0", "All went well. Losing or quitting a game is no failure."],
  ["1", "A check found a difference or a fault, or coinop itself failed."],
  ["2", "A command, a flag or a file could not be used. The message says why."],
] as const;

/** Text in which roff finds no request, no escape and no byte beyond ASCII. */
function roff(text: string): string {
  const named = (character: string) =>
    `\\[u${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`;
  return text
    .replaceAll("\\", "\\e")
    .replaceAll("-", "\\-")
    .replaceAll("'", "\\(aq")
    .replaceAll('"', "\\(dq")
    .replaceAll("~", "\\(ti")
    .replace(/^\./, "\\&.")
    .replace(/\P{ASCII}/gu, named);
}

function item(term: string, about: string): string[] {
  return [".TP", `\\fB${roff(term)}\\fR`, roff(about)];
}

function optionItems(options: readonly Option[]): string[] {
  return options.flatMap(([name, flag]) => {
    const term = "value" in flag ? `--${name} ${flag.value}` : `--${name}`;
    return item(term, capitalised(describeFlag(flag)));
  });
}

function exampleItems({ examples }: CommandSpec, path: string): string[] {
  const items = examples.flatMap(([args, about]) =>
    item(`${path} ${args}`.trim(), capitalised(about)),
  );
  return items.length > 0 ? [".PP", "Examples:", ".RS", ...items, ".RE"] : [];
}

/** `shared` options are described once, in a section of their own. */
function commandSection(spec: CommandSpec, parent: string, shared: readonly Option[]): string[] {
  const path = `${parent} ${spec.name}`;
  const inner = visibleCommands(spec).map(({ name }) => name);
  const usage = [path, inner.join("|"), ...argumentsOf(spec).map(([term]) => term)];
  const own = optionsOf(spec).filter(([, flag]) => !shared.some(([, other]) => other === flag));
  return [
    `.SS "${roff(usage.filter(Boolean).join(" "))}"`,
    roff(`${spec.about}.${inner.length > 0 ? " It also takes the game's own options." : ""}`),
    ...argumentsOf(spec).flatMap(([term, about]) => item(term, capitalised(about))),
    ...optionItems(own),
    ...exampleItems(spec, path),
  ];
}

export function manPage(root: CommandSpec): string {
  const games = visibleCommands(root).filter(({ group }) => group === "Games:");
  const tools = visibleCommands(root).filter((spec) => !games.includes(spec));
  const shared = optionsOf(games[0] ?? root).filter(([name, flag]) =>
    games.every(({ flags }) => flags[name] === flag),
  );
  const lines = [
    `.TH COINOP 1 "" "coinop ${packageFile.version}" "User Commands"`,
    ".ad l",
    ".nh",
    ".SH NAME",
    `coinop \\- ${roff(packageFile.description)}`,
    ".SH SYNOPSIS",
    "\\fBcoinop\\fR [\\fICOMMAND\\fR] [\\fIOPTION\\fR...]",
    ".SH DESCRIPTION",
    roff(root.about),
    roff("Every command explains itself with --help, and --version prints the version."),
    ".SH GAMES",
    ...games.flatMap((spec) => commandSection(spec, root.name, shared)),
    '.SH "OPTIONS OF EVERY GAME"',
    ...optionItems(shared),
    ".SH TOOLS",
    ...tools.flatMap((spec) => commandSection(spec, root.name, [])),
    ".SH ENVIRONMENT",
    ...environment.flatMap(([name, about]) => item(name, about)),
    '.SH "EXIT STATUS"',
    ...exitStatuses.flatMap(([status, about]) => item(status, about)),
    '.SH "SEE ALSO"',
    "The full manual is in the folder \\fIdocs\\fR of the installed package.",
  ];
  return `${lines.join("\n")}\n`;
}
