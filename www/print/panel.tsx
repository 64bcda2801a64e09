import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Part } from "../app/app";
import type { Figure, GameArt, PrintArt } from "../board/art";
import { Picture } from "../board/picture";
import { games } from "../core/generated/core.js";
import { lazily } from "../core/load";
import { setupOf } from "../core/specs";
import { loadArt } from "../games";
import { Dialog } from "../panels/dialog";
import { Segments } from "../panels/fields";
import { FoldedOptions, GameField, PresetField } from "../panels/spec-fields";
import { lendPaper } from "./paper";
import { Sheets } from "./sheets";

const SIZES = ["small", "large"] as const;

interface Loaded {
  game: string;
  art: GameArt;
  print: PrintArt;
}

/** While it is open, the browser's own Print prints the sheets too. */
export const print =
  (first?: string): Part =>
  ({ app, t, p }) => {
    const [spec, setSpec] = useState(() => first ?? games()[0]?.name ?? "");
    const [size, setSize] = useState<(typeof SIZES)[number]>("small");
    const [arrived, setArrived] = useState<Loaded | null>(null);
    const [ready, setReady] = useState(false);
    const setup = useMemo(() => setupOf(spec), [spec]);
    const { game } = setup;
    const loaded = arrived?.game === game ? arrived : null;
    const large = size === "large";

    useEffect(() => {
      const load = async (art: GameArt): Promise<void> =>
        setArrived({ game, art, print: await lazily(art.loadPrint()) });
      app.track(loadArt(game).then(load));
    }, [app, game]);

    useEffect(() => {
      setReady(Boolean(loaded));
      if (!loaded) return;
      const lang = app.language.code;
      const look = { ...app.look, dark: false, wood: false };
      return lendPaper(<Sheets {...{ t, p, lang, setup, look, large, ...loaded }} />, lang);
    }, [app, t, p, setup, large, loaded]);

    const preview = (figure: (from: PrintArt) => Figure): JSX.Element => (
      <Picture
        of={[loaded, setup, large]}
        draw={(pen, { width }) => {
          if (!loaded) return;
          pen.scale(width / 210, width / 210);
          pen.translate(15, 22);
          figure(loaded.print).draw(pen);
        }}
      />
    );
    const fields = { t, p, setup, onChange: setSpec };
    const foot = (
      <button
        type="button"
        class="primary"
        data-print
        disabled={!ready}
        onClick={() => window.print()}
      >
        {p.print.print}
      </button>
    );
    return (
      <Dialog app={app} title={p.menu.print} foot={foot}>
        <div class="papers">
          {preview((from) => from.board(setup))}
          {preview((from) => from.cutouts(setup, large))}
        </div>
        <p>{p.print.intro}</p>
        <GameField {...fields} />
        <PresetField {...fields} />
        <FoldedOptions {...fields} />
        <Segments
          label={p.print.size}
          value={size}
          choices={SIZES.map((one) => [one, p.print.sizes[one]])}
          onChange={setSize}
        />
      </Dialog>
    );
  };
