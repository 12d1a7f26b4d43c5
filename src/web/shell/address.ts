// The address says what to open. A reload goes on with what was on the screen.

import * as v from "valibot";
import { type Link, parseLink } from "../links/link.ts";
import type { Page } from "./page.ts";
import type { Request } from "./request.ts";

/** Kept with the browser's history entry, so that it belongs to this tab and this address. */
const requestSchema = v.object({
  command: v.string(),
  given: v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()]))),
  saveName: v.optional(v.string()),
  finishedId: v.optional(v.string()),
});

async function requestFor(page: Page, link: Link): Promise<Request> {
  if (!link.carried?.length) return { command: link.command, given: link.given };
  return (await import("../links/arriving.ts")).unpackLink(page, link);
}

/** On a page that a room's host served, `#CODE` joins that room. */
function linkInAddress(): Link {
  const isServedByRoom = document.documentElement.dataset.room !== undefined;
  if (isServedByRoom && !location.href.includes("#"))
    return { command: "join", given: { code: "" } };
  const opensOnHomework = document.getElementById("opens") && !location.href.includes("#");
  if (opensOnHomework) return { command: "homework", given: {} };
  return parseLink(location.hash, isServedByRoom);
}

/** The colours and the stillness last when a plain link of the page is followed. */
function lastingLooks({ looks }: Page): Request["given"] {
  const lasting = Object.entries(looks).filter(([name]) => /^(theme|no-animation)$/.test(name));
  return Object.fromEntries(lasting);
}

async function openAddress(page: Page): Promise<void> {
  try {
    const linked = await requestFor(page, linkInAddress());
    const left = v.safeParse(requestSchema, history.state);
    const request = left.success && left.output.command === linked.command ? left.output : linked;
    const given = { ...lastingLooks(page), ...linked.given, ...request.given };
    await page.open({ ...request, given });
  } catch (error) {
    await page.replaceWithHome();
    await page.report("That link cannot be opened", error);
  }
}

export function followAddress(page: Page): Promise<void> {
  addEventListener("popstate", () => openAddress(page));
  addEventListener("beforeunload", (event) => {
    // Ctrl+W deletes a word in a terminal, and here it closes the tab.
    if (page.isAtRisk) event.preventDefault();
    else page.platform.session?.current?.paused();
  });
  return openAddress(page);
}
