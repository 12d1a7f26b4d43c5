import { useState } from "preact/hooks";
import { fillForm } from "../../../contract/form.ts";
import { Button, LinkButton } from "../../../ui/web/button.tsx";
import { Switch, TextField } from "../../../ui/web/fields.tsx";
import { type FormProps, faultsIn } from "../../../ui/web/form.tsx";
import { Penguin } from "../../../ui/web/penguin.tsx";

export function SecretForm({ form, done }: FormProps) {
  const [secret, setSecret] = useState("");
  const [isShown, setShown] = useState(false);
  const [tried, setTried] = useState(false);
  const { fields, answers } = fillForm(form, { secret });
  const fault = faultsIn(fields, answers).get("secret");

  function submit(event: Event): void {
    event.preventDefault();
    setTried(true);
    if (fault === undefined) done(answers);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="hangman-verdict">
        <svg viewBox="-55 -100 110 108" aria-hidden="true">
          <Penguin mood="glad" />
        </svg>
        <p>One of you looks away, and the other types a word or a phrase.</p>
      </div>
      <TextField
        label="Secret"
        autofocus
        secret={!isShown}
        value={secret}
        error={tried ? fault : undefined}
        onChange={setSecret}
      />
      <Switch label="Show what I type" value={isShown} onChange={setShown} />
      <Button type="submit" look="primary" large>
        Start guessing
      </Button>
      <LinkButton look="plain" href="#hangman?no-two-player">
        Play alone
      </LinkButton>
    </form>
  );
}
