import { Eye, LogIn } from "lucide-preact";
import { useState } from "preact/hooks";
import { widestName } from "../../rooms/limits.ts";
import { WrongCode } from "../../rooms/room-client.ts";
import { Button } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { CardPicture } from "../home/pictures.tsx";
import { Screen } from "../shell/screen.tsx";
import type { Visitor } from "./visit.ts";

interface JoinProps {
  readonly arriving: Visitor;
  /** The player's own, which the form offers. */
  readonly usualName: string | undefined;
  readonly refusal: Error | undefined;
  readonly busy: boolean;
  join(visitor: Visitor): void;
}

function JoinForm({ arriving, usualName, refusal, busy, join }: JoinProps) {
  const [name, setName] = useState(arriving.name ?? usualName ?? "");
  const [code, setCode] = useState(arriving.code);
  const [isUnnamed, setUnnamed] = useState(false);
  const isWrongCode = refusal instanceof WrongCode;
  const asksCode = isWrongCode || code !== arriving.code || code === "";

  function submit(event: Event, watch = arriving.watch): void {
    event.preventDefault();
    setUnnamed(name.trim() === "");
    if (name.trim() === "" || busy) return;
    join({ role: "player", name, code: code.replace(/^.*#|[^\da-z]/gi, "").toUpperCase(), watch });
  }

  return (
    <form class="stack" onSubmit={submit}>
      {asksCode && (
        <div class="room-code-field">
          <TextField
            label="The room's code"
            note={isWrongCode ? undefined : "It is on the host's screen."}
            error={isWrongCode ? refusal.message : undefined}
            autocapitalize="characters"
            autofocus
            value={code}
            onChange={setCode}
          />
        </div>
      )}
      <TextField
        label="Your name"
        error={isUnnamed ? "Give a name, so that the others know who you are." : undefined}
        autocapitalize="words"
        autofocus={!asksCode}
        maxLength={4 * widestName}
        value={name}
        onChange={setName}
      />
      {refusal && !isWrongCode && <Message tone="error">{refusal.message}</Message>}
      <Button type="submit" look="primary" icon={LogIn} large>
        {busy ? "Joining…" : "Join"}
      </Button>
      {refusal?.message.includes("join to watch") && (
        <Button icon={Eye} onClick={(event) => submit(event, true)}>
          Watch
        </Button>
      )}
    </form>
  );
}

function HostArrival({ refusal }: JoinProps) {
  if (!refusal) return <p class="centred">Opening your room…</p>;
  const stale = "This is not this room's private link. Each room prints a new one as it opens.";
  return <Message tone="error">{refusal instanceof WrongCode ? stale : refusal.message}</Message>;
}

export function JoinScreen(props: JoinProps) {
  const isHost = props.arriving.role === "host";
  return (
    <Screen title={isHost ? "Run the room" : "Join the room"}>
      <section class="room-card card stack">
        <CardPicture name="together" class="room-picture" />
        {isHost ? <HostArrival {...props} /> : <JoinForm {...props} />}
      </section>
    </Screen>
  );
}
