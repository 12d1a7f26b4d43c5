import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import type { Route } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";

/** The request for the save that `#resume` stands for. */
export function latestSave({ store }: Context, { game, ...given }: Request["given"]): Request {
  const games = game === undefined ? catalogue : [manifestNamed(String(game))];
  const save = store.lastSave(games);
  return { command: save.game, given, saveName: save.name };
}

export const route: Route = async (page, { given }, context) => {
  const request = latestSave(context, given);
  page.standAt(request);
  await page.open(request);
  return { view: undefined };
};
