import {
  ChevronLeft,
  Crosshair,
  List,
  type LucideIcon,
  Repeat,
  Route,
  Shuffle,
  SpellCheck,
} from "lucide-preact";
import type { Intent } from "../controls/intent.ts";

const icons: Partial<Record<Intent["type"], LucideIcon>> = {
  new: Shuffle,
  again: Repeat,
  practise: SpellCheck,
  drill: Crosshair,
  course: Route,
  turn: ChevronLeft,
  chapters: List,
};

export function iconOf({ type }: Intent): LucideIcon | undefined {
  return icons[type];
}
