/** Draws on the workbench with the mouse, or with a finger. */
export async function handOn(page, touch = false) {
  const devtools = touch && (await page.context().newCDPSession(page));
  const fingers = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const canvas = page.getByRole("application", { name: "Drawing" });
  const state = (name) => canvas.getByRole("button", { name: new RegExp(`^State ${name}(,|$)`) });
  const press = (name) =>
    page.getByRole("button", { name, exact: true })[touch ? "tap" : "click"]();
  const tap = ({ x, y }) => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));

  /** A point of the canvas, in shares of its width and height. */
  async function spot(across, down) {
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas.boundingBox();
    return { x: x + across * width, y: y + down * height };
  }

  async function centre(name) {
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await state(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async function drag(first, ...rest) {
    if (touch) {
      await fingers("touchStart", first);
      for (const point of rest) await fingers("touchMove", point);
      return fingers("touchEnd");
    }
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 2 });
    return page.mouse.up();
  }

  async function addStates(...spots) {
    for (const [number, [across, down]] of spots.entries()) {
      const point = await spot(across, down);
      await tap(point);
      if (number > 0) await tap(point);
    }
  }

  async function arrow(from, to, text) {
    const [start, end] = [await centre(from), await centre(to)];
    await drag(start, { x: start.x + 15, y: start.y - 75 }, end);
    await page.getByRole("textbox", { name: `From ${from} to ${to}` }).fill(text);
    await press("Done");
  }

  async function select(name) {
    await tap(await centre(name));
  }

  return { state, press, tap, spot, centre, drag, fingers, addStates, arrow, select };
}
