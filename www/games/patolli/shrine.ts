// Where the god sits with his bowl, which is the bank. Measures are in cells, as in layout.ts.
import type { Disc, Point } from "../../board/art";

export interface Shrine {
  god: Point;
  godHeight: number;
  bank: Point;
  incense: Point | null;
  pots: Disc;
  /** Where his name is written, if there is room, and how large. */
  name: [at: Point, size: number] | null;
}

/** Half his width, as a share of his height. */
const GOD_REACH = 0.36;
/** From the mat's edge to his back, and to the top of his headdress. */
const BACK_INSET = 0.5;
const TOP_INSET = 0.38;
/** In a band of his own: the room left around him, and the share of it that is half the pots' width. */
const BAND_PADDING = 0.25;
const POTS_SHARE = 0.32;

const IN_WEDGE = {
  /** The wedge narrows, so each cell of his height takes this much of its depth. */
  depthPerHeight: 1.24,
  armClearance: 1.85,
  /** What he must leave of the wedge's depth: at its point, and for the bowl. */
  pointClearance: 2.45,
  bowlWidth: 1.8,
  godY: -0.1,
  bowlGap: 0.95,
  bowlDrop: 0.15,
};

/** As shares of a wedge's depth: his name and the pots opposite him, or else the pots at his feet. */
const OPPOSITE = { nameSize: 0.24, x: 0.8, y: 0.2, potsRadius: 0.14 };
const AT_FEET = { x: 0.83, y: 0.39, radius: 0.105 };

const AT_SIDE = { heightPerWidth: 1.36, godY: -0.4, bowlBelow: 1.9, potsAbove: 1.5 };

const AT_TOP = {
  godX: -1.1,
  bowlGap: 1.4,
  bowlRise: 0.7,
  incenseGap: 2.1,
  potsGap: 1.4,
};

/** In the free wedge on the left, `depth` deep. With two players the right one holds his name and the pots. */
export function shrineInWedge(depth: number, trim: number, named: boolean): Shrine {
  const at = IN_WEDGE;
  const godHeight = Math.min(
    (depth - at.armClearance) / at.depthPerHeight,
    (depth - at.pointClearance - at.bowlWidth * trim) / (2 * GOD_REACH),
  );
  const reach = godHeight * GOD_REACH;
  const god = { x: reach + BACK_INSET - depth, y: at.godY };
  return {
    god,
    godHeight,
    bank: { x: god.x + reach + at.bowlGap * trim, y: god.y + at.bowlDrop },
    incense: null,
    pots: named
      ? { x: depth * OPPOSITE.x, y: depth * OPPOSITE.y, radius: depth * OPPOSITE.potsRadius }
      : { x: -depth * AT_FEET.x, y: depth * AT_FEET.y, radius: depth * AT_FEET.radius },
    name: named
      ? [{ x: depth * OPPOSITE.x, y: -depth * OPPOSITE.y }, depth * OPPOSITE.nameSize]
      : null,
  };
}

/** In a band to the left of `edge`: pots, god and bowl in a column. */
export function shrineAtSide(edge: number, band: number, trim: number): Shrine {
  const godHeight = (band - BAND_PADDING) * AT_SIDE.heightPerWidth;
  const [x, y] = [godHeight * GOD_REACH + BACK_INSET - edge - band, AT_SIDE.godY];
  return {
    god: { x, y },
    godHeight,
    bank: { x, y: y + godHeight / 2 + AT_SIDE.bowlBelow * trim },
    incense: null,
    pots: { x, y: y - godHeight / 2 - AT_SIDE.potsAbove, radius: band * POTS_SHARE },
    name: null,
  };
}

/** In a band above `edge`: pots, god, bowl and incense in a row. */
export function shrineAtTop(edge: number, band: number): Shrine {
  const godHeight = band - BAND_PADDING;
  const reach = godHeight * GOD_REACH;
  const [x, y] = [AT_TOP.godX, TOP_INSET - edge - band + godHeight / 2];
  const ground = y + godHeight / 2;
  const bank = { x: x + reach + AT_TOP.bowlGap, y: ground - AT_TOP.bowlRise };
  return {
    god: { x, y },
    godHeight,
    bank,
    incense: { x: bank.x + AT_TOP.incenseGap, y: ground },
    pots: {
      x: x - reach - AT_TOP.potsGap,
      y: ground - band * POTS_SHARE * 0.6,
      radius: band * POTS_SHARE,
    },
    name: null,
  };
}
