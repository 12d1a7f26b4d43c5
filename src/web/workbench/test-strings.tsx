import { Check, CircleAlert, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { visible } from "../../machines/strings.ts";
import { Button, classes, IconButton } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import type { Bench } from "./bench.ts";

export function TestStrings({ bench: { model, send, run } }: { bench: Bench }) {
  const { tests, hasVerdicts, testsRefusal } = model;
  const [typed, setTyped] = useState("");
  const judged = tests.filter(({ passed }) => passed !== undefined);
  const passing = judged.filter(({ passed }) => passed).length;
  const score = judged.length > 0 ? `${passing} of ${judged.length} pass` : undefined;
  useAnnouncement(score && `Test strings: ${score}.`);

  function add(text: string, accepted?: boolean): void {
    if (!send({ type: "add-tests", text, accepted }).testsRefusal) setTyped("");
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    add(typed);
  }

  /** A field of one line would run a list's lines together. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    add(text);
  }

  return (
    <section class="tests" aria-label="Test strings">
      <form class="tests-form" {...{ onSubmit, onPaste }}>
        <h2>
          Test strings
          {score && <small class={passing < judged.length ? "failed" : "passed"}>{score}</small>}
        </h2>
        <TextField
          label="Test strings to add"
          hideLabel
          placeholder="ab, ba, eps"
          value={typed}
          error={testsRefusal}
          onChange={setTyped}
        />
        <Button type="submit">Add</Button>
        {hasVerdicts && <Button onClick={() => add(typed, true)}>Must accept</Button>}
        {hasVerdicts && <Button onClick={() => add(typed, false)}>Must reject</Button>}
      </form>
      {tests.length > 0 && (
        <ul>
          {tests.map(({ string, result, passed, accepted }) => (
            <li key={string} class={classes(passed && "passed", passed === false && "failed")}>
              <button type="button" title="Run it" onClick={() => run(string)}>
                {passed && <Check size="1.1em" strokeWidth={3} role="img" aria-label="Passes:" />}
                {passed === false && <CircleAlert size="1.1em" role="img" aria-label="Fails:" />}
                <bdi>{visible(string)}</bdi>{" "}
                <span>
                  {result}
                  {passed === false && `, but must be ${accepted ? "accepted" : "rejected"}`}
                </span>
              </button>
              <IconButton
                icon={X}
                label={`Remove the test ${visible(string)}`}
                onClick={() => send({ type: "remove-test", string })}
              />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
