import type { Display } from "../../ui/terminal/display.ts";

export const hasJobControl = process.platform !== "win32";

export const terminalShortcuts: Display["shortcuts"] = {
  help: { keys: ["f1"], label: "F1" },
  inspect: { keys: ["f2"], label: "F2" },
  new: { keys: ["ctrl+n"], label: "Ctrl+N" },
  quit: { keys: ["ctrl+q", "ctrl+c"], label: "Ctrl+Q" },
  ...(hasJobControl && { suspend: { keys: ["ctrl+z"], label: "Ctrl+Z" } }),
};
