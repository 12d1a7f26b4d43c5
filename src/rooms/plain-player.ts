import type { Context } from "../session/context.ts";
import type { LineTerminal } from "../session/line-terminal.ts";
import { linesOf, showGlimpse } from "../session/plain.ts";
import { listed } from "../text/phrases.ts";
import type { Message } from "./messages.ts";
import type { RoomClient, RoomNews } from "./room-client.ts";
import { isPlaying, playAndWait, untilScriptIsDone, untilTrue } from "./waiting.ts";
import { presentMembers, resultSentences } from "./wording.ts";

/** Obeys a line if it is one of the host's commands, and says whether it was. */
export type HostCommands = (line: string, isTyping: boolean) => Promise<boolean>;

function roomNews(before: Message<"room"> | undefined, room: Message<"room">): string[] {
  const namesIn = (some?: Message<"room">) =>
    some ? presentMembers(some).map(({ name }) => name) : [];
  const [earlier, now] = [namesIn(before), namesIn(room)];
  const lines = before
    ? [
        ...now.filter((name) => !earlier.includes(name)).map((name) => `${name} has joined.`),
        ...earlier.filter((name) => !now.includes(name)).map((name) => `${name} has left.`),
      ]
    : [`This room plays ${room.game}. In it: ${listed(now, "and")}.`];
  if (before && before.game !== room.game) lines.push(`The game is now ${room.game}.`);
  if (room.state === before?.state) return lines;
  if (room.state === "countdown") lines.push(`Round ${room.round} starts in three seconds.`);
  return room.state === "results" ? [...lines, ...resultSentences(room)] : lines;
}

/** Plain mode in a room. News is told as it comes, and a line is a move whenever one is due. */
class PlainPlayer {
  readonly #context: Context;
  readonly #client: RoomClient;
  readonly #terminal: LineTerminal;
  readonly #commands: HostCommands | undefined;
  #toldRoom: Message<"room"> | undefined;
  #toldLost = false;

  constructor(
    context: Context,
    client: RoomClient,
    terminal: LineTerminal,
    commands?: HostCommands,
  ) {
    this.#context = context;
    this.#client = client;
    this.#terminal = terminal;
    this.#commands = commands;
    client.listen((news) => {
      const said = terminal.say(this.#linesFor(news));
      if (news.kind === "round") said.then(() => this.#glimpse());
    });
  }

  async readLines(): Promise<void> {
    const client = this.#client;
    // No line is read for a room that has not let the player in, or that has homework.
    await untilTrue(client, () => client.roomGame !== undefined);
    for (;;) {
      // The prompt is told with the news, since the turn may come while a line is awaited.
      const line = await this.#terminal.readLine("", false);
      if (line === undefined || this.#isQuit(line.trim().toLowerCase())) break;
      await this.#take(line);
    }
    if (this.#terminal.interactive) return client.leave();
    await untilScriptIsDone(client);
    // A host whose input has ended still serves the others, who must not wait for its moves.
    if (this.#commands) await this.#commands("watch", false);
    else client.leave();
  }

  /** The game's lines and the round, while it is this player's to play. */
  get #playing() {
    const { round } = this.#client;
    if (!round || !isPlaying(this.#client)) return undefined;
    return { round, lines: linesOf(round.roomGame.game, this.#context.common) };
  }

  #isQuit(word: string): boolean {
    const playing = this.#playing;
    return word === "quit" && !playing?.lines.isMove?.(playing.round, word);
  }

  /** Shows a word that is to be spelt, and says whether there is one. */
  async #glimpse(): Promise<boolean> {
    const playing = this.#playing;
    const glimpse = playing?.lines.glimpse?.(playing.round);
    if (glimpse) await showGlimpse(this.#terminal, glimpse);
    return glimpse !== undefined;
  }

  async #take(line: string): Promise<void> {
    const client = this.#client;
    const { interactive, say } = this.#terminal;
    const isTyping = isPlaying(client) && client.round?.roomGame.rules.play.kind === "open";
    // A host's command may also be a word to spell.
    const playing = this.#playing;
    const isAnswer = playing?.lines.isMove?.(playing.round, line.trim().toLowerCase());
    if (!isAnswer && (await this.#commands?.(line, isTyping))) return;
    // A script's moves wait for their turn.
    if (!interactive)
      await untilTrue(client, () => isPlaying(client) && client.round?.toMove === true);
    const { round } = client;
    if (!round || !isPlaying(client)) return say(["It is not your move. Type quit to leave."]);
    if (line.trim() === "?" && !isTyping)
      return (await this.#glimpse()) ? undefined : say(["A room has no hints."]);
    const { moveText } = linesOf(round.roomGame.game, this.#context.common);
    const refusal = await playAndWait(client, moveText?.(line, Math.round(round.now())) ?? line);
    if (refusal !== undefined) await say([refusal]);
  }

  #linesFor(news: RoomNews): string[] {
    const { room, round, kept, isLost, homework } = this.#client;
    if (homework !== undefined) return [];
    if (news.kind === "connection" && isLost !== this.#toldLost) {
      this.#toldLost = isLost;
      return [isLost ? "The connection is lost. Trying to get your seat back." : "You are back."];
    }
    if (news.kind === "room" && room) {
      const isNewState = room.state !== this.#toldRoom?.state;
      const lines = roomNews(this.#toldRoom, room);
      this.#toldRoom = room;
      const isBetween = isNewState && (room.state === "lobby" || room.state === "results");
      return isBetween
        ? [
            ...lines,
            this.#commands ? "Press Enter to start a round." : "The host starts the next round.",
          ]
        : lines;
    }
    // A result that comes before any news of the room is from an earlier visit.
    if (news.kind === "kept" && kept && room) {
      const { match, standing } = kept;
      const ending = linesOf(kept.roomGame.game, this.#context.common).ending?.(
        match,
        match.result,
        match.events,
      );
      return [...(ending ?? []), ...(standing ? [`${standing.text}.`] : [])];
    }
    if (!round || (news.kind !== "round" && news.kind !== "view")) return [];
    const lines = linesOf(round.roomGame.game, this.#context.common);
    const watching = round.seated ? [] : ["You are watching this round."];
    if (!round.seated && !round.roomGame.rules.table) return watching;
    const prompt = round.toMove ? [lines.prompt(round)].filter(Boolean) : [];
    if (news.kind !== "view") return [...watching, ...lines.opening(round), ...prompt];
    if (round.isFinished && round.result === undefined)
      return ["Your game is over. The others are still playing."];
    return [
      ...(news.error === undefined ? lines.after(round, news.events) : [news.error]),
      ...prompt,
    ];
  }
}

/** Tells a room's news and reads its moves. It is `client.ended` that says when the visit is over. */
export function playRoomInLines(
  context: Context,
  client: RoomClient,
  terminal: LineTerminal,
  commands?: HostCommands,
): void {
  new PlainPlayer(context, client, terminal, commands)
    .readLines()
    .catch((error: unknown) => client.fail(error));
}
