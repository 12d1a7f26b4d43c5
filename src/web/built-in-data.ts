// The build writes the data into the page as JSON, an element for each folder, parsed on first use.

import { embeddedText } from "./embedded.ts";

const parsed = new Map<string, Readonly<Record<string, string>>>();

function filesAround(path: string): Readonly<Record<string, string>> {
  const [folder = ""] = path.split("/");
  const json = () => embeddedText(`data-${folder}`) ?? "{}";
  const files: Record<string, string> = parsed.get(folder) ?? JSON.parse(json());
  parsed.set(folder, files);
  return files;
}

export function dataFile(name: string): string {
  const text = filesAround(name)[name];
  if (text === undefined) throw new Error(`the page has no data called ${name}`);
  return text;
}

export function dataFolder(name: string): string[] {
  const inside = Object.keys(filesAround(name)).filter((path) => path.startsWith(`${name}/`));
  return [...new Set(inside.map((path) => path.slice(name.length + 1).replace(/\/.*/, "")))];
}
