import { allBuiltIn, findMachine, type MachineFiles } from "../../app/find-machine.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { listLines } from "../../machines/built-in.ts";
import type { Missing } from "../../machines/table.ts";
import { complain, print, writeAll } from "../../node/terminal/output.ts";
import type { Context } from "../../session/context.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { type Tool, toolNames } from "./machine-flags.ts";

function checkCall(given: FlagValues, tool: Tool | undefined): void {
  const flag = ["dfa", "minimal", "steps", "input", "missing"].find((name) => given[name]) ?? tool;
  if (given.machine === undefined && flag) {
    throw new InputError(`--${flag} needs a machine or a file. coinop machine lists them.`);
  }
  if (given.steps && !given.dfa && !given.minimal) {
    throw new InputError("--steps goes only with --dfa or --minimal.");
  }
  if ((given.send !== undefined || given.loose) && tool !== "exec") {
    throw new InputError(`--${given.loose ? "loose" : "send"} goes only with --exec.`);
  }
  if (given.json && tool !== "equals") throw new InputError("--json goes only with --equals.");
  if (given.machine !== "-") return;
  if (given.equals === "-") throw new InputError("Only one of the two machines can be piped.");
  if (tool === "run" || tool === "accepts" || !tool) {
    throw new InputError("A piped table leaves no input for the events. Give a file instead.");
  }
}

async function filesFor({ platform, common }: Context, given: FlagValues): Promise<MachineFiles> {
  const { encoding } = common;
  if (given.machine !== "-" && given.equals !== "-") return platform.files({ encoding });
  const { readPipedText } = await import("../../node/files/text.ts");
  return platform.files({ encoding, piped: await readPipedText(encoding) });
}

export async function runMachineCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  const named = toolNames.find((name) => given[name] !== undefined && given[name] !== false);
  const tool = named ?? (given.steps && given.input === undefined ? "table" : undefined);
  checkCall(given, tool);
  if (given.machine === undefined) {
    context.warnings.forEach(complain);
    return print(listLines(await allBuiltIn(), Infinity));
  }
  const missing = given.missing as Missing | undefined;
  const files = await filesFor(context, given);
  const found = await findMachine(String(given.machine), files, { missing });
  const { table, working } =
    given.dfa || given.minimal
      ? (await import("./machine-convert.ts")).converted(found, given)
      : { table: found, working: [] };
  // Any other output is for a program or a file, which the working would spoil.
  if (tool === "table") await writeAll(working, "\n");
  else process.stderr.write(working.map((line) => `${line}\n`).join(""));
  const input = given.input as string | undefined;
  if (!tool && wantsFullScreen(context)) {
    const { stepThrough } = await import("../../scenes/machine/machine-scene.ts");
    return inFullScreen(context, (ui) => stepThrough(ui, table, input));
  }
  context.warnings.forEach(complain);
  if (tool) {
    const { tools } = await import("./machine-tools.ts");
    return tools[tool](table, given, (other) => findMachine(other, files, { missing }));
  }
  const { stepInLines } = await import("../../scenes/machine/in-lines.ts");
  const { withStandardLines } = await import("../../node/pipes/standard-lines.ts");
  return withStandardLines(process.stdin, (terminal) => stepInLines(table, terminal, input));
}
