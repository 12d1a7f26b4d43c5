// The address says what to open. A reload goes on with what was being played.

import * as v from "valibot";
import type { Request } from "./activity.ts";
import { formatLink, type Link, parseLink } from "./links/link.ts";
import { looksAmong, type Page } from "./page.ts";

/** Kept with the browser's history entry, so that it belongs to this tab and this address. */
const leftSchema = v.object({
  command: v.string(),
  given: v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()]))),
  saveName: v.optional(v.string()),
});

async function requestFor(
  { platform }: Page,
  { command, given, carried = [] }: Link,
): Promise<Request> {
  if (carried.length === 0) return { command, given };
  const { carriedText } = await import("./links/carried.ts");
  const paths = carried.map((each) => [
    each.flag,
    platform.userFiles.addText(each.flag + (each.ending || ".txt"), carriedText(each)),
  ]);
  return { command, given: { ...given, ...Object.fromEntries(paths) } };
}

/** On a page that a room's host served, `#CODE` joins that room. */
function linkInAddress(): Link {
  const isServedByRoom = document.documentElement.dataset.room !== undefined;
  if (isServedByRoom && !location.href.includes("#"))
    return { command: "join", given: { code: "" } };
  return parseLink(location.hash, isServedByRoom);
}

async function openAddress(page: Page): Promise<void> {
  try {
    const request = await requestFor(page, linkInAddress());
    const left = v.safeParse(leftSchema, history.state);
    if (!left.success) return page.open(request);
    const { command, given, saveName } = left.output;
    const linked = command === request.command ? request.given : looksAmong(request.given);
    page.open({ command, given: { ...linked, ...given }, saveName });
  } catch (error) {
    page.openMenu();
    await page.report("That link cannot be opened", error);
  }
}

/** Notes what is being played, for a reload to find. */
function notePlace({ platform: { session }, request }: Page): void {
  // Any other request is its own note.
  if (!session && request?.command !== "") return;
  const left = session && {
    command: session.manifest.name,
    given: session.chosen,
    saveName: session.current?.resumable ? session.current.saveName : undefined,
  };
  history.replaceState(left, "");
}

/** Opens a link from inside the page, so that the browser's Back button works. */
export function goTo(page: Page, link: Link, withFiles?: Request): Promise<void> {
  history.pushState(withFiles, "", formatLink(link));
  return openAddress(page);
}

export function followAddress(page: Page): Promise<void> {
  page.onMenu = () =>
    history.replaceState(undefined, "", formatLink({ command: "", given: page.looks }));
  addEventListener("popstate", () => openAddress(page));
  addEventListener("beforeunload", (event) => {
    notePlace(page);
    // Ctrl+W deletes a word in a terminal, and here it closes the tab.
    if (page.isAtRisk) event.preventDefault();
    else page.platform.session?.current?.paused();
  });
  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    notePlace(page);
    page.display.blur();
  });
  return openAddress(page);
}
