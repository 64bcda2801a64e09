// A game's history: illustrated sections, the reconstructions, a timeline and the sources.
import type { JSX } from "preact";
import type { Pen } from "../../board/art";
import { Picture } from "../../board/picture";
import { type GameHistory, PLATE, type Source } from "../../games/history";
import { separators } from "../../text/format";
import { historyTexts as catalogue } from "../../text/generated";
import { useShell } from "../../ui/shell";
import { FindsMap } from "./map";
import { Reconstructions } from "./reconstructions";

function Plate({ draw, label }: { draw(pen: Pen): void; label: string }): JSX.Element {
  return (
    <div class="plate" role="img" aria-label={label}>
      <Picture
        of={[draw]}
        draw={(pen, { width, height }) => {
          pen.scale(width / PLATE.width, height / PLATE.height);
          draw(pen);
        }}
      />
    </div>
  );
}

function Title({ source: { title, lang, address } }: { source: Source }): JSX.Element {
  const cite = (
    <cite lang={lang} dir="ltr">
      {title}
    </cite>
  );
  if (!useShell().config.linksOut || !address) return cite;
  return (
    <a href={`https://${address}`} target="_blank" rel="noreferrer">
      {cite}
    </a>
  );
}

export function Article({ game, history }: { game: string; history: GameHistory }): JSX.Element {
  const { texts } = useShell();
  const words = texts.of(catalogue);
  const { comma } = separators(texts.code);
  const { sections, labels, timeline, sources } = texts.of(history.texts);
  return (
    <>
      {Object.entries(sections).map(([key, { heading, text, picture }]) => {
        const draw = history.plates[key];
        return (
          <section key={key} class="chapter">
            <h3>{heading}</h3>
            {draw ? (
              <Plate draw={draw} label={picture} />
            ) : (
              <figure>
                <FindsMap map={history.map} names={labels} description={picture} />
                <figcaption class="note">{words.mapCredit}</figcaption>
              </figure>
            )}
            <p>{text}</p>
          </section>
        );
      })}
      <Reconstructions game={game} history={history} />
      <section class="stack">
        <h3>{words.timeline}</h3>
        <dl class="timeline">
          {Object.entries(timeline).map(([key, { when, what }]) => (
            <div key={key}>
              <dt>{when}</dt>
              <dd>{what}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="stack">
        <h3>{words.sources}</h3>
        <ul class="sources note">
          {Object.entries(history.sources).map(([key, source]) => (
            <li key={key}>
              <b>{sources[key]?.author}</b>
              {comma}
              <Title source={source} />
              {source.year && (
                <>
                  {comma}
                  <bdi dir="ltr">{source.year}</bdi>
                </>
              )}
              . {sources[key]?.about}
            </li>
          ))}
        </ul>
        <p class="note">{words.madeBy}</p>
      </section>
    </>
  );
}
