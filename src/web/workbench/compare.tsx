import { Library, ListPlus, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { openedText, tableIn } from "../../app/workbench/opening.ts";
import { attempt } from "../../app/workbench/outcome.ts";
import type { SavedMachines } from "../../app/workbench/saved.ts";
import { visible } from "../../machines/strings.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { Message } from "../../ui/web/message.tsx";
import { usePage } from "../shell/use-page.ts";
import type { Bench } from "./bench.ts";
import { chooseMachine } from "./machine-list.tsx";

export const expressionNote =
  "Write + or | for “or”, * for “any number of”, and ε or () for the empty string.";
const theExpression = "the expression";

function Comparison({ bench: { model, send, run } }: { bench: Bench }) {
  const { rival, outcome } = model.comparison ?? {};
  const difference = outcome?.value;
  const isEqual = outcome !== undefined && outcome.fault === undefined && !difference;
  const string = visible(difference?.counterexample ?? "");
  useAnnouncement(isEqual ? "They are equal." : difference && `They differ on ${string}.`);
  if (!rival) return null;
  if (!outcome) return <Message>Comparing…</Message>;
  if (outcome.fault !== undefined) return <Message tone="warning">{outcome.fault}</Message>;
  if (!difference) {
    return (
      <Message tone="good">
        <strong>Equal.</strong> {capitalised(rival.name)} and your machine agree on every string.
      </Message>
    );
  }
  const [ours, theirs] = difference.behaviours;
  return (
    <div class="difference stack choices">
      <h2>They differ on</h2>
      <bdi>{string}</bdi>
      <p>
        Your machine {ours}, but {rival.name} {theirs}. No shorter string tells them apart.
      </p>
      <div class="row">
        <Button look="primary" icon={Play} onClick={() => run(difference.counterexample)}>
          Run it
        </Button>
        <Button icon={ListPlus} onClick={() => send({ type: "keep-counterexample" })}>
          Keep as a test
        </Button>
      </div>
    </div>
  );
}

export function ComparePanel({ bench, saved }: { bench: Bench; saved: SavedMachines }) {
  const page = usePage();
  const rival = bench.model.comparison?.rival;
  const [typed, setTyped] = useState(rival?.name === theExpression ? rival.table.name : "");
  const [fault, setFault] = useState<string>();

  function onSubmit(event: Event): void {
    event.preventDefault();
    const { value: table, fault } = attempt(() => tableIn(openedText(typed)));
    setFault(fault);
    bench.send({ type: "compare", rival: table && { name: theExpression, table } });
  }

  async function chooseOther(): Promise<void> {
    const opened = await chooseMachine(page, saved);
    if (!opened) return;
    bench.send({ type: "compare", rival: { name: `“${opened.name}”`, table: tableIn(opened) } });
    setTyped("");
    setFault(undefined);
  }

  return (
    <>
      <form class="stack choices" onSubmit={onSubmit}>
        <TextField
          label="Compare with an expression"
          placeholder="(a+b)*abb"
          note={expressionNote}
          value={typed}
          error={fault}
          onChange={setTyped}
        />
        <div class="row">
          <Button type="submit">Compare</Button>
          <Button
            look="plain"
            icon={Library}
            onClick={() => page.attempt("That cannot be compared", chooseOther)}
          >
            With a machine
          </Button>
        </div>
      </form>
      <Comparison bench={bench} />
    </>
  );
}
