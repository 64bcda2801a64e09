import type { JSX } from "preact";
import { Picture } from "../board/picture";
import type { Seat } from "../core/types";
import { useShell } from "./shell";
import { useArt } from "./use-art";

/** A seat's piece, as a badge beside its name. */
export function Token({ game, seat }: { game: string; seat: Seat }): JSX.Element {
  const { look } = useShell();
  const art = useArt(game);
  return (
    <Picture
      class="token"
      of={[art, seat, look.dark, look.finish]}
      draw={(pen, size) => art?.drawToken(pen, size, seat, look)}
    />
  );
}
