import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Figure, GameArt, Look, PrintArt } from "../../board/art";
import { Picture } from "../../board/picture";
import { lazily } from "../../core/load";
import { setupOf } from "../../core/specs";
import { GAME_NAMES, loadArt } from "../../games";
import { Dialog } from "../../ui/panel/dialog";
import { Segments } from "../../ui/panel/fields";
import { FoldedOptions, GameField, PresetField } from "../../ui/panel/spec-fields";
import { type PanelProps, useShell } from "../../ui/shell";
import { lendPaper } from "./paper";
import { Sheets } from "./sheets";

const SIZES = ["small", "large"] as const;

interface Loaded {
  game: string;
  art: GameArt;
  print: PrintArt;
}

/** While it is open, the browser's own Print prints the sheets too. */
export function Panel({ panel }: PanelProps<"print">): JSX.Element {
  const shell = useShell();
  const { texts } = shell;
  const { panels } = texts;
  const [spec, setSpec] = useState(panel.spec ?? GAME_NAMES[0] ?? "");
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
    const start = (): void => shell.track(loadArt(game).then(load), start);
    start();
  }, [game]);

  useEffect(() => {
    setReady(Boolean(loaded));
    if (!loaded) return;
    const look: Look = { ...shell.look, dark: false, finish: "ivory" };
    return lendPaper(
      <Sheets {...loaded} texts={texts} setup={setup} look={look} large={large} />,
      texts.code,
    );
  }, [panels, setup, large, loaded]);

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
  const fields = { texts, setup, onChange: setSpec };
  const foot = (
    <button
      type="button"
      class="primary"
      data-print
      disabled={!ready}
      onClick={() => window.print()}
    >
      {panels.print.print}
    </button>
  );
  return (
    <Dialog title={panels.menu.print} foot={foot}>
      <div class="papers">
        {preview((from) => from.board(setup))}
        {preview((from) => from.cutouts(setup, large))}
      </div>
      <p>{panels.print.intro}</p>
      <GameField {...fields} />
      <PresetField {...fields} />
      <FoldedOptions {...fields} />
      <Segments
        label={panels.print.size}
        value={size}
        choices={SIZES.map((one) => [one, panels.print.sizes[one]])}
        onChange={setSize}
      />
    </Dialog>
  );
}
