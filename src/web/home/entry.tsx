import type { ComponentChildren } from "preact";
import { CardPicture } from "./pictures.tsx";

interface EntryProps {
  readonly game: string;
  readonly href: string;
  readonly title: string;
  readonly note?: string | undefined;
  /** What stands at the end of the row. */
  readonly children: ComponentChildren;
}

/** A row of an `entries` list, which leads to something of a game's. */
export function GameEntry({ game, href, title, note, children }: EntryProps) {
  return (
    <li data-accent={game}>
      <a href={href}>
        <CardPicture name={game} />
        <span class="entry-words">
          <b>{title}</b> <span class="quiet small">{note}</span>
        </span>
        {children}
      </a>
    </li>
  );
}
