import { createContext } from "preact";
import type { Machine } from "../../engine/machine.ts";
import type { DiagramDrawing } from "./diagram.tsx";

/** Lays a machine out. The shell gives it, since the code for that lies above the games. */
export const LayoutContext = createContext<
  ((machine: Machine) => Promise<DiagramDrawing>) | undefined
>(undefined);
