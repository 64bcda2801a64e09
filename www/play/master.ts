// The master thinks in a worker where the page allows one, and else on the main thread.
import { compileAdvice, loadAdvice } from "../core/advice";
import { loadWeights } from "../core/weights";
import { type Job, work } from "./bot-job";
import { BotThread } from "./bot-thread";

/** All the games on a page share one worker, which ends with the last one that has used it. */
let thread: BotThread | null = null;
const users = new Set<AbortSignal>();
const NEVER = new Promise<never>(() => {});

function threadFor(user: AbortSignal): BotThread {
  if (!users.has(user)) {
    user.addEventListener("abort", () => {
      users.delete(user);
      if (users.size) return;
      thread?.end();
      thread = null;
    });
  }
  users.add(user);
  thread ??= new BotThread();
  return thread;
}

/** All that the master needs to answer on the main thread, which it does if no worker can start. */
export const loadMaster = (weights: string): Promise<unknown> =>
  Promise.all([loadWeights(weights), loadAdvice()]);

/** Once `signal` has ended, it is never answered. */
export async function askMaster(
  asked: Omit<Job, "weights"> & { weights: string },
  signal: AbortSignal,
): Promise<unknown> {
  if (signal.aborted) return NEVER;
  const worker = threadFor(signal);
  const [weights, module] = await Promise.all([loadWeights(asked.weights), compileAdvice()]);
  const job: Job = { ...asked, weights };
  const reply = await worker.ask(job, module);
  if (signal.aborted) return NEVER;
  return reply && "answer" in reply ? reply.answer : work((await loadAdvice()).Session, job);
}
