// Left alone, the bundler cuts a game into a piece for each set of its users, and each piece delays a start.
import { resolve } from "node:path";

/** Names a module's piece: one for what every start loads, and one for what each game always does. */
export function gamePieces(entry) {
  const known = new Map();

  function loadedWith(id, graph) {
    if (known.has(id)) return known.get(id);
    const loaded = new Set([id]);
    for (const each of loaded) {
      for (const imported of graph.getModuleInfo(each)?.importedIds ?? []) loaded.add(imported);
    }
    known.set(id, loaded);
    return loaded;
  }

  return (id, graph) => {
    if (loadedWith(resolve(entry), graph).has(id)) return "main";
    const [, game] = /[\\/]src[\\/]games[\\/](\w+)[\\/]/.exec(id) ?? [];
    if (!game) return null;
    return loadedWith(resolve("src/games", game, "game.ts"), graph).has(id) ? game : null;
  };
}
