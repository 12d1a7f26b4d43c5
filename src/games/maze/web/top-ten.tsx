import { useRef, useState } from "preact/hooks";
import { dayName, localDate } from "../../../text/calendar.ts";
import { grouped } from "../../../text/phrases.ts";
import { TextField } from "../../../ui/web/fields.tsx";
import { useKeys } from "../../../ui/web/keys.tsx";
import type { EndingModel } from "../ending.ts";
import { asInitials, initialsLength } from "../initials.ts";
import { type NamedScore, places } from "../top-ten.ts";

interface TopTenProps {
  readonly scores: readonly NamedScore[];
  /** The place of this game, counted from 0. */
  readonly own?: number | undefined;
  /** For the statistics: with dates, and without the empty places. */
  readonly dated?: boolean;
}

export function TopTen({ scores, own, dated }: TopTenProps) {
  return (
    <table class="table maze-top-ten" aria-label="Top ten">
      <thead>
        <tr>
          <th>Place</th>
          <th>Name</th>
          <th class="number">Score</th>
          <th class="number">Level</th>
          {dated && <th class="number maze-date">Played on</th>}
        </tr>
      </thead>
      <tbody>
        {scores.map(({ id, initials, score, level, at }, place) => (
          <tr key={id} aria-current={place === own}>
            <th scope="row">{place + 1}</th>
            <td dir="auto">{initials || "–"}</td>
            <td class="number">{grouped(score)}</td>
            <td class="number">{level}</td>
            {dated && <td class="number maze-date">{dayName(localDate(at))}</td>}
          </tr>
        ))}
        {Array.from({ length: dated ? 0 : places - scores.length }, (_, below) => (
          <tr key={below} class="quiet">
            <th scope="row">{scores.length + below + 1}</th>
            <td colSpan={3} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface InitialsProps {
  readonly own: NonNullable<EndingModel["own"]>;
  /** Whether the hands that were steering have had time to stop. */
  isSettled(): boolean;
  sign(text: string): void;
}

export function InitialsField({ own, isSettled, sign }: InitialsProps) {
  // The field keeps what was typed, since changing it would upset a phone's keyboard.
  const [typed, setTyped] = useState(own.initials);
  const input = useRef<HTMLInputElement>(null);
  useKeys((key, { repeat }) => {
    if (key.length === 1 && asInitials(key) && !repeat && isSettled()) {
      input.current?.focus();
      input.current?.select();
    }
    return false;
  });

  function change(text: string): void {
    setTyped(text);
    sign(text);
  }

  /** Puts a phone's keyboard away, and leaves Enter to start the next game. */
  function finish(event: Event): void {
    event.preventDefault();
    input.current?.closest("section")?.querySelector("h2")?.focus();
  }

  const hasOthers = [...typed.normalize()].some((character) => !asInitials(character));
  return (
    <form class="maze-initials" onSubmit={finish} onFocusIn={() => input.current?.select()}>
      <TextField
        label={`Number ${own.place + 1}! Your initials`}
        error={hasOthers ? "Only letters and digits are kept." : undefined}
        value={typed}
        onChange={change}
        maxLength={initialsLength}
        autocapitalize="characters"
        inputRef={input}
      />
    </form>
  );
}
