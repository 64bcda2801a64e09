// The first screen: both boards, and one press to play.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { games } from "../../core/bindings";
import { IconButton } from "../../ui/icons";
import { Languages } from "../../ui/languages";
import { type OpenScreen, useShell } from "../../ui/shell";
import { Card } from "./card";
import { Comeback } from "./comeback";
import styles from "./home.css?inline";
import { YourGames } from "./your-games";

function Home(): JSX.Element {
  const { config, router, texts } = useShell();
  const { play, lobby } = texts;
  const catalog = useMemo(games, []);
  return (
    <div class="home">
      <div class="masthead">
        <h2 tabIndex={-1} data-lead>
          {play.title}
        </h2>
        <Languages />
        <IconButton
          icon="menu"
          label={play.bar.menu}
          onClick={() => router.open({ kind: "menu" })}
        />
      </div>
      <YourGames />
      <div class="cards">
        {catalog.map((info) => (
          <Card key={info.name} info={info} />
        ))}
      </div>
      <Comeback />
      <Languages rows />
      {config.embedPage && (
        <a href={`${config.embedPage}?lang=${texts.code}`}>{lobby.home.embed}</a>
      )}
    </div>
  );
}

export const open: OpenScreen<"home"> = (shell, _, show) => {
  shell.adopt(styles);
  show({ Page: Home });
};
