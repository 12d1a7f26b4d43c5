import { InputError } from "../../engine/input-error.ts";
import type { Standing } from "../../session/records/standing.ts";
import type { FaceName, SetRound, SetRounds } from "../../session/set-rounds.ts";
import type { GameTask, Round } from "./game-task.ts";

/** One sitting at a game's task. It goes on from the tries so far, and reports each change. */
export class TaskRounds implements SetRounds {
  readonly #task: GameTask;
  readonly #rounds: Round[];
  readonly #keep: (number: number, round: Round) => void;
  #current: { readonly number: number; readonly round: Round } | undefined;

  constructor(task: GameTask, rounds: Round[], keep: (number: number, round: Round) => void) {
    this.#task = task;
    this.#rounds = rounds;
    this.#keep = keep;
  }

  get isComplete(): boolean {
    return this.#current !== undefined && !!this.#task.verdictOn(this.#current.round)?.completes;
  }

  async deal(face: FaceName): Promise<SetRound> {
    if (face === "arena") throw new Error("the arena has no homework");
    const left = this.#current;
    // A word of a series that is skipped has had its turn.
    if (left) this.#note(left.number, left.round, this.#task.wording.rounds !== undefined);
    const last = this.#rounds.at(-1);
    const goesOn = !left && last !== undefined && !last.match.over && !last.fault;
    const number = this.#rounds.length - Number(goesOn);
    if (number >= this.#task.mostTries) {
      throw new InputError(`This task has had its limit of ${this.#task.mostTries} tries.`);
    }
    const round = goesOn ? last : await this.#task.begin(number, face, last);
    this.#current = { number, round };
    return {
      match: round.match,
      seats: round.seats,
      keep: () => this.#note(number, round),
      standing: () => this.#standingOf(round),
    };
  }

  /** A game that cannot be resumed leaves no try until it is finished. */
  #note(number: number, round: Round, evenIfUnbegun = false): void {
    const { over, log } = round.match;
    const isResumable = this.#task.parts.game.saved !== undefined && log.length > 0;
    if (!over && !isResumable && !evenIfUnbegun) return;
    this.#rounds[number] = round;
    this.#keep(number, round);
  }

  #standingOf(round: Round): Standing | undefined {
    const verdict = this.#task.verdictOn(round);
    if (!verdict || this.#task.wording.rounds !== undefined) return undefined;
    if (verdict.earns) return { kind: "best", text: "This task is done" };
    const goal = this.#task.wording.goal.replace(/\.$/, "");
    return { kind: "unranked", text: `Not done yet (${verdict.said}). ${goal}` };
  }
}
