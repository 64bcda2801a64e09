import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import type { PanelTexts } from "../../text/texts";

/** What the largest code holds. */
const MOST_CHARACTERS = 2900;
const BLACK = [0, 0, 0, 255];
const WHITE = [255, 255, 255, 255];

/** A canvas, as a phone's forced dark mode repaints text and SVG, but leaves pictures alone. */
function Code({ label, text }: { label: string; text: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  useLayoutEffect(() => canvas.current?.scrollIntoView({ block: "nearest" }), []);
  useLayoutEffect(() => {
    const pixels = data.flat().flatMap((dark) => (dark ? BLACK : WHITE));
    const image = new ImageData(Uint8ClampedArray.from(pixels), size);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [data]);
  const style = { "--modules": `${size}` };
  return (
    <canvas
      ref={canvas}
      width={size}
      height={size}
      style={style}
      class="qr"
      role="img"
      aria-label={label}
    />
  );
}

export function Qr({ panels, text }: { panels: PanelTexts; text: string }): JSX.Element {
  if (text.length > MOST_CHARACTERS) return <p>{panels.share.qrTooLong}</p>;
  return <Code label={panels.share.qr} text={text} />;
}
