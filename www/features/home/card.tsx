// One game on the first screen, labelled as a museum would, with Play and the other ways in.
import type { JSX } from "preact";
import { setupOf, withPreset } from "../../core/specs";
import { gameOf, QUICK_PRESET } from "../../games";
import { type Player, playersFor } from "../../play/players";
import type { Control } from "../../state/config";
import { firstSpec } from "../../state/openings";
import { newGame } from "../../state/route";
import type { Texts } from "../../state/texts";
import { isolated, separators } from "../../text/format";
import { goalOf } from "../../text/message";
import { SampleBoard } from "../../ui/sample";
import { type Shell, useShell } from "../../ui/shell";
import { startGame } from "../../ui/start";
import { Link } from "./link";

const TWO_PEOPLE = [null, null];

const usualSpec = ({ config }: Shell, game: string): string =>
  config.mode === "kiosk" ? withPreset(game, QUICK_PRESET) : firstSpec(game);

/** What Play starts: the rules and the players last used, or else the best first game. */
function nextGame(shell: Shell, game: string): [string, readonly Player[]] {
  const { config, settings } = shell;
  const last = settings.now.lastPlayed.find(({ spec }) => gameOf(spec) === game);
  const first = usualSpec(shell, game);
  const spec = last && !config.hidden.includes("set-up") ? last.spec : first;
  try {
    const usual = playersFor(setupOf(spec).seats, config.seats);
    const fits = last?.players.length === usual.length && !config.seats.length;
    return [spec, fits ? last.players : usual];
  } catch {
    // The rules last used are a later release's.
    return [first, playersFor(setupOf(first).seats, config.seats)];
  }
}

/** The rules, and who plays. One nameless person among bots is the visitor, and goes unsaid. */
function describe(texts: Texts, spec: string, players: readonly Player[]): string {
  const setup = setupOf(spec);
  const isAlone = players.filter(({ level }) => !level).length === 1;
  const names = players.flatMap(({ name, level }, seat) => {
    if (level) return texts.play.levels[level];
    return (
      isolated(texts.code, name) || (isAlone ? [] : (texts.game(setup.game).sides[seat] ?? []))
    );
  });
  return `${texts.rules(setup)} · ${names.join(separators(texts.code).comma)}`;
}

export function Card({ game }: { game: string }): JSX.Element {
  const shell = useShell();
  const { config, router, settings, texts } = shell;
  const { bar } = texts.play;
  const own = texts.lobby.home;
  const words = texts.game(game);
  const [spec, players] = nextGame(shell, game);
  const seats = players.map(({ level }) => level ?? "human").join();
  const specForTwo = players.length === 2 ? spec : usualSpec(shell, game);
  const shows = (control: Control): boolean => !config.hidden.includes(control);

  return (
    <section class="card" aria-label={words.name}>
      <SampleBoard game={game} />
      <div class="label">
        <p class="origin">{words.origin}</p>
        <h2>{words.name}</h2>
        <p>
          {goalOf(words)}{" "}
          {shows("history") && (
            <Link
              to={{ mode: "history", game }}
              onPress={() => router.open({ kind: "history", game })}
            >
              {own.history}
            </Link>
          )}
        </p>
      </div>
      <div class="actions">
        <div class="play">
          <Link
            class="primary"
            data-play={game}
            to={{ mode: "new", game: spec, seats }}
            onPress={() => startGame(shell, spec, players)}
          >
            {own.play}
          </Link>
          {shows("set-up") && (
            <Link
              data-set-up={game}
              to={{ mode: "set-up", game: spec }}
              onPress={() => router.open({ kind: "set-up", spec })}
            >
              <span>{describe(texts, spec, players)}</span> <u>{own.setUp}</u>
            </Link>
          )}
        </div>
        <div class="ways">
          {!config.seats.length && (
            <Link
              data-people="2"
              to={{ mode: "new", game: specForTwo, seats: "human,human" }}
              onPress={() => router.show(newGame({ ...config, seats: TWO_PEOPLE }, specForTwo))}
            >
              {own.twoPlayers}
            </Link>
          )}
          <Link
            class={settings.now.lessonsSeen.includes(game) ? undefined : "new"}
            to={{ mode: "lesson", game }}
            onPress={() => router.show({ kind: "lesson", game })}
          >
            {bar.learn}
          </Link>
          {config.linksOut && config.mode === "play" && shows("share") && (
            <Link
              to={{ mode: "friends", game: spec }}
              onPress={() => router.open({ kind: "invite", spec })}
            >
              {bar.invite}
            </Link>
          )}
        </div>
      </div>
    </section>
  );
}
