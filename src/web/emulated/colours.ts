import type { ITheme } from "@xterm/xterm";
import type { ThemeName } from "../../contract/common-flags.ts";

export type Scheme = "dark" | "light";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Themes without a background of their own follow the system. */
export function schemeFor(theme: ThemeName): Scheme {
  if (theme === "dark" || theme === "light") return theme;
  return prefersDark.matches ? "dark" : "light";
}

/** The backgrounds and inks are those of the `dark` and `light` themes, and of page.css. */
export const terminalColours: Record<Scheme, ITheme> = {
  dark: { background: "#1c1c1c", foreground: "#dadada", cursor: "#5fafff" },
  light: { background: "#ffffff", foreground: "#262626", cursor: "#005fd7" },
};
