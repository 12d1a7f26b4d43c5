import type { Point } from "../../../engine/grid.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { type Geometry, geometryFor } from "./geometry.ts";
import { largePanelSize, panelSize } from "./panel.ts";

/** What the longest banner and the ending need, however small the map. */
export const leastRoom: Size = { width: 40, height: 11 };

/** Where the parts of the screen go. */
export interface Arrangement {
  readonly geometry: Geometry;
  /** The maze's share of the body, from top to bottom. */
  readonly column: Frame;
  /** The maze's top left in the column. */
  readonly origin: Point;
  readonly bannerRow: number;
  readonly panel: { readonly frame: Frame; readonly isLarge: boolean } | undefined;
}

export function arrange(body: Frame, tiles: readonly string[]): Arrangement {
  const geometry = geometryFor(tiles, body);
  const { pitch } = geometry;
  const width = Math.min(body.width, Math.max(geometry.width + 2 * pitch, leastRoom.width));
  const gap = 2 * pitch;
  const fits = (size: Size) => body.width >= width + gap + size.width && body.height >= size.height;
  const isLarge = pitch > 1 && !body.ascii && fits(largePanelSize);
  const size = isLarge ? largePanelSize : panelSize;

  const { height } = body;
  const whole = body.centred({ width: fits(size) ? width + gap + size.width : width, height });
  const side = whole.region({ x: width + gap, y: 0, width: size.width, height });
  // With no row to spare the banner lies over the bottom wall, and with less the top wall is cut.
  const spare = height - geometry.height;
  const top = spare > 0 ? Math.max(0, (spare - pitch) >> 1) : spare;
  return {
    geometry,
    column: whole.region({ x: 0, y: 0, width, height }),
    origin: { x: Math.ceil((width - geometry.width) / 2), y: top },
    bannerRow: Math.min(height - 1, top + geometry.height + (pitch > 1 ? 1 : 0)),
    panel: fits(size) ? { frame: side.centred(size), isLarge } : undefined,
  };
}
