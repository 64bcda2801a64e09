// The first screen: both games as exhibits, and one press to play.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { GAME_NAMES } from "../../games";
import { type OpenScreen, useShell } from "../../ui/shell";
import { Card } from "./card";
import { CodeField } from "./code-field";
import { Comeback } from "./comeback";
import styles from "./home.css?inline";
import { Link } from "./link";
import { YourGames } from "./your-games";

/** A `details` opens without a script. On the site, each language has a page. */
function LanguageMenu(): JSX.Element | null {
  const { config, settings, texts } = useShell();
  const { codes, name } = texts.available;
  const menu = useRef<HTMLDetailsElement>(null);
  function choose(lang: string): void {
    settings.choose({ lang });
    menu.current?.querySelector("summary")?.focus();
    menu.current?.removeAttribute("open");
  }
  if (codes.length < 2) return null;
  return (
    <details ref={menu}>
      <summary data-language>
        <span class="unseen">{texts.play.language}: </span>
        {name(texts.code)}
      </summary>
      <div class="languages">
        {codes.map((lang) => (
          <Link
            key={lang}
            lang={lang}
            aria-current={lang === texts.code}
            to={config.folder ? `${config.folder}${lang}/` : `?lang=${lang}`}
            onPress={() => choose(lang)}
          >
            {name(lang)}
          </Link>
        ))}
      </div>
    </details>
  );
}

function Home(): JSX.Element {
  const { config, router, texts } = useShell();
  const { play, lobby } = texts;
  return (
    <div class="home">
      <div class="masthead">
        <h2 tabIndex={-1} data-lead>
          {play.title}
        </h2>
        <p>{lobby.home.tagline}</p>
        <LanguageMenu />
        <Link to={{ mode: "menu" }} onPress={() => router.open({ kind: "menu" })}>
          {play.bar.menu}
        </Link>
      </div>
      <YourGames />
      <div class="cards">
        {GAME_NAMES.map((game) => (
          <Card key={game} game={game} />
        ))}
      </div>
      <div class="more">
        <Comeback />
        {config.server && config.linksOut && <CodeField server={config.server} />}
        {config.folder && (
          <a href={`${config.folder}embed.html?lang=${texts.code}`}>{lobby.home.embed}</a>
        )}
      </div>
    </div>
  );
}

export const open: OpenScreen<"home"> = (shell, _, show) => {
  shell.adopt(styles);
  show({ Page: Home });
};
