import type { ComponentChildren } from "preact";
import { useSize } from "../../../ui/web/size.ts";
import type { View } from "../rules/rules.ts";
import { keyGrid } from "./fit.ts";
import { directionOf } from "./tiles.tsx";

export interface Key {
  readonly face: ComponentChildren;
  readonly name: string;
  /** Its class in the styles. */
  readonly look?: string;
  /** A spent key keeps the focus, so that a keyboard does not lose its place. */
  readonly spent?: boolean;
  press(): void;
}

interface KeysProps {
  readonly keys: readonly Key[];
  readonly view: View;
  readonly watched: boolean;
}

export function LetterKeys({ keys, view, watched }: KeysProps) {
  const [box, size] = useSize<HTMLDivElement>();
  const { columns, width, height } = keyGrid(keys.length, size);
  const style = {
    width: `${columns * width}px`,
    "--width": `${width}px`,
    "--height": `${height}px`,
  };
  return (
    <div ref={box} class="hangman-keys" inert={watched}>
      <fieldset aria-label="Letters" dir={directionOf(view)} style={style}>
        {keys.map(({ face, name, look, spent, press }, index) => (
          <button
            key={index}
            type="button"
            class={look}
            aria-label={name}
            aria-disabled={spent}
            // The focus stays where the player types.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => spent || press()}
          >
            <span>{face}</span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
