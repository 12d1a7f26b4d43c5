import { GraduationCap } from "lucide-preact";
import type { Page } from "../shell/page.ts";
import type { Action } from "../shell/screen.tsx";

export function backToTeachers(page: Page): Action {
  const run = () => page.goTo({ command: "teachers", given: {} });
  return { label: "For teachers", icon: GraduationCap, run };
}
