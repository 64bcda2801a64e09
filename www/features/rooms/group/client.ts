// The connection to a group, and the last that its server said.
import { signal } from "@preact/signals";
import type { Room } from "../../../state/route";
import type { Problem } from "../../../text/problem";
import { download } from "../../../ui/panel/files";
import type { Shell } from "../../../ui/shell";
import { Connection } from "../connection";
import { roomProblem } from "../protocol";
import type { GroupReply, GroupRequest, GroupView, Overview } from "../protocol.generated";
import { keepToken, newToken, tokenFor } from "../tokens";

/** Trying again would not help. */
const FINAL = ["noGroup", "origin", "tooLarge"];

interface Events {
  /** The group has been heard from. It is told again after each lost connection. */
  viewed(view: GroupView): void;
  lost(): void;
  failed(problem: Problem): void;
}

export class GroupClient {
  readonly view = signal<GroupView | null>(null);
  /** Only the host gets this. */
  readonly overview = signal<Overview | null>(null);
  /** Why it is not connected. */
  readonly trouble = signal<Problem | null>(null);
  /** How this browser's last member came to be one no more. */
  readonly parted = signal<"left" | "removed" | null>(null);
  /** A group's token is kept as a room's is, and holds the member's seat in each of its rooms. */
  readonly #place: Room;
  readonly #shell: Shell;
  readonly #events: Events;
  readonly #connection: Connection<GroupRequest, GroupReply>;
  #isOnline = false;
  #isLeaving = false;

  constructor(shell: Shell, server: string, code: string, events: Events) {
    this.#place = { server, id: code };
    this.#shell = shell;
    this.#events = events;
    const hello = (): GroupRequest => ({ type: "hello", code, token: this.token });
    this.#connection = new Connection(server, "groups", hello, {
      heard: (reply) => this.#hear(reply),
      lost: () => {
        this.#isOnline = false;
        this.trouble.value ??= roomProblem({ code: "unreachable" });
        events.lost();
      },
    });
  }

  get server(): string {
    return this.#place.server;
  }

  get token(): string | null {
    return tokenFor(this.#shell.storage, this.#place);
  }

  hold(signal: AbortSignal): void {
    this.#connection.hold(signal);
  }

  ask(request: GroupRequest): void {
    this.#connection.send(request);
  }

  join(name: string): void {
    const token = this.token ?? newToken();
    keepToken(this.#shell, this.#place, token);
    this.ask({ type: "join", token, name });
  }

  handOver(): void {
    this.#isLeaving = true;
    this.ask({ type: "leave" });
  }

  #hear(reply: GroupReply): void {
    if (reply.type === "group") this.#adopt(reply);
    else if (reply.type === "overview") this.overview.value = reply;
    else if (reply.type === "csv") download(`group-${this.#place.id}`, "csv", reply.text);
    else if (reply.type !== "refused") return;
    else if (FINAL.includes(reply.code)) this.#events.failed(roomProblem(reply));
    else if (!this.#isOnline) this.trouble.value = roomProblem(reply);
    // The page says so itself, as soon as it hears that the door is shut.
    else if (reply.code !== "full" && reply.code !== "locked")
      this.#shell.problems.report(roomProblem(reply));
  }

  #adopt(view: GroupView): void {
    if (view.you) this.parted.value = null;
    else if (this.view.value?.you) this.parted.value = this.#isLeaving ? "left" : "removed";
    this.#isLeaving &&= Boolean(view.you);
    this.#isOnline = true;
    this.trouble.value = null;
    this.view.value = view;
    this.#events.viewed(view);
  }
}
