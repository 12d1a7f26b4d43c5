import { catalogue } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import { route as home } from "../home/route.tsx";
import { route as who } from "../players/who.tsx";
import type { Route } from "./page.ts";
import type { Request } from "./request.ts";

/** The screen of each command that is no game. links/link.ts has the commands' flags. */
const screens: Record<string, () => Promise<{ route: Route }>> = {
  resume: () => import("../play/resume.ts"),
  replay: () => import("../replay/route.tsx"),

  // the arcade
  "": async () => ({ route: home }),
  daily: () => import("../daily/route.tsx"),
  stats: () => import("../statistics/route.tsx"),
  replays: () => import("../replay/list.tsx"),
  settings: () => import("../settings/route.tsx"),
  files: () => import("../files/route.tsx"),
  players: () => import("../players/route.tsx"),
  help: () => import("../help/route.tsx"),

  // the workbench
  machine: () => import("../workbench/route.tsx"),

  // teachers
  teachers: () => import("../teachers/route.tsx"),
  mark: () => import("../marking/route.tsx"),
  assign: () => import("../assign/route.tsx"),
  homework: () => import("../homework/route.tsx"),
  "hand-ins": () => import("../hand-ins/route.tsx"),

  // rooms
  together: () => import("../rooms/together.tsx"),
  join: () => import("../rooms/route.tsx"),
  host: () => import("../rooms/route.tsx"),
};

/** The commands that plain and spoken mode have, beside the games. */
const inLines = ["", "resume", "stats", "daily", "replay", "machine", "join"];

export async function routeFor(
  { command }: Request,
  { common }: Context,
  hasPlayer: boolean,
): Promise<Route> {
  if (!hasPlayer && command !== "players") return who;
  const isGame = catalogue.some(({ name }) => name === command);
  const isPlain = (common.plain || common.spoken) && (isGame || inLines.includes(command));
  if (isPlain) return (await import("../lines/route.tsx")).route;
  return (await (screens[command]?.() ?? import("../play/route.tsx"))).route;
}
