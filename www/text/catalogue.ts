import { lazily, once } from "../core/load";

/** One section of www/locales/CODE.json. tools/texts exports each from ./generated. */
export interface Catalogue<T> {
  /** The section's key, such as `rooms` or `hounds.play`. */
  name: string;
  load(code: string): Promise<T>;
}

type Sections = Record<string, unknown>;

/** Loads one language of the sections that are fetched together. */
type Part = (code: string) => Promise<Sections>;

export const part = (modules: Record<string, () => Promise<{ default: Sections }>>): Part =>
  once(async (code) => {
    const loading = modules[code]?.() ?? Promise.reject(new Error(`${code}.json`));
    return (await lazily(loading)).default;
  });

export const catalogue = <T>(name: string, loadPart: Part): Catalogue<T> => ({
  name,
  load: async (code) => (await loadPart(code))[name] as T,
});
