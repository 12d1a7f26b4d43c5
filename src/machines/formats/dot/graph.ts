import type { Attr, Graph, NodeId, Stmt, Subgraph } from "dotparser";
import dotparser from "dotparser";
import { grouped } from "../../../text/phrases.ts";
import { deepestSubgraphs, refuseMachine } from "../../limits.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly attributes: Attributes;
}

/** A DOT graph with its defaults applied and its subgraphs opened out. */
export interface FlatGraph {
  readonly attributes: Attributes;
  readonly nodes: ReadonlyMap<string, Attributes>;
  readonly edges: readonly Edge[];
}

/** Stands as a node of its own for each comma in a list of nodes. */
const comma = "\uffff,";
const mostEdges = 1_000_000;
const quotedText = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
const piece = new RegExp(String.raw`[\s+]*(${quotedText})`, "gy");
const token = new RegExp(
  String.raw`${quotedText}(?:\s*\+\s*${quotedText})*|"[^]*|//.*|#.*|/\*[^]*?(?:\*/|$)|<(?:[^<>]|<[^<>]*>)*>|[{}[\],]|[\p{L}\p{N}_.]+`,
  "gu",
);

/**
 * The parser lacks joined strings, strings of several lines and lists of nodes, reads the name 01 as the number 1,
 * and takes twice as long for each subgraph inside another.
 */
function forParser(text: string, source: string): string {
  let depth = 0;
  let inAttributes = false;
  return text.replace(token, (found, at: number) => {
    if (found === "[" || found === "]") inAttributes = found === "[";
    if (found === "," && !inAttributes) return ` -> "${comma}" -> `;
    if (found === "{" || found === "}") depth += found === "{" ? 1 : -1;
    if (depth > deepestSubgraphs + 1) {
      refuseMachine(source, `subgraphs are nested deeper than the limit of ${deepestSubgraphs}.`);
    }
    if (/^\d/.test(found) && text[at - 1] !== "-") return `"${found}"`;
    if (!found.startsWith('"')) return found;
    const pieces = [...found.matchAll(piece)].map(([, inside = ""]) => inside);
    // A quote that is never closed is left for the parser to refuse.
    if (pieces.length === 0) return found;
    const joined = pieces.map((text) => text.slice(1, -1)).join("");
    return `"${joined.replaceAll("\\\n", "").replaceAll("\n", "\\n")}"`;
  });
}

function parsed(text: string, source: string): Graph {
  const prepared = forParser(text, source);
  let graphs: Graph[];
  try {
    graphs = dotparser(prepared);
  } catch (error) {
    const { location } = error as { location?: { start: { line: number } } };
    return refuseMachine(source, "this cannot be read as a DOT graph.", location?.start.line);
  }
  const [graph, second] = graphs;
  if (second) refuseMachine(source, "it holds several graphs. Give each a file of its own.");
  if (graph?.type !== "digraph") {
    refuseMachine(source, "an undirected graph is not supported. A machine is a digraph.");
  }
  return graph;
}

/** An HTML label gives its words. */
function textOf(value: Attr["eq"] | number | null): string {
  if (value === null || typeof value !== "object") return String(value ?? "");
  return value.value.replace(/<br\s*\/?>/gi, "\\n").replace(/<[^<>]*>/g, "");
}

/** `markup` says whether the label is HTML. */
function attributesOf(list: readonly Attr[]): Attributes {
  return Object.fromEntries(
    list.flatMap(({ id, eq }) => {
      const entry = [String(id).toLowerCase(), textOf(eq)];
      return entry[0] === "label"
        ? [entry, ["markup", typeof eq === "object" ? "html" : ""]]
        : [entry];
    }),
  );
}

/** An edge statement's ends, with those that commas join as one. */
function listsIn(ends: readonly (NodeId | Subgraph)[]): (NodeId | Subgraph)[][] {
  const lists: (NodeId | Subgraph)[][] = [];
  let isJoined = false;
  for (const end of ends) {
    const isComma = end.type === "node_id" && end.id === comma;
    if (isJoined) lists.at(-1)?.push(end);
    else if (!isComma) lists.push([end]);
    isJoined = isComma;
  }
  return lists;
}

type Defaults = Record<"graph" | "node" | "edge", Attributes>;

export function flatGraph(text: string, source: string): FlatGraph {
  const nodes = new Map<string, Attributes>();
  const edges: Edge[] = [];

  function addNode({ id }: NodeId, defaults: Defaults, own: Attributes = {}): string {
    const name = textOf(id);
    nodes.set(name, { ...(nodes.get(name) ?? defaults.node), ...own });
    return name;
  }

  function addEnd(end: NodeId | Subgraph, defaults: Defaults, own?: Attributes): string[] {
    if (end.type === "node_id") return [addNode(end, defaults, own)];
    return [...new Set(addAll(end.children, { ...defaults }))];
  }

  function addEdges(ends: readonly string[][], attributes: Attributes): void {
    for (const [index, targets] of ends.entries()) {
      for (const from of ends[index - 1] ?? []) {
        for (const to of targets) edges.push({ from, to, attributes });
        if (edges.length > mostEdges) {
          refuseMachine(source, `it has more arrows than the limit of ${grouped(mostEdges)}.`);
        }
      }
    }
  }

  /** Gives the nodes that the statements name. */
  function addAll(statements: readonly Stmt[], defaults: Defaults): string[] {
    return statements.flatMap((statement) => {
      if (statement.type === "subgraph") return addEnd(statement, defaults);
      const own = attributesOf(statement.attr_list ?? []);
      if (statement.type === "node_stmt") return addNode(statement.node_id, defaults, own);
      if (statement.type === "attr_stmt") {
        const target = statement.target.toLowerCase() as keyof Defaults;
        defaults[target] = { ...defaults[target], ...own };
        return [];
      }
      const lists = listsIn(statement.edge_list);
      const forNodes = lists.length === 1 ? own : {};
      const ends = lists.map((list) => list.flatMap((end) => addEnd(end, defaults, forNodes)));
      addEdges(ends, { ...defaults.edge, ...own });
      return ends.flat();
    });
  }

  const defaults: Defaults = { graph: {}, node: {}, edge: {} };
  addAll(parsed(text, source).children, defaults);
  return { attributes: defaults.graph, nodes, edges };
}
