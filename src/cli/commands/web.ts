import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { writeOwnFile } from "../../node/files/own-file.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { addressesOf, servePage, stopServing } from "../../node/server/page-server.ts";
import { print } from "../../node/terminal/output.ts";
import { builtPage, pageKind } from "../built-page.ts";
import { builtSite } from "../built-site.ts";

function writePage(path: string): Promise<void> {
  writeOwnFile(path, builtPage(), pageKind);
  return print([`Wrote ${path}. Open it in a browser; it needs no network.`]);
}

function writeSite(folder: string): Promise<void> {
  const { page, beside } = builtSite();
  try {
    mkdirSync(folder, { recursive: true });
    writeOwnFile(join(folder, "index.html"), page, pageKind);
    for (const { name, body } of beside) writeFileSync(join(folder, name), body);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot write ${folder}: ${causeOf(error)}.`);
  }
  return print([`Wrote the site into ${folder}. Upload that folder to any static web site.`]);
}

function isFolder(path: string): boolean {
  return (
    path.endsWith("/") || path.endsWith(sep) || (existsSync(path) && statSync(path).isDirectory())
  );
}

export async function webCommand({ out, port }: FlagValues): Promise<void> {
  if (out !== undefined) return (isFolder(String(out)) ? writeSite : writePage)(String(out));
  const { page, beside } = builtSite();
  const server = await servePage(
    page,
    "127.0.0.1",
    port === undefined ? undefined : Number(port),
    beside,
  );
  // Ctrl+C is the way to stop, and stopping is no failure.
  process.once("SIGINT", () => stopServing(server));
  await print([
    ...addressesOf(server),
    ...(process.stdout.isTTY ? ["Open that in a browser. Ctrl+C stops serving it."] : []),
  ]);
}
