import { gradeBookCsv } from "../../classroom/grade-book-text.ts";
import { assignmentText } from "../../classroom/homework/assignment.ts";
import type { SetTasks } from "../../classroom/homework/set-tasks.ts";
import { InputError } from "../../engine/input-error.ts";
import { Gathering, type GatheringOptions } from "../../rooms/gathering.ts";
import { marksInterval, mostMembers } from "../../rooms/limits.ts";
import type { Member } from "../../rooms/member.ts";
import { type Channel, homeworkRoom, type Message, type Role } from "../../rooms/messages.ts";
import { ClassMarks } from "./class-marks.ts";
import { PupilsWork } from "./pupils-work.ts";

export interface HomeworkRoomOptions extends GatheringOptions {
  /** The teacher's plan, with its keys. */
  readonly set: SetTasks;
  /** The marks have changed. Changes that come close together are told as one. */
  marked(room: HomeworkRoom): void;
}

/** A room in which each pupil works through a plan at their own pace, and the host marks. */
export class HomeworkRoom extends Gathering {
  readonly #options: HomeworkRoomOptions;
  readonly #assignment: string;
  readonly #marks: ClassMarks;
  readonly #work = new WeakMap<Member, PupilsWork>();
  #cancelPublishing: (() => void) | undefined;

  constructor(options: HomeworkRoomOptions) {
    super(options);
    this.#options = options;
    this.#assignment = assignmentText(options.set.assignment);
    this.#marks = new ClassMarks(options.set, () => this.#publishSoon());
  }

  get marks(): Message<"marks"> {
    return this.#marks.marks;
  }

  admit(join: Message<"join">, channel: Channel, role: Role): Member {
    if (role === "player" && join.watch)
      throw new InputError("This room has homework, so there is nothing to watch.");
    const member = this.welcome(join, channel, role, mostMembers);
    if (member.isHost) member.tell(this.marks);
    else {
      const work = this.#work.get(member) ?? new PupilsWork(this.#options.set.tasks.length);
      work.startAgain();
      this.#work.set(member, work);
      member.hasRow = true;
      this.#marks.note(member, work.tasks);
      member.tell({ type: "homework", text: this.#assignment });
    }
    this.announce();
    return member;
  }

  take(member: Member, message: Message<"move" | "work">): void {
    const work = this.#work.get(member);
    if (message.type === "work" && work?.add(message)) this.#marks.note(member, work.tasks);
  }

  results(): string {
    return gradeBookCsv(this.#marks.book);
  }

  override remove(member: Member): void {
    super.remove(member);
    this.#marks.remove(member);
    this.#publishSoon();
  }

  override close(reason?: string): void {
    if (this.#cancelPublishing) this.#publish();
    super.close(reason);
  }

  protected announce(): void {
    if (!this.isClosed)
      this.tellAll({ state: "lobby", game: homeworkRoom, round: 0, standings: [] });
  }

  #publishSoon(): void {
    this.#cancelPublishing ??= this.#options.clock.after(marksInterval, () => this.#publish());
  }

  #publish(): void {
    this.#cancelPublishing?.();
    this.#cancelPublishing = undefined;
    const { marks } = this;
    for (const host of this.roster.hosts) host.tell(marks);
    this.#options.marked(this);
  }
}
