import { clamp } from "../../engine/numbers.ts";
import type { Area, Size } from "../../ui/terminal/frame.ts";

/** In cells, at a scale of 1. */
const logoSize: Size = { width: 33, height: 3 };
export const previewSize: Size = { width: 40, height: 10 };

/** The preview's border and padding. */
const panelMargin = 4;
/** The border, and the words and buttons under the preview. */
const panelRowsBesidePreview = 10;
const sideBySideWidth = logoSize.width + previewSize.width + panelMargin + 1;
const widestList = 44;

export interface MenuGeometry {
  /** With a height of 0 where there is no room for it. */
  readonly logo: Area;
  readonly list: Area;
  /** The rows from one item to the next. */
  readonly pitch: number;
  readonly panel: Area;
  /** Whether the panel stands beside the list, or else beneath it. */
  readonly beside: boolean;
}

function stacked({ width, height }: Size, rows: number): MenuGeometry {
  const listWidth = Math.min(width - 2, 56);
  const x = Math.floor((width - listWidth) / 2);
  const logoHeight = height - rows >= logoSize.height + 4 ? logoSize.height + 1 : 0;
  const pitch = height - logoHeight - rows * 2 >= previewSize.height + 6 ? 2 : 1;
  const listHeight = Math.min(rows * pitch, height - logoHeight);
  const below = logoHeight + listHeight;
  return {
    logo: { x, y: 0, width: listWidth, height: logoHeight },
    list: { x, y: logoHeight, width: listWidth, height: listHeight },
    pitch,
    panel: { x, y: below, width: listWidth, height: height - below },
    beside: false,
  };
}

/** Where the parts of the menu go in a body, for a list of so many rows. */
export function menuGeometry(body: Size, rows: number): MenuGeometry {
  if (body.width < sideBySideWidth) return stacked(body, rows);
  const height = body.height > 24 ? Math.round(body.height * 0.92) : body.height;
  const across = (body.width - logoSize.width - panelMargin - 1) / previewSize.width;
  const down = (height - panelRowsBesidePreview) / previewSize.height;
  const scale = Math.max(1, Math.floor(Math.min(across, down)));
  const panelWidth = previewSize.width * scale + panelMargin;
  const besidePanel = body.width - panelWidth;
  const logoScale = clamp(
    Math.floor(Math.min((besidePanel - 4) / logoSize.width, height / 20)),
    1,
    2,
  );
  const columnWidth = logoSize.width * logoScale;
  const gap = Math.min(2 * scale, besidePanel - columnWidth - 1);
  const x = Math.floor((besidePanel - columnWidth - gap + 1) / 2);
  const y = Math.floor((body.height - height) / 2);
  const logoHeight = height - rows >= 4 * logoScale ? 4 * logoScale : 0;
  const pitch = clamp(Math.floor((height - logoHeight - 1) / rows), 1, 3);
  const listHeight = Math.min(height - logoHeight, rows * pitch + (pitch > 1 ? 1 : 0));
  const top = y + Math.floor((height - logoHeight - listHeight) / 2);
  const listWidth = Math.min(columnWidth, widestList);
  const listX = x + Math.floor((columnWidth - listWidth) / 2);
  return {
    logo: { x, y: top, width: columnWidth, height: logoHeight },
    list: { x: listX, y: top + logoHeight, width: listWidth, height: listHeight },
    pitch,
    panel: { x: x + columnWidth + gap, y, width: panelWidth, height },
    beside: true,
  };
}
