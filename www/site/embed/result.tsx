// What the editor takes away: code to paste, a picture for print, or a kiosk's file.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { stillFrame } from "../../board/choreography";
import { LoadError } from "../../core/load";
import { reachOf } from "../../state/link-address";
import { Problem, problemOf } from "../../text/problem";
import { fetchTextsFile } from "../../text/site/file";
import { everyPlace } from "../../ui/game/match-board";
import { copy } from "../../ui/panel/clipboard";
import { Check, Field, Segments } from "../../ui/panel/fields";
import { saveAs } from "../../ui/panel/files";
import { DIAGRAM_WIDTHS, type Draft, type Embed, placesByHand } from "./draft";
import type { Editor } from "./editor";
import { textsAddress } from "./language-fields";
import { framedWords, frameSnippet, kioskFile, scriptSnippet } from "./markup";
import { diagramPicture } from "./pictures";

const FORMS = ["script", "frame"] as const;
/** Many web servers refuse a longer address. */
const LONGEST_ADDRESS = 8000;

/** Without an embed, the form has a mistake in it. */
type Props = Editor & { embed: Embed | null };

/** A kiosk has no network, so its texts go inside it. */
async function withTextsInside(embed: Embed): Promise<Embed> {
  const { texts } = embed.attributes;
  if (typeof texts !== "string") return embed;
  const inside = textsAddress(await fetchTextsFile(texts, location.href));
  return { ...embed, attributes: { ...embed.attributes, texts: inside } };
}

async function saveKiosk(given: Embed): Promise<void> {
  const embed = await withTextsInside(given);
  const response = await fetch("./sticks-and-beans.html");
  const file = response.ok && kioskFile(await response.text(), embed);
  if (!file) throw new Error(`sticks-and-beans.html: ${response.status}`);
  saveAs("kiosk.html", new Blob([file], { type: "text/html" }));
}

async function saveDiagram({ game }: Embed, draft: Draft): Promise<void> {
  const setup = game.setup();
  const frame = {
    ...stillFrame(placesByHand(draft) ? game.arrange(draft.pieces) : game.view().state, null),
    pointed: game
      .places(draft.highlight)
      .flatMap((places, seat) => places.map((place) => ({ seat, place }))),
    numbers: draft.numbers ? everyPlace(setup, 0) : [],
  };
  saveAs(`${setup.game}-diagram.png`, await diagramPicture(setup, frame, draft.finish));
}

function Download({ draft, texts, words, embed }: Props): JSX.Element {
  const [state, setState] = useState<"ready" | "busy" | "failed">("ready");
  const [why, setWhy] = useState("");
  const kiosk = draft.mode === "kiosk";
  const own = kiosk ? words.kioskFile : words.pictureFile;
  function save(): void {
    if (!embed || state === "busy") return;
    setState("busy");
    (kiosk ? saveKiosk(embed) : saveDiagram(embed, draft)).then(
      () => setState("ready"),
      (error) => {
        const ofTexts = error instanceof Problem || error instanceof LoadError;
        setWhy(kiosk && ofTexts ? problemOf(error).detail(texts) : "");
        setState("failed");
      },
    );
  }
  return (
    <>
      <div class="choices">
        <button
          type="button"
          class={kiosk ? "primary" : ""}
          data-download
          disabled={!embed}
          aria-disabled={state === "busy"}
          onClick={save}
        >
          {own.save}
        </button>
      </div>
      <p class={state === "failed" ? "warning" : "note"} role="status">
        {state === "failed" ? why || own.failed : own.about}
      </p>
    </>
  );
}

export function Result(props: Props): JSX.Element {
  const { draft, change, texts, words, embed } = props;
  const { mode, form } = draft;
  const [copied, setCopied] = useState<[code: string, worked: boolean] | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const site = new URL("./", location.href).href;
  const named = embed && (embed.attributes.game || embed.attributes.record);
  const context = {
    site,
    title: named ? texts.game(embed.game.setup().game).name : texts.play.title,
    width: mode === "diagram" ? DIAGRAM_WIDTHS[draft.width] : undefined,
  };
  const framed = form === "frame";
  const code = !embed
    ? ""
    : framed
      ? frameSnippet(embed, context, draft.events && mode !== "diagram")
      : scriptSnippet(embed, context);
  const carried = embed ? Object.values(framedWords(embed)).join("\n") : "";
  const leavesOut = embed?.children.some(({ text }) => !text || !carried.includes(text));
  return (
    <>
      {mode === "kiosk" && <Download key={mode} {...props} />}
      <Segments
        label={words.form}
        value={form}
        choices={FORMS.map((one) => [one, words.forms[one]])}
        onChange={(one) => change({ form: one })}
      />
      {framed && mode !== "diagram" && (
        <Check
          label={words.events}
          value={draft.events}
          onChange={(events) => change({ events })}
        />
      )}
      {framed && leavesOut && <p class="warning">{words.frameLeavesOut}</p>}
      {framed && code.length > LONGEST_ADDRESS && <p class="warning">{words.frameTooLong}</p>}
      <Field label={words.code}>
        <textarea
          ref={field}
          class="code"
          dir="ltr"
          data-snippet
          readOnly
          rows={6}
          placeholder={words.noCode}
          value={code}
        />
      </Field>
      <div class="choices">
        <button
          type="button"
          class={mode === "kiosk" ? "" : "primary"}
          disabled={!code}
          onClick={async () => field.current && setCopied([code, await copy(field.current)])}
        >
          {words.copy}
        </button>
      </div>
      <p class="note" role="status">
        {copied?.[0] === code ? (copied[1] ? words.copied : words.copyByHand) : words.paste}
      </p>
      {mode === "diagram" && <Download key={mode} {...props} />}
      {reachOf(site) && (
        <p class="warning">
          <b>{words.local}</b> {texts.panels.share.publish}
        </p>
      )}
    </>
  );
}
