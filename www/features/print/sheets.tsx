// The pages to print, laid out in millimetres.
import type { ComponentChildren, JSX } from "preact";
import type { Figure, PrintArt } from "../../board/art";
import { stroke } from "../../board/pen";
import { Picture } from "../../board/picture";
import { creditOf, keyOf, makingOf, rulingsOf } from "../../text/rules";
import { Changes, Odds, type RulesProps, rulesName, Sections } from "../../ui/panel/rules-parts";

const TILES = [0, 1, 2, 3];
const SIGN_SIDE = 21;

export interface SheetsProps extends RulesProps {
  print: PrintArt;
  large: boolean;
}

function Drawing({ figure }: { figure: Figure }): JSX.Element {
  return (
    <div class="drawing" style={{ width: `${figure.width}mm`, height: `${figure.height}mm` }}>
      <Picture
        of={[figure]}
        draw={(pen, { width }) => {
          pen.scale(width / figure.width, width / figure.width);
          figure.draw(pen);
        }}
      />
    </div>
  );
}

/** A quarter of the figure at twice its size, with marks at the corners to trim by. */
function tileOf({ width, height, draw }: Figure, tile: number): Figure {
  const [column, row] = [tile % 2, tile >> 1];
  const corners = `M0 5V0h5M${width - 5} 0h5v5M${width} ${height - 5}v5h-5M5 ${height}H0v-5`;
  return {
    width,
    height,
    draw(pen) {
      stroke(pen, corners, "#555", 0.4);
      pen.translate(-column * width, -row * height);
      pen.scale(2, 2);
      draw(pen);
    },
  };
}

function Key({ texts, setup, print }: SheetsProps): JSX.Element {
  const signs = print.signs(setup);
  const figureOf = (sign: string): Figure => ({
    width: SIGN_SIDE,
    height: SIGN_SIDE,
    draw(pen) {
      pen.translate(SIGN_SIDE / 2, SIGN_SIDE / 2);
      signs[sign]?.(pen);
    },
  });
  return (
    <div class="key">
      {keyOf(texts.gamePanels(setup.game), setup).map(([sign, text]) => (
        <div key={sign}>
          <Drawing figure={figureOf(sign)} />
          <p>{text}</p>
        </div>
      ))}
    </div>
  );
}

export function Sheets(props: SheetsProps): JSX.Element {
  const { texts, setup, print, large } = props;
  const { play, panels } = texts;
  const { name } = texts.game(setup.game);
  const own = texts.gamePanels(setup.game);
  const board = print.board(setup);
  const sheet = (caption: string, children: ComponentChildren): JSX.Element => (
    <div key={caption} class="sheet">
      <div class="caption">
        <h2>{name}</h2>
        <p>{caption}</p>
      </div>
      {children}
    </div>
  );
  return (
    <>
      {large
        ? TILES.map((tile) =>
            sheet(panels.print.tile({ tile: tile + 1 }), <Drawing figure={tileOf(board, tile)} />),
          )
        : sheet(panels.print.board, <Drawing figure={board} />)}
      {sheet(
        panels.print.pieces,
        <>
          <p>{panels.print.cut}</p>
          <Drawing figure={print.cutouts(setup, large)} />
        </>,
      )}
      {sheet(
        panels.print.key,
        <>
          <Key {...props} />
          <h3>{panels.print.dice}</h3>
          <p>{makingOf(own, setup)}</p>
          <Drawing figure={print.dice(setup)} />
          <Odds {...props} />
        </>,
      )}
      {sheet(
        `${play.bar.rules} · ${rulesName(texts, setup)}`,
        <>
          <Changes {...props} />
          <div class="columns">
            <Sections {...props} />
          </div>
          <div>
            <h3>{panels.rules.rulings}</h3>
            <p class="rulings">{rulingsOf(own, setup).join(" ")}</p>
          </div>
          <p class="fine">
            {panels.rules.reconstruction} {creditOf(own, setup)}
          </p>
        </>,
      )}
    </>
  );
}
