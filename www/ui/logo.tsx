// The page's logo, which was drawn for one ground and may be shown on the other.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "./shell";
import { Slot } from "./slot";

/** `either` brings its own ground, or shows on both. `unknown` may not be read by a script. */
type Tone = "dark" | "light" | "either" | "unknown";

const SIDE = 24;

function toneOf(image: HTMLImageElement): Tone {
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
  if (!pen) return "unknown";
  pen.drawImage(image, 0, 0, SIDE, SIDE);
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  let [covered, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    covered += alpha / 255;
    light += (alpha / 255) * ((0.3 * red + 0.6 * green + 0.1 * blue) / 255);
  }
  const brightness = light / covered;
  if (brightness < 0.45) return "dark";
  return brightness > 0.8 && covered < 0.9 * SIDE * SIDE ? "light" : "either";
}

export function Logo(): JSX.Element {
  const { texts } = useShell();
  const ref = useRef<HTMLElement>(null);
  const [tone, setTone] = useState<Tone>("unknown");
  function measure(): void {
    const given = ref.current?.querySelector("slot")?.assignedElements() ?? [];
    const shown = given.find((one) => getComputedStyle(one).display !== "none");
    const image = shown instanceof HTMLImageElement ? shown : shown?.querySelector("img");
    try {
      setTone(image ? toneOf(image) : "unknown");
    } catch {
      // It comes from another origin.
      setTone("unknown");
    }
  }
  useLayoutEffect(measure, [texts.code]);
  return (
    <span ref={ref} class="logo" data-tone={tone} onLoadCapture={measure}>
      <Slot name="logo" />
    </span>
  );
}
