// Starting a game by link: the rules, the names, and the first link.

import type { JSX } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { loadAdvice } from "../../core/advice";
import { infoOf, setupOf, withOption, withPreset } from "../../core/specs";
import type { Setup } from "../../core/types";
import { GAME_NAMES, QUICK_PRESET } from "../../games";
import { seatsForFriends } from "../../play/friends";
import { peopleOf } from "../../play/players";
import { byLinkTexts as catalogue } from "../../text/generated";
import { Dialog } from "../../ui/panel/dialog";
import { NameInput, Segments } from "../../ui/panel/fields";
import { type PanelProps, type Shell, useShell } from "../../ui/shell";
import { Token } from "../../ui/token";
import styles from "./by-link.css?inline";
import { start } from "./games";

/** Enough for a figure that is rounded anyway, and quick on a phone. */
const GAMES_SAMPLED = 200;

type Advice = Awaited<ReturnType<typeof loadAdvice>>;

function linksToExpect({ Session }: Advice, spec: string, people: number[]): number {
  const mean = new Session(spec, "0").meanLinks(Uint8Array.from(people), GAMES_SAMPLED);
  const step = mean < 12 ? 1 : mean < 35 ? 5 : 10;
  return Math.round(mean / step) * step;
}

/** Each preset of the game, the quick one first, for as many players as `setup` has. */
function presetsFor({ game, seats, options }: Setup): string[] {
  const info = infoOf(game);
  const names = new Set([QUICK_PRESET, ...info.presets.map(({ name }) => name)]);
  return [...names].flatMap((name) => {
    const preset = withPreset(game, name);
    const changed = options.map(({ key, value }) => withOption(preset, key, value));
    const found = [preset, ...changed].find((one) => setupOf(one).seats === seats);
    return found ? [setupOf(found).spec] : [];
  });
}

interface RulesProps {
  specs: string[];
  people: number[];
  value: string;
  onChange(spec: string): void;
}

function Rules({ specs, people, value, onChange }: RulesProps): JSX.Element {
  const { texts } = useShell();
  const words = texts.of(catalogue).start;
  const group = useId();
  const [advice, setAdvice] = useState<Advice>();
  // A game can be started without the estimates.
  useEffect(() => void loadAdvice().then(setAdvice, () => {}), []);
  const rows = useMemo(
    () =>
      specs.map((spec) => ({
        ...setupOf(spec),
        count: advice && linksToExpect(advice, spec, people),
      })),
    [advice, specs.join(" "), people.join()],
  );
  return (
    <fieldset class="paces" aria-label={texts.panels.setUp.options}>
      {rows.map(({ spec, game, preset, count }, index) => {
        const name = texts.game(game).presets[preset]?.name ?? preset;
        return (
          <label key={spec} class="check">
            <input
              type="radio"
              name={group}
              value={spec}
              checked={spec === value}
              onChange={() => onChange(spec)}
            />
            <span>
              {rows.findIndex((row) => row.preset === preset) < index
                ? words.changed({ name })
                : name}{" "}
              <small>{count ? words.links({ count }) : "…"}</small>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function Panel({ panel }: PanelProps<"by-link">): JSX.Element {
  const shell = useShell();
  const { config, match, router, settings, texts } = shell;
  const words = texts.of(catalogue).start;
  const [game, setGame] = useState(GAME_NAMES[0] ?? "");
  const given = panel.spec ?? match?.table.setup.spec;
  const asked = setupOf(given ?? game);
  const fixed = config.hidden.includes("set-up");
  const specs = useMemo(
    () => [...new Set([...(fixed ? [] : presetsFor(asked)), asked.spec])],
    [asked.spec],
  );
  // Rules that are on screen, or were just set up, are what was meant.
  const [picked, setPicked] = useState(match || panel.players ? asked.spec : "");
  const spec = specs.includes(picked) ? picked : (specs[0] ?? "");
  const [usual, you] = seatsForFriends(asked.seats, settings.now.name, panel.players, match?.table);
  const [names, setNames] = useState<Record<number, string>>({});
  const players = usual.map((player, seat) => ({ ...player, name: names[seat] ?? player.name }));
  const { name: title, sides } = texts.game(asked.game);

  function send(): void {
    settings.choose({ name: players[you]?.name ?? "" });
    start(shell, spec, players, you);
  }

  const foot = (
    <>
      <button type="button" class="primary" data-send onClick={send}>
        {words.send}
      </button>
      <button type="button" data-group onClick={() => router.open({ kind: "group", spec })}>
        {texts.panels.room.group}
      </button>
    </>
  );
  return (
    <Dialog title={given ? words.titleFor({ game: title }) : words.title} foot={foot}>
      <p>{words.how}</p>
      {!given && (
        <Segments
          label={texts.panels.setUp.game}
          value={game}
          choices={GAME_NAMES.map((name) => [name, texts.game(name).name])}
          onChange={setGame}
        />
      )}
      <Rules specs={specs} people={peopleOf(players)} value={spec} onChange={setPicked} />
      {players.map(({ name, level }, seat) => {
        const side = sides[seat] ?? "";
        const label = seat === you ? texts.panels.share.yourName : words.friendsName;
        return (
          <div key={side} class="sitter">
            <Token game={asked.game} seat={seat} />
            {level ? (
              texts.play.levels[level]
            ) : (
              <NameInput
                label={`${label}: ${side}`}
                placeholder={label}
                value={name}
                onChange={(typed) => setNames({ ...names, [seat]: typed })}
              />
            )}
          </div>
        );
      })}
    </Dialog>
  );
}

export function prepare({ texts, adopt }: Shell): Promise<void> {
  adopt(styles);
  return texts.load(catalogue);
}
