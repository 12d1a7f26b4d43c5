import type { CommonValues } from "../../contract/common-flags.ts";

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Sets the marks that tokens.css and base.css follow. */
export function applyLooks(common: Pick<CommonValues, "theme" | "no-animation">): void {
  const root = document.documentElement;
  const markStillness = () =>
    root.toggleAttribute("data-still", common["no-animation"] || prefersStillness.matches);
  root.dataset.theme = common.theme;
  prefersStillness.onchange = markStillness;
  markStillness();
}
