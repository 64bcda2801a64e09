import { fetchBytes } from "../core/load";
import workerUrl from "./bot-worker?worker&url";

/** A worker can't start from another origin's address, but it can from a blob of its script. */
export async function spawn(): Promise<Worker> {
  if (import.meta.env.DEV) return new Worker(workerUrl, { type: "module" });
  const script = new Blob([await fetchBytes(workerUrl)], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  try {
    return new Worker(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}
