// The machine as a table that can be edited, a page at a time.
import { groupedBy } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { alphabetOf, type Draft, type State } from "./draft.ts";
import { cellField, stateField } from "./typed.ts";

export interface GridRow {
  readonly state: State;
  readonly text: string;
  readonly isStart: boolean;
  readonly cells: readonly string[];
}

/** The part of the rows, or of the columns, that is on show. */
export interface Span {
  readonly page: number;
  readonly first: number;
  readonly end: number;
  readonly total: number;
}

export interface Grid {
  /** Undefined is ε. */
  readonly events: readonly (string | undefined)[];
  readonly rows: readonly GridRow[];
  readonly spans: Readonly<Record<Axis, Span>>;
}

export type Axis = "rows" | "columns";

const pageSizes = { rows: 50, columns: 12 };

function spanOf(total: number, size: number, wanted: number): Span {
  const page = clamp(wanted, 0, Math.ceil(total / size) - 1);
  return { page, first: page * size, end: Math.min(total, (page + 1) * size), total };
}

export function gridOf(draft: Draft, pages: Record<Axis, number>, withEpsilon: boolean): Grid {
  const hasEpsilon = withEpsilon || draft.transitions.some(({ event }) => event === undefined);
  const all = [...alphabetOf(draft), ...(hasEpsilon ? [undefined] : [])];
  const spans = {
    rows: spanOf(draft.states.length, pageSizes.rows, pages.rows),
    columns: spanOf(all.length, pageSizes.columns, pages.columns),
  };
  const events = all.slice(spans.columns.first, spans.columns.end);
  const names = new Map(draft.states.map(({ id, name }) => [id, name]));
  const leaving = groupedBy(draft.transitions, ({ from }) => from);
  const rows = draft.states.slice(spans.rows.first, spans.rows.end).map((state) => {
    const byEvent = groupedBy(leaving.get(state.id) ?? [], ({ event }) => event);
    const cells = events.map((event) => {
      const cell = byEvent.get(event) ?? [];
      return cellField(
        cell.map(({ to }) => names.get(to) ?? ""),
        cell[0]?.output ?? "",
      );
    });
    return { state, text: stateField(state), isStart: state.id === draft.start, cells };
  });
  return { events, rows, spans };
}
