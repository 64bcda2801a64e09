// The second wasm module, which is fetched when it is first wanted.
import { adviceUrl } from "./lazy-files";
import { compile, lazily, once } from "./load";

export const compileAdvice = once(async () => compile(await lazily(adviceUrl()), "advice.wasm"));

/** The whole core on this thread. Its `Session` is a class of its own, so pass records across. */
export const loadAdvice = once(async () => {
  const [advice, module] = await Promise.all([
    lazily(import("./advice-bindings")),
    compileAdvice(),
  ]);
  await advice.init({ module_or_path: module });
  return advice;
});

export type Advice = Awaited<ReturnType<typeof loadAdvice>>;
