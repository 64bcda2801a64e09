// The element itself, as the code will show it. A diagram is set out by pressing on it.
import { h, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AncientGame, GameDetail } from "../../app/element";
import { artOf } from "../../games";
import { problemOf } from "../../text/problem";
import { Segments } from "../../ui/panel/fields";
import { DIAGRAM_WIDTHS, type Embed, offeredBy, placesByHand } from "./draft";
import type { Editor } from "./editor";
import { TextFaults } from "./language-fields";
import { frameHeight, propertyOf } from "./markup";
import { lookOf } from "./pictures";
import { placeNear, type Tool, toggled } from "./places";

/** A replay starts afresh when its notes change, which should not be at every letter. */
const TYPING_MILLISECONDS = 300;

interface Props extends Editor {
  embed: Embed;
  /** The action whose note is being written. */
  looking: number | null;
  onPlayed(record: string): void;
}

function useAttributes(attributes: Embed["attributes"]): { current: AncientGame | null } {
  const ref = useRef<AncientGame>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    // As attributes, since `record` is a property too, with another meaning.
    const apply = (): void => {
      for (const name of element.getAttributeNames()) {
        if (!(name in attributes) && name !== "id" && name !== "style")
          element.removeAttribute(name);
      }
      for (const [name, given] of Object.entries(attributes)) {
        const value = given === true ? "" : given;
        if (element.getAttribute(name) !== value) element.setAttribute(name, value);
      }
    };
    const typing = document.activeElement?.matches(".moves textarea");
    if (!typing || element.getAttribute("at") !== attributes.at) return apply();
    const timer = setTimeout(apply, TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(attributes)]);
  return ref;
}

export function Preview(props: Props): JSX.Element {
  const { draft, change, texts, words, embed, looking, onPlayed } = props;
  const { game, colours, children } = embed;
  const setup = game.setup();
  const [chosen, setTool] = useState<Tool>(0);
  const [refusal, setRefusal] = useState("");
  const ref = useAttributes({
    // A file that names no language is laid over the page's, which here is not the editor's.
    lang: draft.texts ? (offeredBy(draft)[0] ?? "") : texts.code,
    ...embed.attributes,
    ...(draft.mode === "replay" && looking !== null && { at: `${looking}` }),
  });
  const diagram = draft.mode === "diagram";
  const sides: [Tool, string][] = setup.board.shared
    ? setup.start.seats.map((_, seat) => [seat, texts.game(setup.game).sides[seat] ?? ""])
    : [[0, words.diagram.placePieces]];
  const tools: [Tool, string][] = [
    ...(placesByHand(draft) ? sides : []),
    ["highlight", words.diagram.pointOut],
  ];
  const tool = (tools.find(([one]) => one === chosen) ?? tools[0])?.[0] ?? 0;

  function press({ clientX, clientY }: MouseEvent): void {
    const box = ref.current?.shadowRoot?.querySelector(".board")?.getBoundingClientRect();
    const scene = diagram && box && artOf(setup.game)?.arrange(setup, box, lookOf(draft.finish));
    if (!box || !scene) return;
    const point = { x: clientX - box.x, y: clientY - box.y };
    const field = tool === "highlight" ? "highlight" : "pieces";
    try {
      const standing = tool === "highlight" ? [] : game.places(draft.pieces);
      const place = placeNear(scene, setup, point, tool, standing);
      if (!place) return;
      const text = toggled(game, draft[field], place);
      if (field === "pieces") game.arrange(text);
      change({ [field]: text });
      setRefusal("");
    } catch (error) {
      setRefusal(problemOf(error).say(texts));
    }
  }

  const width = DIAGRAM_WIDTHS[draft.width];
  const height = draft.form === "frame" ? `${frameHeight(embed, width)}px` : "auto";
  const element = h(
    "ancient-game",
    {
      id: "preview",
      ref,
      style: Object.fromEntries(
        Object.entries(colours).map(([name, value]) => [propertyOf(name), value]),
      ),
      onClick: press,
      onchange: ({ detail }: CustomEvent<GameDetail>) =>
        draft.mode === "play" && onPlayed(detail.record),
    },
    children.map(({ attributes, text }, index) =>
      h(
        text === undefined ? "img" : "p",
        { key: [index, attributes.lang].join(), ...attributes },
        text,
      ),
    ),
  );
  return (
    <section class="stack" aria-label={words.preview}>
      {diagram && tools.length > 1 && (
        <Segments<string>
          label={words.diagram.tool}
          value={`${tool}`}
          choices={tools.map(([one, label]) => [`${one}`, label])}
          onChange={(one) => setTool(one === "highlight" ? one : Number(one))}
        />
      )}
      <TextFaults texts={texts} embed={embed} />
      <div
        class="preview"
        data-mode={draft.mode}
        style={diagram ? { maxWidth: `${width}px`, height } : {}}
      >
        {element}
      </div>
      {diagram && (
        <p class={refusal ? "warning" : "note"} role="status">
          {refusal || words.diagram.press}
        </p>
      )}
    </section>
  );
}
