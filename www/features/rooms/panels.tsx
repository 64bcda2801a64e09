// A seated player's small panels: a nudge, the phrases, and the link to their own seat.
import type { JSX } from "preact";
import { addressOf } from "../../state/link-address";
import { roomsTexts as catalogue } from "../../text/generated";
import { Dialog } from "../../ui/panel/dialog";
import { Check } from "../../ui/panel/fields";
import { LinkBox } from "../../ui/panel/link-box";
import { type PanelProps, useShell } from "../../ui/shell";
import { type Here, useRoom } from "./invite";
import type { Phrase } from "./protocol.generated";
import { awaited } from "./strip";
import { tokenFor } from "./tokens";

const PHRASES: readonly Phrase[] = ["goodLuck", "ouch", "wellPlayed", "thanks"];

function Nudge({ room, table }: Here): JSX.Element {
  const { texts } = useShell();
  const words = texts.of(catalogue).nudge;
  const say = texts.narrator(table);
  const facts = { who: say.who(awaited(table) ?? 0), game: say.game.name };
  const text = table.offers.length ? words.rematch(facts) : words.turn(facts);
  return (
    <Dialog title={words.button}>
      <blockquote class="message">{text}</blockquote>
      <LinkBox link={{ kind: "room", ...room }} text={text} sendAtOnce />
    </Dialog>
  );
}

function Say({ table }: Here): JSX.Element {
  const { router, settings, texts } = useShell();
  const words = texts.of(catalogue);
  function say(phrase: Phrase): void {
    router.back();
    table.ask({ type: "say", phrase });
  }
  return (
    <Dialog title={words.say}>
      <div class="entries">
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            type="button"
            disabled={!table.online || !settings.now.phrases}
            onClick={() => say(phrase)}
          >
            {words.phrases[phrase]}
          </button>
        ))}
      </div>
      <Check
        label={texts.panels.settings.phrases}
        value={settings.now.phrases}
        onChange={(phrases) => settings.choose({ phrases })}
      />
    </Dialog>
  );
}

function Device({ room }: Here): JSX.Element {
  const { config, storage, texts } = useShell();
  const words = texts.of(catalogue).device;
  const link = { kind: "seat", ...room, token: tokenFor(storage, room) ?? "" } as const;
  // An embed's seat is kept under its host's address, where the site can't find it.
  const onSite = !config.history && addressOf(config, link);
  return (
    <Dialog title={texts.panels.room.device}>
      <p class="warning">
        <b>{words.private}</b> {words.why}
      </p>
      {onSite && (
        <a href={onSite} target="_blank" rel="noreferrer">
          {words.onSite}
        </a>
      )}
      <LinkBox link={link} />
    </Dialog>
  );
}

const PAGES = { nudge: Nudge, say: Say, device: Device };

export function Panel({ panel }: PanelProps<"room">): JSX.Element | null {
  const here = useRoom();
  const Page = PAGES[panel.page];
  return here && here.table.you !== null ? <Page {...here} /> : null;
}
