import { seededRandom } from "../../src/engine/random.ts";
import { pathSource } from "../../src/games/typing/material/text-source.ts";
import { memoryFiles } from "./memory-files.ts";

/** Gives the rounds of a file or a folder one by one, as a session does. */
export async function opened(contents, path = Object.keys(contents)[0], reading = {}) {
  const source = await pathSource(memoryFiles(contents), path, reading);
  let index = 0;
  return (profile) => source({ index: index++, random: seededRandom(`${index}`), profile });
}

export async function firstRound(name, content, reading = {}, profile = undefined) {
  return (await opened({ [name]: content }, name, reading))(profile);
}

/** Enough prose for several passages, every sentence different. */
export function prose(tag, sentences = 40) {
  return Array.from(
    { length: sentences },
    (_, n) => `The ${tag} lamp burned for ${n} nights.`,
  ).join(" ");
}
