import { render } from "preact";
import { tell } from "../ui/web/dialog.tsx";
import { openPagePlatform } from "./platform.ts";
import { followAddress } from "./shell/address.ts";
import { App } from "./shell/app.tsx";
import { keepSound } from "./shell/device-notes.ts";
import { takeDrops } from "./shell/drops.ts";
import { Page } from "./shell/page.ts";
import { routeFor } from "./shell/routes.ts";
import { prepareInstalling } from "./site/install.ts";
import type { Database } from "./storage/database.ts";

export async function start(database: Promise<Database>): Promise<void> {
  // Text is unseen until its font is ready, and would be laid out twice if it came sooner.
  const font = document.fonts.load('1em "Atkinson Hyperlegible Next"').catch(() => {});
  const [platform] = await Promise.all([openPagePlatform(database), font]);
  const page = new Page(platform, routeFor);
  render(<App page={page} />, document.body.appendChild(document.createElement("div")));
  keepSound(page);
  takeDrops(page);
  await followAddress(page).catch((error) => tell("coinop cannot start", String(error)));
  prepareInstalling();
}
