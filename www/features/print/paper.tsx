import { type ComponentChild, render } from "preact";
import { Density } from "../../board/picture";
import { directionOf } from "../../text/format";
import { supported } from "../../text/languages";
import { sheetOf } from "../../ui/sheets";
import styles from "./sheets.css?inline";

const TAG = "ancient-game-sheets";
/** About 290 dots to the inch. */
const DENSITY = 3;

/** Where a page's own running heads and page numbers stand. */
const MARGIN_BOXES = [
  ...["top", "bottom"].flatMap((edge) =>
    ["left-corner", "left", "center", "right", "right-corner"].map((at) => `${edge}-${at}`),
  ),
  ...["left", "right"].flatMap((edge) => ["top", "middle", "bottom"].map((at) => `${edge}-${at}`)),
];

// A named page outranks the host's `@page` rules, and what is important in a layer outranks its
// other rules, however specific. Text straight in the body can only be shrunk away.
const PAGE = `@page ${TAG}{size:portrait!important;margin:12mm!important;padding:0!important;
border:0!important;background:none!important;
${MARGIN_BOXES.map((box) => `@${box}{content:none!important}`).join("")}}
@media print{@layer{
html,body{all:initial!important;display:block!important;page:${TAG}!important;font-size:0!important}
html>:not(body),body>:not(${TAG}),:is(html,body)::before,:is(html,body)::after{display:none!important}}}`;

/** Makes `sheets` all that the page prints, until the function it returns is called. */
export function lendPaper(sheets: ComponentChild, lang: string): () => void {
  const holder = Object.assign(document.createElement(TAG), { lang });
  const root = holder.attachShadow({ mode: "open" });
  const page = sheetOf(PAGE);
  root.adoptedStyleSheets = [sheetOf(styles)];
  document.adoptedStyleSheets.push(page);
  document.body.append(holder);
  render(
    <div dir={directionOf(lang)} class={supported(lang) ? undefined : "foreign"}>
      <Density value={DENSITY}>{sheets}</Density>
    </div>,
    root,
  );
  return () => {
    render(null, root);
    holder.remove();
    document.adoptedStyleSheets.splice(document.adoptedStyleSheets.indexOf(page), 1);
  };
}
