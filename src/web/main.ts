import { followAddress } from "./address.ts";
import { showDialog } from "./dialogs.ts";
import { elementById } from "./elements.ts";
import { Page } from "./page.ts";
import { openPagePlatform } from "./platform.ts";
import { PageDisplay } from "./screen/page-display.ts";
import { connectToolbar } from "./toolbar.ts";

async function start(): Promise<void> {
  // The storage is read while the screen is made.
  const platform = openPagePlatform();
  const display = new PageDisplay(elementById("screen", HTMLElement));
  const page = new Page(await platform, display);
  connectToolbar(page);
  await followAddress(page);
}

start().catch((error: unknown) =>
  showDialog({ title: "coinop cannot start", content: [String(error)] }),
);
