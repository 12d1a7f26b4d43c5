import type { FlagValues } from "../../contract/flags.ts";
import { writeOwnFile } from "../../node/files/own-file.ts";
import { addressesOf, servePage, stopServing } from "../../node/server/page-server.ts";
import { print } from "../../node/terminal/output.ts";
import { builtPage, pageKind } from "../built-page.ts";

function writePage(path: string): Promise<void> {
  writeOwnFile(path, builtPage(), pageKind);
  return print([`Wrote ${path}. Open it in a browser; it needs no network.`]);
}

export async function webCommand({ out, port }: FlagValues): Promise<void> {
  if (out !== undefined) return writePage(String(out));
  const server = await servePage(
    builtPage(),
    "127.0.0.1",
    port === undefined ? undefined : Number(port),
  );
  // Ctrl+C is the way to stop, and stopping is no failure.
  process.once("SIGINT", () => stopServing(server));
  await print([
    ...addressesOf(server),
    ...(process.stdout.isTTY ? ["Open that in a browser. Ctrl+C stops serving it."] : []),
  ]);
}
