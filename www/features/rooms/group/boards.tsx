// Every game of a group, as large as lets them all be seen at once.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { GameArt, Look, Pen, Scene, Size } from "../../../board/art";
import { stillFrame } from "../../../board/choreography";
import { Picture, useSize } from "../../../board/picture";
import { setupOf } from "../../../core/specs";
import type { Setup } from "../../../core/types";
import { groupsTexts as catalogue } from "../../../text/generated";
import { useShell } from "../../../ui/shell";
import { Token } from "../../../ui/token";
import { useArt } from "../../../ui/use-art";
import type { TableView } from "../protocol.generated";

/** A board with its names, in widths. */
const TILE_HEIGHT = 1.15;

/** The boards are all alike under their pieces, and that part is slow to draw, so they share it. */
type Backdrops = Map<string, { scene: Scene; still: OffscreenCanvas }>;

function drawBackdrop(pen: Pen, size: Size, of: [GameArt, Setup, Look], shared: Backdrops): Scene {
  const [art, setup, look] = of;
  const { width, height } = pen.canvas;
  const key = JSON.stringify([setup.spec, width, height]);
  let backdrop = shared.get(key);
  if (!backdrop) {
    backdrop = { scene: art.arrange(setup, size, look), still: new OffscreenCanvas(width, height) };
    const stillPen = backdrop.still.getContext("2d") as unknown as Pen;
    stillPen.setTransform(pen.getTransform());
    backdrop.scene.still(stillPen);
    shared.set(key, backdrop);
  }
  pen.drawImage(backdrop.still, 0, 0, size.width, size.height);
  return backdrop.scene;
}

function Tile({ table, backdrops }: { table: TableView; backdrops: Backdrops }): JSX.Element {
  const { look, texts } = useShell();
  const { room, spec, names, actions, position, winner } = table;
  const setup = useMemo(() => setupOf(spec), [spec]);
  const art = useArt(setup.game);
  function draw(pen: Pen, size: Size): void {
    if (art)
      drawBackdrop(pen, size, [art, setup, look], backdrops).draw(pen, stillFrame(position, null));
  }
  return (
    <li data-table={room} data-actions={actions} class={winner === null ? "" : "over"}>
      <Picture of={[art, actions, look.dark, look.finish]} draw={draw} />
      <p>
        {names.map((name, seat) => (
          <span key={seat} class={seat === winner ? "winner" : ""}>
            <Token game={setup.game} seat={seat} />
            <bdi>{name ?? texts.play.levels.fair}</bdi>
            <span class="unseen">
              {seat === winner
                ? texts.of(catalogue).winner
                : texts.of(catalogue).home({ count: position.seats[seat]?.home ?? 0 })}
            </span>
          </span>
        ))}
      </p>
    </li>
  );
}

function columnsFor(count: number, { width, height }: Size): number {
  const tileWidth = (columns: number): number =>
    Math.min(width / columns, height / Math.ceil(count / columns) / TILE_HEIGHT);
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  return choices.sort((a, b) => tileWidth(b) - tileWidth(a))[0] ?? 1;
}

export function Boards({ tables }: { tables: readonly TableView[] }): JSX.Element {
  const { look } = useShell();
  const list = useRef<HTMLUListElement>(null);
  const size = useSize(list);
  const columns = columnsFor(tables.length, size);
  const backdrops = useMemo<Backdrops>(() => new Map(), [size, look.dark, look.finish]);
  return (
    <ul class="boards" ref={list} style={{ "--columns": columns }}>
      {size.width > 0 &&
        tables.map((table) => <Tile key={table.room} table={table} backdrops={backdrops} />)}
    </ul>
  );
}
