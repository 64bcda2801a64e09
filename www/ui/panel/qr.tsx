import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { encode } from "uqr";
import type { PanelTexts } from "../../text/texts";

/** What the largest code holds. */
const MOST_CHARACTERS = 2900;

export function Qr({ panels, text }: { panels: PanelTexts; text: string }): JSX.Element {
  const code = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => code.current?.scrollIntoView({ block: "nearest" }), []);
  if (text.length > MOST_CHARACTERS) return <p>{panels.share.qrTooLong}</p>;
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      ref={code}
      style={{ "--modules": `${size}` }}
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={panels.share.qr}
    >
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
