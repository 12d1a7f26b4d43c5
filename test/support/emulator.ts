import { vi } from "vitest";
import { cellOf, createEmulator } from "../../scripts/pty.js";

export { createEmulator };

/** Resolves once the emulator has taken the bytes in, also while timers are faked. */
export async function feed(emulator, bytes) {
  const taken = new Promise((resolve) => emulator.write(bytes, resolve));
  if (vi.isFakeTimers()) await vi.advanceTimersByTimeAsync(20);
  await taken;
}

/** A cell as the eye sees it: an unmarked blank has no colour or weight. */
function seen({ text, width, ...looks }) {
  const blank = width !== 0 && text.trim() === "" && !looks.underline && !looks.inverse;
  return blank ? ` ${looks.background ?? ""}` : `${text || " "}${Object.values(looks)}`;
}

/** All that an emulator shows, a string a row. */
export function appearance(emulator) {
  return Array.from({ length: emulator.rows }, (_, y) =>
    Array.from({ length: emulator.cols }, (_, x) => seen(cellOf(emulator, x, y))).join("|"),
  );
}
