// A game's art where no game is being played.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../app/app";
import type { GameArt } from "../board/art";
import { stillFrame } from "../board/choreography";
import { Picture } from "../board/picture";
import { study } from "../core/specs";
import { gameEntry, loadArt } from "../games";

export function useArt(app: App, game: string): GameArt | null {
  const [loaded, setLoaded] = useState<[string, GameArt] | null>(null);
  useLayoutEffect(() => {
    app.track(loadArt(game).then((art) => setLoaded([game, art])));
  }, [app, game]);
  return loaded?.[0] === game ? loaded[1] : null;
}

export function SampleBoard({ app, game }: { app: App; game: string }): JSX.Element {
  const art = useArt(app, game);
  const { look } = app;
  return (
    <Picture
      class="sample"
      of={[art, look.dark, look.wood]}
      draw={(pen, size) => {
        const sample = study(gameEntry(game).sample);
        const scene = art?.arrange(sample.setup(), size, look);
        scene?.drawStill(pen);
        scene?.draw(pen, stillFrame(sample.view().state, null));
      }}
    />
  );
}
