import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const mostKept = 8;
const said = signal<readonly { id: number; text: string }[]>([]);
let count = 0;

/** Tells a screen reader what has happened. Each message is one element, so that all are spoken. */
export function announce(text: string): void {
  said.value = [...said.peek().slice(1 - mostKept), { id: count++, text }];
}

/** What was said can be read again, which is not for the next player. */
export function forgetAnnouncements(): void {
  said.value = [];
}

/** Announces a text whenever it changes. */
export function useAnnouncement(text: string | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** The page's one live region. It has no name, which Orca would say before every message. */
export function LiveRegion() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {said.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
