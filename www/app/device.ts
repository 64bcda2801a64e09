import { signal } from "@preact/signals";
import type { Look } from "../board/art";
import type { Settings } from "../state/settings";
import type { HostColours } from "../ui/host-colours";

/** What the device and the page's styles prefer, and how fine the screen is. */
export class Device {
  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #dark = signal(this.#darkScheme.matches);
  readonly hostColours = signal<HostColours>({});
  /** Zooming, or moving to another screen, changes it. */
  readonly pixelRatio = signal(devicePixelRatio);

  get reducedMotion(): boolean {
    return this.#stillness.matches;
  }

  lookFor({ theme, finish }: Settings): Look {
    const dark =
      this.hostColours.value.dark ?? (theme === "auto" ? this.#dark.value : theme === "dark");
    return { dark, finish, font: "Georgia, serif" };
  }

  follow(signal: AbortSignal): void {
    const read = (): void => {
      this.#dark.value = this.#darkScheme.matches;
      this.pixelRatio.value = devicePixelRatio;
    };
    this.#darkScheme.addEventListener("change", read, { signal });
    addEventListener("resize", read, { signal });
    read();
  }
}
