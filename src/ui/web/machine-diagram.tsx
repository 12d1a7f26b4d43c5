import { useContext, useEffect, useState } from "preact/hooks";
import type { Machine } from "../../engine/machine.ts";
import { Diagram, type DiagramDrawing } from "./diagram.tsx";
import { LayoutContext } from "./layout-context.ts";

interface MachineDiagramProps {
  readonly machine: Machine;
  /** The current state, or several. */
  readonly state: string | readonly string[];
  readonly last?: { readonly from: string; readonly to: string } | undefined;
}

/** A game's machine, with its current state and its last arrow lit. */
export function MachineDiagram({ machine, state, last }: MachineDiagramProps) {
  const layOut = useContext(LayoutContext);
  const [made, setMade] = useState<{ machine: Machine; drawing: DiagramDrawing }>();
  useEffect(() => {
    layOut?.(machine).then((drawing) => setMade({ machine, drawing }));
  }, [layOut, machine]);
  if (made?.machine !== machine) return <div class="diagram" />;
  const idOf = (name: string) => machine.states.indexOf(name);
  const current = [state].flat();
  return (
    <Diagram
      label={`The machine ${machine.name}, in the state ${current.join(" and ")}`}
      drawing={made.drawing}
      live={current.map(idOf)}
      taken={last && [{ from: idOf(last.from), to: idOf(last.to) }]}
    />
  );
}
