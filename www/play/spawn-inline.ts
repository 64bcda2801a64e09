// Stands in for spawn.ts in the builds that have nothing to fetch.
import BotWorker from "./bot-worker?worker&inline";

export const spawn = async (): Promise<Worker> => new BotWorker();
