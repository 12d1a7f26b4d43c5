import { Parser } from "htmlparser2";
import { refuseMachine } from "../../limits.ts";
import type { Point } from "../../table.ts";

const deepest = 50;
const farthest = 100_000;

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  text: string;
}

export function childNamed({ children }: XmlElement, name: string): XmlElement | undefined {
  return children.find((child) => child.name === name);
}

export function textIn(element: XmlElement, name: string): string {
  return childNamed(element, name)?.text ?? "";
}

/** The place that an element's `<x>` and `<y>` give, if a drawing could have it. */
export function placeIn(element: XmlElement): Point | undefined {
  const x = Number.parseFloat(textIn(element, "x"));
  const y = Number.parseFloat(textIn(element, "y"));
  return Math.abs(x) <= farthest && Math.abs(y) <= farthest ? { x, y } : undefined;
}

/** A document as the children of one element. Only XML's own five entities are ever expanded. */
export function parseXml(text: string, source: string): XmlElement {
  if (text.includes("<!ENTITY")) refuseMachine(source, "XML entities are not supported.");
  const root: XmlElement = { name: "", attributes: {}, children: [], text: "" };
  const open = [root];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > deepest) {
          refuseMachine(source, `XML elements are nested deeper than the limit of ${deepest}.`);
        }
        const element = { name, attributes, children: [], text: "" };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(words) {
        (open.at(-1) ?? root).text += words;
      },
      onclosetag(name, isImplied) {
        open.pop();
        // The parser would close what is left open, and half a machine would pass for a whole one.
        if (isImplied && !text.startsWith("/>", parser.endIndex - 1)) {
          refuseMachine(source, `the file is damaged or cut short: <${name}> is never closed.`);
        }
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return root;
}
