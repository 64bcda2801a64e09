import type { Part } from "../app/app";
import { lazily } from "../core/load";
import { gameEntry } from "../games";
import { ofGame } from "../locales";
import { SampleBoard } from "../ui/sample";
import { Dialog } from "./dialog";

export async function history(game: string): Promise<Part> {
  const { sources } = await lazily(gameEntry(game).loadSources());
  return ({ app, t, p }) => {
    const { name, origin } = ofGame(t.games, game);
    return (
      <Dialog app={app} title={name} wide>
        <div class="pairs">
          <figure class="figure">
            <SampleBoard app={app} game={game} />
            <figcaption class="note">{origin}</figcaption>
          </figure>
          <div class="stack prose">
            {ofGame(p.games, game).history.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
        </div>
        <h3>{p.history.sources}</h3>
        <ul class="list note" lang="en">
          {sources.map(([title, address]) => (
            <li key={address}>
              {app.isKiosk ? (
                title
              ) : (
                <a href={`https://${address}`} target="_blank" rel="noreferrer">
                  {title}
                </a>
              )}
            </li>
          ))}
        </ul>
        <p class="note">{p.history.madeBy}</p>
      </Dialog>
    );
  };
}
