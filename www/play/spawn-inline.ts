// Stands in for spawn.ts in the single file, which has nothing to fetch.
import BotWorker from "./bot-worker?worker&inline";

export const spawn = async (): Promise<Worker> => new BotWorker();
