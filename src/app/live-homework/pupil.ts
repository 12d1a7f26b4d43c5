import { type Assignment, readAssignment } from "../../classroom/homework/assignment.ts";
import { Homework } from "../../classroom/homework/homework.ts";
import { keeperInMemory, keeperInStore } from "../../classroom/homework/kept-work.ts";
import { longestWorkPiece, workInterval } from "../../rooms/limits.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { tidyName } from "../../rooms/roster.ts";
import type { Clock } from "../../session/clock.ts";
import { type Context, playersName } from "../../session/context.ts";
import type { WorkChange } from "./pupils-work.ts";

/** Pupils who share a device and a player each have their own work, by the name that they gave. */
async function keeperFor(context: Context, assignment: Assignment, name: string) {
  if (context.common["no-save"]) return keeperInMemory(assignment);
  const own = await keeperInStore(context.store, assignment);
  const owner = playersName(context) ?? own.change((kept) => kept).name ?? name;
  const isOwner = tidyName(owner).toLowerCase() === name.toLowerCase();
  const keeper = isOwner ? own : await keeperInStore(context.store, assignment, name);
  keeper.change((kept) => ({ ...kept, name: kept.name ?? name }));
  return keeper;
}

/** A pupil's homework in a room. The work is kept on this device, and the host gets each change. */
export class LiveHomework {
  readonly homework: Homework;
  readonly name: string;
  readonly #client: RoomClient;
  /** By task, the first try that the host may lack. */
  readonly #unsent = new Map<number, number>();
  #cancelSending: (() => void) | undefined;
  #farewell: string | undefined;

  /** Once the client has the room's homework. */
  static async open(context: Context, client: RoomClient): Promise<LiveHomework> {
    const assignment = readAssignment(client.homework ?? "", "The room's homework");
    const homework = await Homework.open(assignment, context.platform.files(), () =>
      keeperFor(context, assignment, tidyName(client.givenName)),
    );
    return new LiveHomework(homework, client, context.platform.clock);
  }

  private constructor(homework: Homework, client: RoomClient, clock: Clock) {
    this.homework = homework;
    this.name = client.me?.name ?? client.givenName;
    this.#client = client;
    homework.onWork = (task, { tries }, isFinished) => {
      const latest = Math.max(0, tries.length - 1);
      this.#unsent.set(task, Math.min(latest, this.#unsent.get(task) ?? latest));
      if (isFinished) this.#send();
      else this.#cancelSending ??= clock.after(workInterval, () => this.#send());
    };
    // The host sends the homework to each new connection, which may have missed anything.
    client.listen(({ kind }) => kind === "homework" && this.#sendAll());
    client.parting.then((farewell) => {
      this.#farewell = farewell;
      this.#cancelSending?.();
    });
    this.#sendAll();
  }

  /** Whether the room is over for this pupil, who then hands in a file as at home. */
  get isCutOff(): boolean {
    return this.#farewell !== undefined;
  }

  /** Why the host does not see the work just now. */
  get trouble(): string | undefined {
    if (this.#farewell !== undefined)
      return `${this.#farewell} Whatever you do from now on stays on this device.`;
    return this.#client.isLost
      ? "The connection is lost. Go on: your work is sent when it is back."
      : undefined;
  }

  /** Calls a listener whenever there is a new trouble, or none any more. */
  onTrouble(listener: (trouble: string | undefined) => void): void {
    let told: string | undefined;
    const check = () => {
      if (this.trouble === told) return;
      told = this.trouble;
      listener(told);
    };
    this.#client.listen(check);
    this.#client.parting.then(check);
  }

  leave(): void {
    this.#send();
    this.#client.leave();
  }

  #sendAll(): void {
    for (const task of this.homework.set.tasks.keys()) {
      const { tries, machine } = this.homework.workOn(task);
      if (tries.length > 0 || machine !== undefined) this.#unsent.set(task, 0);
    }
    this.#send();
  }

  #send(): void {
    this.#cancelSending?.();
    this.#cancelSending = undefined;
    for (const [task, from] of this.#unsent) {
      const { tries, machine } = this.homework.workOn(task);
      const change: WorkChange = { task, from, tries: tries.slice(from), machine };
      const whole = JSON.stringify(change);
      for (let at = 0; at < whole.length; at += longestWorkPiece) {
        const end = at + longestWorkPiece;
        this.#client.send({
          type: "work",
          text: whole.slice(at, end),
          isLast: end >= whole.length,
        });
      }
    }
    this.#unsent.clear();
  }
}
