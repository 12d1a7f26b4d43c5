// Left alone, the bundler cuts a game into a piece for each set of its users, and each piece delays a start.
import { readdirSync } from "node:fs";
import { resolve, sep } from "node:path";

const games = readdirSync("src/games").filter((name) => !name.includes("."));

/**
 * Names a module's piece: one for what every start loads, one for each game, and one for what a set
 * of games takes from elsewhere. The bundler places what loads on demand.
 */
export function gamePieces(entry) {
  const known = new Map();

  function loadedWith(path, graph) {
    if (known.has(path)) return known.get(path);
    const loaded = new Set([resolve(path)]);
    for (const id of loaded) {
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) loaded.add(imported);
    }
    known.set(path, loaded);
    return loaded;
  }

  return (id, graph) => {
    if (loadedWith(entry, graph).has(id)) return "main";
    const users = games.filter((game) => loadedWith(`src/games/${game}/game.ts`, graph).has(id));
    const owner = users.find((game) => id.startsWith(resolve("src/games", game) + sep));
    return owner ?? (users.length > 0 ? `for-${users.join("-")}` : null);
  };
}
