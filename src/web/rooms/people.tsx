import { Eye, WifiOff } from "lucide-preact";
import { itemAt } from "../../engine/lists.ts";
import type { MemberSummary } from "../../rooms/messages.ts";
import { graphemes } from "../../text/graphemes.ts";
import { count } from "../../text/phrases.ts";
import { classes } from "../../ui/web/button.tsx";

const hues = ["blue", "pink", "green", "orange", "purple", "teal", "gold"];

/** A member's colour, which stays theirs from the lobby to the podium. */
export function hueOf(id: number) {
  return { "--hue": `var(--${itemAt(hues, id % hues.length)})` };
}

export function Avatar({ id, name }: Pick<MemberSummary, "id" | "name">) {
  return (
    <span class="room-avatar" style={hueOf(id)} aria-hidden="true">
      {graphemes(name)[0]?.toUpperCase()}
    </span>
  );
}

/** Who is in the room. A host who only watches is not among them. */
export function People({ members, myId }: { members: readonly MemberSummary[]; myId?: number }) {
  const shown = members.filter(({ isHost, watching }) => !(isHost && watching));
  return (
    <section class={classes("room-people", shown.length > 16 && "crowded")}>
      <h2>
        {shown.length === 0
          ? "Waiting for players…"
          : `${count(shown.length, "person", "people")} here`}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <ul tabIndex={0} aria-label="Who is here">
        {shown.map(({ id, name, watching, presence }) => (
          <li key={id} class={classes(id === myId && "mine")} style={hueOf(id)}>
            <Avatar id={id} name={name} />
            <bdi>{name}</bdi>
            {watching && <Eye size="1em" role="img" aria-label="watching" />}
            {presence === "away" && <WifiOff size="1em" role="img" aria-label="away" />}
          </li>
        ))}
      </ul>
    </section>
  );
}
