import { useState } from "preact/hooks";
import { OptionBar } from "../../../ui/web/fields.tsx";
import { flags } from "../manifest.ts";
import { type Board, pairsOn, parseSize } from "../rules/board.ts";

/** Every board is drawn to one scale, so that a larger game looks larger. */
function Miniature({ columns, rows }: Board) {
  const lines = Array.from({ length: rows }, (_, row) => {
    return `M${(10 - columns) / 2} ${(10 - rows) / 2 + row + 0.5}h${columns}`;
  });
  return (
    <svg viewBox="0 0 10 10" aria-hidden="true">
      <path
        d={lines.join("")}
        stroke="currentColor"
        stroke-width="0.75"
        stroke-dasharray="0.75 0.25"
      />
    </svg>
  );
}

export function Sizes({ value, onChange }: { value: string; onChange(size: string): void }) {
  const [sizes] = useState(() => new Set([...flags.size.menu.values, value]));
  const options = [...sizes].map((size) => {
    const board = parseSize(size);
    return { value: size, label: String(2 * pairsOn(board)), icon: <Miniature {...board} /> };
  });
  return (
    <div class="memory-sizes">
      <OptionBar label="How many cards?" {...{ options, value, onChange }} />
    </div>
  );
}
