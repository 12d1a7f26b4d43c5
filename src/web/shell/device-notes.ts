// What belongs to this browser, and so is neither a setting nor part of a backup.

import * as v from "valibot";
import { parseJson } from "../../session/formats/format.ts";
import { soundOn } from "../../ui/web/sound.ts";
import type { Page } from "./page.ts";

const notesName = "device.json";
const notesSchema = v.looseObject({
  sound: v.optional(v.boolean()),
  /** In milliseconds since 1970. */
  backedUpAt: v.optional(v.number()),
});

type DeviceNotes = v.InferOutput<typeof notesSchema>;

export function deviceNotes({ platform }: Page): DeviceNotes {
  return v.parse(v.fallback(notesSchema, {}), parseJson(platform.storage.read(notesName) ?? "{}"));
}

export function changeDeviceNotes(page: Page, changes: DeviceNotes): void {
  page.platform.storage.write(notesName, JSON.stringify({ ...deviceNotes(page), ...changes }));
}

/** Has sound stay on or off from one visit to the next. */
export function keepSound(page: Page): void {
  const kept = () => deviceNotes(page).sound ?? false;
  soundOn.value = kept();
  soundOn.subscribe((sound) => {
    if (sound !== kept()) changeDeviceNotes(page, { sound });
  });
}
