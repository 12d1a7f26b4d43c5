import { Shuffle, Star } from "lucide-preact";
import type { FlagValues } from "../../../contract/flags.ts";
import { count } from "../../../text/phrases.ts";
import { Button } from "../../../ui/web/button.tsx";
import { showDialog } from "../../../ui/web/dialog.tsx";
import { mostStars } from "../progress.ts";
import { allRungs } from "../rules/ladder.ts";

export function Stars({ won }: { won: number }) {
  return (
    <span class="chase-stars" role="img" aria-label={count(won, "star")}>
      {Array.from({ length: mostStars }, (_, index) => (
        <Star key={index} size="1em" class={index < won ? "won" : ""} />
      ))}
    </span>
  );
}

interface LadderProps {
  readonly stars: readonly number[];
  readonly current?: number | undefined;
  /** Without it, each rung is a link to its game. */
  choose?(flags: FlagValues): void;
}

export function Ladder({ stars, current, choose }: LadderProps) {
  return (
    <div class="chase-ladder">
      {allRungs().map(({ rung, par }) => {
        const face = (
          <>
            Rung {rung} <Stars won={stars[rung - 1] ?? 0} /> <small>par {par}</small>
          </>
        );
        const isCurrent = rung === current;
        return choose ? (
          <Button
            key={rung}
            aria-current={isCurrent}
            autofocus={isCurrent}
            onClick={() => choose({ rung })}
          >
            {face}
          </Button>
        ) : (
          <a key={rung} class="button" href={`#chase?rung=${rung}`}>
            {face}
          </a>
        );
      })}
    </div>
  );
}

/** The flags of the layout that the player picks. Undefined if they back out. */
export function askLayout(stars: readonly number[], current: number | undefined) {
  return showDialog<FlagValues>("Choose a layout", (choose) => (
    <>
      <Ladder {...{ stars, current, choose }} />
      <div class="row centred">
        <Button onClick={() => choose({ layout: "standard" })}>Standard</Button>
        <Button icon={Shuffle} onClick={() => choose({ layout: "random" })}>
          Random
        </Button>
      </div>
    </>
  ));
}
