import type { Flag } from "../../contract/flags.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { CommandSpec } from "../command.ts";
import { optionsOf, visibleCommands } from "./descriptions.ts";

/** What may be typed in one place: some words, and perhaps the name of a file. */
interface Offer {
  readonly words: readonly string[];
  readonly files: boolean;
}

/** A command with the words that lead to it, such as `coinop arena chase`. */
type Placed = readonly [path: string, spec: CommandSpec];

const help: Flag = { kind: "switch", about: "show the help" };
const version: Flag = { kind: "switch", about: "show the version" };

function everyCommand(spec: CommandSpec, path = spec.name): Placed[] {
  const inner = visibleCommands(spec).flatMap((each) => everyCommand(each, `${path} ${each.name}`));
  return [[path, spec], ...inner];
}

function flagsOf([path, spec]: Placed): [string, Flag][] {
  const more = path === spec.name ? { help, version } : { help };
  return [...optionsOf(spec), ...Object.entries(more)];
}

function offerFor(flag: Flag): Offer {
  if (flag.kind === "choice") return { words: flag.choices, files: false };
  const names = flag.kind === "path" ? (flag.names ?? []) : [];
  const usual = flag.kind === "path" ? [] : (flag.menu?.values ?? []);
  const games = flag.kind === "argument" && flag.value === "GAME" ? catalogue : [];
  const words = [...names, ...usual, ...games.map(({ name }) => name)];
  const files =
    flag.kind === "path" || ("value" in flag && /FILE|PATH|FOLDER|MACHINE/.test(flag.value));
  // Anything else would need quoting in a way of each shell's own.
  return { words: words.filter((word) => /^[\w.:,-]+$/.test(word)), files };
}

/** For a word that follows no flag. */
function argumentOffer(spec: CommandSpec): Offer {
  const offers = Object.values(spec.flags)
    .filter(({ kind }) => kind === "argument")
    .map(offerFor);
  return {
    words: [...(spec.words ?? []), ...offers.flatMap(({ words }) => words)],
    files: spec.list !== undefined || offers.some(({ files }) => files),
  };
}

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function fishQuoted(text: string): string {
  return `'${text.replace(/[\\']/g, "\\$&")}'`;
}

function innerPaths(root: CommandSpec, quote: (text: string) => string): string[] {
  return everyCommand(root)
    .slice(1)
    .map(([path]) => quote(path));
}

function bashCase(placed: Placed): string {
  const [path, spec] = placed;
  const assign = ({ words, files }: Offer) =>
    `words=${shellQuoted(words.join(" "))}${files ? " files=1" : ""}`;
  const values = optionsOf(spec)
    .filter(([, flag]) => flag.kind !== "switch")
    .map(([name, flag]) => `        --${name}) ${assign(offerFor(flag))} ;;\n`);
  const flags = flagsOf(placed).map(([name]) => `--${name}`);
  const { words, files } = argumentOffer(spec);
  const commands = visibleCommands(spec).map(({ name }) => name);
  return `    ${shellQuoted(path)})
      case $previous in
${values.join("")}        *) if [[ $current == -* ]]; then ${assign({ words: flags, files: false })}
           else ${assign({ words: [...commands, ...words], files })}; fi ;;
      esac ;;`;
}

function bash(root: CommandSpec): string {
  return `# Completions for coinop in bash, from \`coinop completions bash\`.
_coinop() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]}
  local command=coinop word words= files=
  # Bash takes --flag=value as three words.
  if [[ $current == = ]]; then current=
  elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case "$command $word" in
      ${innerPaths(root, shellQuoted).join("|")}) command="$command $word" ;;
    esac
  done
  case $command in
${everyCommand(root).map(bashCase).join("\n")}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  if [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
}
complete -F _coinop coinop
`;
}

function zshAction({ words, files }: Offer): string {
  const listed = words.join(" ").replaceAll(":", "\\:");
  if (words.length === 0) return files ? "_files" : " ";
  return files ? `{compadd -- ${listed}; _files}` : `(${listed})`;
}

function zshFunction(placed: Placed): string {
  const [path, spec] = placed;
  const name = `_${path.replaceAll(" ", "_")}`;
  const flags = flagsOf(placed).map(([flagName, flag]) => {
    const about = `[${flag.about.replace(/[[\]\\]/g, "\\$&")}]`;
    if (!("value" in flag)) return `--${flagName}${about}`;
    return `--${flagName}=${about}:${flag.value.replaceAll(":", "\\:")}:${zshAction(offerFor(flag))}`;
  });
  const commands = visibleCommands(spec).map((each) => shellQuoted(`${each.name}:${each.about}`));
  const offer = argumentOffer(spec);
  // A place with nothing to offer would keep zsh from inserting the one flag that matches.
  const places = offer.files || offer.words.length > 0 ? [`*:argument:${zshAction(offer)}`] : [];
  const rest = commands.length > 0 ? ["(-): :->command", "(-)*:: :->rest"] : places;
  const call = ["_arguments", ...[...flags, ...rest].map(shellQuoted)].join(" \\\n    ");
  if (commands.length === 0) return `${name}() {\n  ${call}\n}`;
  return `${name}() {
  local context state state_descr line commands=(
    ${commands.join("\n    ")}
  )
  local -A opt_args
  ${call}
  case $state in
    command) _describe command commands ;;
    rest) (( $+functions[${name}_$words[1]] )) && ${name}_$words[1] ;;
  esac
}`;
}

function zsh(root: CommandSpec): string {
  return `#compdef coinop
# Completions for coinop in zsh, from \`coinop completions zsh\`.
${everyCommand(root).map(zshFunction).join("\n")}
if [[ $funcstack[1] == _coinop ]]; then _coinop "$@"; else compdef _coinop coinop; fi
`;
}

function fishLines(placed: Placed): string[] {
  const [path, spec] = placed;
  const start = `complete -c coinop -n ${fishQuoted(`__coinop_at ${path}`)}`;
  const offering = ({ words, files }: Offer) =>
    (files ? " -F" : " -f") + (words.length > 0 ? ` -a ${fishQuoted(words.join(" "))}` : "");
  const flags = flagsOf(placed).map(([name, flag]) => {
    const value = flag.kind === "switch" ? "" : ` -r${offering(offerFor(flag))}`;
    return `${start} -l ${name}${value} -d ${fishQuoted(flag.about)}`;
  });
  const commands = visibleCommands(spec).map(
    ({ name, about }) => `${start} -a ${name} -d ${fishQuoted(about)}`,
  );
  return [start + offering(argumentOffer(spec)), ...commands, ...flags];
}

function fish(root: CommandSpec): string {
  return `# Completions for coinop in fish, from \`coinop completions fish\`.
function __coinop_at
    set -l found coinop
    for word in (commandline -opc)[2..-1]
        contains -- "$found $word" ${innerPaths(root, fishQuoted).join(" ")}
        and set found "$found $word"
    end
    test "$found" = "$argv"
end
${everyCommand(root).flatMap(fishLines).join("\n")}
`;
}

export const completionScripts = { bash, zsh, fish };
