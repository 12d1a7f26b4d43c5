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

async function start(): Promise<void> {
  const page = new Page(await openPagePlatform(), routeFor);
  render(<App page={page} />, document.body.appendChild(document.createElement("div")));
  keepSound(page);
  takeDrops(page);
  await followAddress(page).catch((error) => tell("coinop cannot start", String(error)));
  prepareInstalling();
}

start();
