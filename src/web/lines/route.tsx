import { useEffect, useRef, useState } from "preact/hooks";
import { capitalised } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { isDialogOpen } from "../../ui/web/dialog.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { fileActions } from "../files/actions.ts";
import { ModeLink } from "../shell/mode-links.tsx";
import type { Page, Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { activityFor } from "./activities.ts";
import { PageLines } from "./page-lines.ts";

function LinesScreen({ page, title, lines }: { page: Page; title: string; lines: PageLines }) {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { prompt, hidden } = lines.question.value;
  const entries = lines.entries.value;
  useEffect(() => {
    if (!isDialogOpen.peek()) field.current?.focus();
    field.current?.form?.scrollIntoView({ block: "nearest" });
  }, [entries]);

  function submit(event: Event): void {
    event.preventDefault();
    lines.answer(field.current?.value ?? "");
    setTyped("");
  }

  return (
    <Screen title={title || undefined} actions={fileActions(page)}>
      <div class="lines" role="log" aria-label="The game so far">
        {entries.map(({ id, text, echo }) => (
          <p key={id} class={echo ? "quiet" : undefined} aria-hidden={echo || undefined}>
            {text}
          </p>
        ))}
      </div>
      <form class="lines-form" onSubmit={submit}>
        <TextField
          label={prompt}
          secret={hidden}
          value={typed}
          onChange={setTyped}
          inputRef={field}
        />
        <Button type="submit" look="primary">
          Send
        </Button>
      </form>
      <p>
        <ModeLink switches={["no-plain", "no-spoken"]}>Back to the ordinary page</ModeLink>
      </p>
    </Screen>
  );
}

/** Plain and spoken mode: the terminal's own lines, in a log with one text field. */
export const route: Route = async (page, request, context) => {
  const activity = await activityFor(page, context, request);
  const lines = new PageLines();
  let hasLeft = false;

  async function run(): Promise<void> {
    await activity.inLines(lines);
    // What was said last stays until the player has read it.
    if (request.command !== "") await lines.readLine("Press Enter for the menu.", false);
    if (!hasLeft) await page.replaceWithHome();
  }

  run().catch((error) => (hasLeft ? undefined : page.fail("That cannot be opened", error)));
  return {
    view: <LinesScreen page={page} title={capitalised(request.command)} lines={lines} />,
    isAtRisk: activity.isAtRisk,
    leave() {
      hasLeft = true;
      lines.end();
    },
  };
};
