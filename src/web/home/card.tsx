import { capitalised } from "../../text/phrases.ts";
import { CardPicture } from "./pictures.tsx";

interface CardProps {
  /** Its picture and its accent. */
  readonly name: string;
  readonly title?: string;
  readonly about: string;
  readonly href?: string;
  readonly mark?: string | undefined;
  /** What a plain click does in place of following the link. */
  open?(): void;
}

export function Card({
  name,
  title = capitalised(name),
  about,
  href = `#${name}`,
  mark,
  open,
}: CardProps) {
  function follow(event: MouseEvent): void {
    if (!open || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open();
  }
  return (
    <a class="home-card" data-accent={name} href={href} onClick={follow}>
      <CardPicture name={name} class="home-picture" />
      <span class="home-words">
        <b>{title}</b> <span>{about}</span>
      </span>
      {mark && <span class="home-mark">{mark}</span>}
    </a>
  );
}
