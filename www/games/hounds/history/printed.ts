// The sample game on pages 57–59 of the finders' report, as far as its deciding heat.
import type { PrintedGame } from "../../history";

export const printed: PrintedGame = {
  record: `hounds:1912 t3 t6 m5 t6 m5 t1 m8 t5 m11 t5 m9 t3 m16 t3 m14 t6 m19 t4 m25 t6 m17 t6
    m29 t4 m25 t4 m23 t6 m29 t1 m25 t3 m27 t4 m4 t3 m4 t6 m8 t4 m7 t5 m14 t5 m11 t1 m19 t5
    m16 t4 m6 t6 m21 t5 m8 t4 m27 t6 m13 t4 m29 t3 m19 t3 m27 t6 m3 t5 m3 t6 m9 t6 m15 t4
    m8 t6 m21 t6 m12 t5 m27 t6 m18 t4 m28 t6 m24 t3 m2 t2 m2 t4 m5 t3 m4 t5 m9 t3 m7 t6
    m14 t4 m8 t3 m6 t6 m12 t5 m9 t3 m18 t2 m14 t2 m21 t4 m16 t5 m23 t6 m6 t1 m28 t2 m12 t5
    m29 t5 m14 t4 m26`,
  notes: {
    start: 0,
    toss: 3,
    nefer: 17,
    bounce: 23,
    heat: 33,
    line: 47,
    still: 85,
    mended: 97,
    end: 131,
  },
};
