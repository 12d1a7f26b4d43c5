import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  type ConversionKind,
  conversionTitles,
  type MachineConversion,
} from "../../app/workbench/conversion.ts";
import { Button } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import type { Bench } from "./bench.ts";
import { expressionNote } from "./compare.tsx";

const offers: readonly (readonly [MachineConversion, string])[] = [
  ["subsets", "From an NFA to a DFA"],
  ["minimal", "The DFA with the fewest states"],
  ["elimination", "By removing one state at a time"],
];

export function ConvertPanel({ bench: { model, send } }: { bench: Bench }) {
  const { machine, conversion } = model;
  const [expression, setExpression] = useState("");
  const faultOf = (kind: ConversionKind) =>
    conversion?.kind === kind ? conversion.outcome?.fault : undefined;

  function onSubmit(event: Event): void {
    event.preventDefault();
    send({ type: "build", expression });
  }

  return (
    <>
      {conversion && !conversion.outcome && (
        <Message action={<Button onClick={() => send({ type: "close-working" })}>Stop</Button>}>
          Working it out…
        </Message>
      )}
      {machine.fault ? (
        <Message>{machine.fault}</Message>
      ) : (
        offers.map(([kind, note]) => (
          <div key={kind} class="stack choices">
            <Button class="conversion" onClick={() => send({ type: "convert", kind })}>
              <span>
                {conversionTitles[kind]} <small>{note}</small>
              </span>
              <ChevronRight size="1.2em" />
            </Button>
            {faultOf(kind) && <Message tone="warning">{faultOf(kind)}</Message>}
          </div>
        ))
      )}
      <form class="stack choices" onSubmit={onSubmit}>
        <TextField
          label={conversionTitles.expression}
          placeholder="(a+b)*abb"
          note={expressionNote}
          value={expression}
          error={faultOf("expression")}
          onChange={setExpression}
        />
        <Button type="submit">Build it, step by step</Button>
      </form>
    </>
  );
}
