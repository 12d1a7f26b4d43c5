import { expect } from "vitest";
import { offsets } from "../../src/engine/grid.ts";
import { sizes } from "./browser.ts";

/** One finger on the game's field, drawn along each direction in turn before it is lifted. */
export async function swipe({ page }, ...directions) {
  const box = await page.locator(".field-window").boundingBox();
  const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const tools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [finger]);
  for (const direction of directions) {
    finger.x += 40 * offsets[direction].x;
    finger.y += 40 * offsets[direction].y;
    await touch("touchMove", [finger]);
  }
  await touch("touchEnd", []);
  await tools.detach();
}

/** The value beneath one of a board's labels, such as `Moves`. */
export function gauge({ page }, label) {
  const value = page.locator(`dt:text-is("${label}") + dd`);
  return expect.poll(() => value.textContent(), { timeout: 60_000 });
}

/** At each size the screen has no faults, and its board needs no scrolling. */
export async function expectToFitEverywhere({ page, faults }) {
  const before = page.viewportSize();
  const overflow = (board) => board.scrollHeight - board.clientHeight;
  for (const [name, { viewport }] of Object.entries(sizes)) {
    await page.setViewportSize(viewport);
    const found = {
      faults: await faults(),
      overflow: await page.locator(".board").evaluate(overflow),
    };
    expect(found, name).toEqual({ faults: [], overflow: 0 });
  }
  await page.setViewportSize(before);
}
