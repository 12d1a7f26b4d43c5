import { itemAt } from "../../engine/lists.ts";
import {
  hasGaps,
  isBare,
  isDeterministic,
  outputKind,
  type Row,
  type Table,
  withoutUnreachable,
} from "../table.ts";
import { refine } from "./refine.ts";
import { Subsets } from "./subsets.ts";

/** All that a state shows by itself, without where it leads. */
type Appearance = Pick<Row, "final" | "output" | "outputs">;

function appearanceOf(table: Table, subsets: Subsets, state: number): Appearance {
  const [first] = subsets.live(state);
  const row = first === undefined ? undefined : itemAt(table.rows, first);
  return {
    final: subsets.accepts(state),
    ...(row?.output !== undefined && { output: row.output }),
    ...(row?.outputs && { outputs: row.outputs }),
  };
}

function groupsOf({ events }: Table, appearances: readonly Appearance[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [state, { final, output = "", outputs }] of appearances.entries()) {
    const given = outputs ? events.map((_, event) => outputs[event] ?? "") : [output];
    const key = `${final}\n${given.join("\n")}`;
    const group = groups.get(key) ?? [];
    group.push(state);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/**
 * The smallest deterministic machine that behaves the same, without its dead state. A
 * deterministic machine's states keep their names and places; otherwise they are q0, q1 and so on.
 * In a bare machine every state that is reached counts.
 */
export function minimise(table: Table): Table {
  if (isBare(table)) return withoutUnreachable(table);
  const { events } = table;
  const subsets = new Subsets(table);
  const cells = subsets.explore();
  const states = Array.from({ length: subsets.size }, (_, state) => state);
  const appearances = states.map((state) => appearanceOf(table, subsets, state));
  const groupOf = refine(groupsOf(table, appearances), cells, events.length);
  const nextGroup = (state: number, event: number) =>
    itemAt(groupOf, itemAt(cells, state * events.length + event));

  const standIns = new Map<number, number>();
  for (const [state, group] of groupOf.entries()) {
    const isFirst = !standIns.has(group);
    // The empty set has no name to give.
    if (isFirst || subsets.live(standIns.get(group) ?? 0).length === 0) standIns.set(group, state);
  }
  const [dead] = [...standIns].find(([group, state]) => {
    const { final, output, outputs } = itemAt(appearances, state);
    return !final && !output && !outputs && events.every((_, on) => nextGroup(state, on) === group);
  }) ?? [undefined];
  // An output needs an arrow to stand on, even one into the dead state.
  const isNeeded = (state: number, event: number) =>
    nextGroup(state, event) !== dead || itemAt(appearances, state).outputs?.[event] !== undefined;
  const keepsDead =
    dead === groupOf[0] ||
    [...standIns.values()].some((state) =>
      events.some((_, event) => nextGroup(state, event) === dead && isNeeded(state, event)),
    );
  const kept = [...standIns].filter(([group]) => group !== dead || keepsDead);
  const numbers = new Map(kept.map(([group], number) => [group, number]));

  const keepsNames = isDeterministic(table);
  const isMoore = outputKind(table) === "moore";
  const rows = kept.map(([, state], number): Row => {
    const targets = events.map((_, event) =>
      isNeeded(state, event) ? numbers.get(nextGroup(state, event)) : undefined,
    );
    const name = keepsNames ? subsets.label(state) : `q${number}`;
    const [first = 0] = subsets.live(state);
    const place = keepsNames ? itemAt(table.rows, first).place : undefined;
    const appearance = { ...(isMoore && { output: "" }), ...itemAt(appearances, state) };
    return { name, ...appearance, targets, ...(place && { place }) };
  });
  const smallest: Table = { name: table.name, events, rows, missing: "reject" };
  return hasGaps(smallest) ? smallest : { ...smallest, missing: table.missing };
}
