// English, and the shape that every other language must have. `words` is what play needs;
// `pages` is fetched when a panel is first opened.
import type { Cause, Dice, Ending, Level, MarkKind, Payment, Reason, Stuck } from "../core/types";
import { counted, listed } from "./grammar";
import type { MarkFacts, Options, Section } from "./shapes";

const n = (count: number | string | undefined, one: string, other: string): string =>
  counted("en", Number(count), { one: `# ${one}`, other: `# ${other}` });

export const words = {
  title: "Sticks & Beans",
  language: "Language",
  dismiss: "Dismiss",
  dice: { sticks: "Sticks", beans: "Beans", die: "Die" } satisfies Record<Dice, string>,
  levels: {
    easy: "easy bot",
    fair: "fair bot",
    master: "master bot",
  } satisfies Record<Level, string>,
  home: {
    first: "Best first game",
    minutes: (count: number): string => `about ${count} min`,
    setUp: "Set up",
    history: "History",
    embed: "Put a game on your own site",
    resume: (game: string): string => `Back to your game of ${game}`,
  },
  bar: {
    newGame: "New game",
    undo: "Undo",
    hint: "Hint",
    rules: "Rules",
    share: "Share",
    invite: "Play with friends",
    sound: "Sound",
    menu: "Menu",
  },
  seats: { you: "you", open: "free seat", away: "away", deserted: "gone" },
  play: {
    throw: "Throw",
    move: "Move",
    confirm: (move: string): string => `Make the move: ${move}`,
    skip: "Skip to the result",
    keepThrowing: "Keep throwing",
    stopThrowing: "Stop throwing",
    scored: (score: number): string => `I threw ${score}`,
    onEdge: "All on edge",
    onCorner: "On a corner",
    undone: "Move taken back.",
    noTips: "Turn tips off",
    position: "Say the position",
    challenge: (name: string): string =>
      `${name || "A friend"} has played these very dice against this bot. Can you do better?`,
    botChanged: "The bot has changed since then, so it may move differently.",
  },
  prompts: {
    yourTurn: "Your turn.",
    turnOf: (who: string): string => `${who} to play.`,
    trial: "Throw to see who starts.",
    realDice: "Throw, then enter the score.",
    throw: { sticks: "Throw the sticks.", beans: "Throw the beans.", die: "Throw the die." },
    needs: (scores: number[], good: number, all: number): string =>
      `Needs ${scores.length === 1 ? "exactly " : ""}${listed("en", scores, "disjunction")}: ` +
      `${n(good, "chance", "chances")} in ${all}.`,
  },
  /** What a move on offer would do. The parts are joined with semicolons. */
  foresee: {
    move: (from: number, to: string): string => `From ${from || "the hand"} to ${to}`,
    place: (place: number): string => `${place}`,
    rode: (to: number): string => `snake to ${to}`,
    captured: (who: string): string => `takes one from ${who}`,
    fine: "pays a fine",
    again: "another throw",
    earned: "earns a peg",
    won: "wins",
  },
  events: {
    trial: (who: string, score: number): string => `${who} threw ${score} for the start.`,
    threw: (who: string, score: number): string => `${who} threw ${score}.`,
    edge: (who: string): string => `${who} threw, and it stood on edge!`,
    tied: "A tie, so both throw again.",
    starts: (who: string, score: number): string => `The lower starts: ${who}, with ${score}.`,
    moved: (from: number, to: number): string => `Moved from ${from} to ${to}.`,
    rode: (to: number, forward: boolean): string =>
      `The snake carried it ${forward ? "on" : "back"} to ${to}.`,
    stayed: (far: number): string => `No snake ride, as ${far} is taken.`,
    earned: "The nefer earned a new peg.",
    entered: (who: string): string => `A peg entered for ${who}.`,
    backToHand: "It returned to the hand.",
    paid: {
      noMove: (): string => "That cost a stake to the god’s bank.",
      triangle: (): string => "The triangle cost a stake to the god’s bank.",
      capture: (from: string, to: string): string => `${from} paid ${to} a stake.`,
      wipeout: (from: string): string => `${from} paid the god’s bank too.`,
      prize: (): string => "That won a stake from the god’s bank.",
      prizeReturned: (from: string): string =>
        `The same score again, so ${from} gave the prize back.`,
    } satisfies Record<Exclude<Payment, "winnings">, unknown>,
    stuck: {
      blank: "No marks, no move.",
      noEntry: "No move: only a 1 brings a piece in.",
      overshoot: "No move: it takes an exact throw to finish.",
      blocked: "No move: other pieces are in the way.",
    } satisfies Record<Stuck, string>,
    out: {
      noStakes: (who: string): string => `${who} went out, with no stakes left.`,
      wipeout: (who: string): string => `${who} went out, with no piece on the board.`,
    },
  },
  marks: {
    snake: ({ place, far }: MarkFacts): string =>
      `Snake: a peg that lands on ${place} is carried ${far > place ? "on" : "back"} to ${far}.`,
    snakeTail: ({ place, far }: MarkFacts): string =>
      `The snake from ${far} ends here. A peg that lands on ${place} stays.`,
    nefer: ({ place, options }: MarkFacts): string =>
      `Nefer, hole ${place}: land here to throw again.` +
      (options.goal === "race" ? "" : " Reach or pass it to earn a new peg."),
    shen: ({ options }: MarkFacts): string =>
      "The shen: enter it by an exact throw to " +
      (options.goal === "race" ? "bring a peg home." : "take the rival’s rearmost peg."),
    rounded: (): string => "Rounded cell: land here to throw again.",
    triangle: (): string => "Triangle: landing here costs a stake to the god’s bank.",
    centre: ({ options }: MarkFacts): string =>
      options.capture === "anywhere"
        ? "The centre, where the routes cross. In this game pieces can be taken on any cell."
        : "The centre: land on a rival here to send it back and win a stake.",
  } satisfies Record<MarkKind, unknown>,
  holding: {
    out: "out",
    board: (places: readonly number[]): string =>
      places.length ? `on ${listed("en", places)}` : "none on the board",
    hand: (count: number): string => `${count} in hand`,
    waiting: (count: number): string => `${count} of them waiting to enter`,
    home: (count: number): string => `${count} home`,
    lost: (count: number): string => `${count} lost`,
    stakes: (count: number): string => n(count, "stake", "stakes"),
    bank: (count: number): string => `The god’s bank: ${n(count, "stake", "stakes")}.`,
  },
  ending: {
    youWon: "You won!",
    won: (who: string): string => `${who} won.`,
    why: {
      allCaptured: "The rival’s last peg was taken.",
      allHome: "Every piece came home.",
      ruined: "The last rival ran out of stakes.",
      wipedOut: "The last rival had no piece left on the board.",
      edge: "A throw that stands on edge wins at once.",
    } satisfies Record<Ending, string>,
    freedom: "A ruined gambler of old might stake his freedom on one more game. Yours is safe.",
    again: "Play again",
    rematch: "Rematch",
    returnMatch: "Return match",
    gentler: "Try the gentle rules",
    challenge: "Challenge a friend",
    review: "Luck or skill?",
    friend: "Your friend",
    wonIn: (throws: number): string => `Won in ${n(throws, "throw", "throws")}`,
    lostIn: (throws: number): string => `Lost after ${n(throws, "throw", "throws")}`,
  },
  replay: {
    position: "Place in the game",
    at: (at: number, end: number): string => `${at} of ${end}`,
    first: "To the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    next: "Step forward",
    last: "To the end",
  },
  games: {
    hounds: {
      name: "Hounds and Jackals",
      origin: "Egypt, c. 4,000 years ago",
      goal: (options: Options): string =>
        options.goal === "race"
          ? "Bring all your pegs round to the ring at the top."
          : "Race to the ring at the top: each arrival takes a rival peg.",
      sides: ["Hounds", "Jackals"] as [string, string],
      presets: {
        classic: { name: "Classic", about: "Five pegs a side. Take them all to win." },
        carter: { name: "Carter", about: "A plain race home, after the finders’ rules of 1912." },
        quick: { name: "Quick", about: "The classic game with two pegs a side." },
      },
      choose: "Choose a peg.",
      exit: "the shen",
      broughtIn: (to: number): string => `Brought a peg in on ${to}.`,
      reached: (from: number): string => `Moved from ${from} into the shen.`,
      home: "That peg is home.",
      captured: (who: string, at: number): string => `${who} lost the peg on ${at}.`,
      again: "Nefer: another throw.",
      custom: null,
      /** Filed under the event that shows them. Each must fit two short lines. */
      tips: {
        threw: "Count the light sides: that is the score. All four dark scores 5.",
        moved: "Pegs go down the palm, then up the edge to the ring, called the shen.",
        rode: "The curved lines are snakes. They carry a peg that lands on an end.",
        earned: "Reaching or passing a nefer sign earns a new peg from your hand.",
        again: "Land exactly on a nefer sign and you throw again.",
        "passed-overshoot": "Only an exact throw enters the shen. Until then, move another peg.",
        "passed-blocked": "A peg can’t land on its own side’s, nor pass it in the classic game.",
        captured: "Each peg that enters the shen takes the rival’s rearmost for good.",
        "finished-home": "That peg is safe home. The first side with all its pegs home wins.",
      },
    },
    patolli: {
      name: "Patolli",
      origin: "Aztec Mexico, 500 years ago",
      goal: (): string => "Bring your pieces round the cross before your stakes run out.",
      sides: ["Red", "Blue", "Green", "Yellow"] as [string, string, string, string],
      presets: {
        classic: {
          name: "Classic",
          about: "As published, and harsh: often over before a player has moved.",
        },
        cruel: { name: "Cruel", about: "Classic, but pieces can be taken on any cell." },
        gentle: { name: "Gentle", about: "Easy entry, three pieces and more stakes." },
        quick: { name: "Quick", about: "Gentle, with two pieces on a smaller board." },
      },
      choose: "Choose a piece.",
      exit: "home",
      broughtIn: (to: number): string => `Brought a piece in on ${to}.`,
      reached: (from: number): string => `Moved from ${from} off the board.`,
      home: "That piece is home.",
      captured: (who: string, at: number): string => `${who} lost the piece on ${at}.`,
      again: "Rounded cell: another throw.",
      custom: {
        cry: "Macuilxochitl!",
        ask: "Upturn the pots",
        done: "The pots are upturned for luck, as of old. It changes no odds, nor does shouting.",
      },
      tips: {
        "threw-beans": "Count the white marks: that is the score. All five score 10.",
        "threw-die": "The die’s face is the score. Calling on the god changes no odds.",
        moved: "Pieces follow the lit route: round three arms of the cross, and home.",
        "passed-noEntry": "It takes a 1 to bring a piece onto the board.",
        "paid-noMove": "A throw you can’t use costs a stake. With none left, you are out.",
        "paid-triangle": "A yellow triangle costs a stake. Step past it if you can.",
        again: "The rounded cells at the tips earn another throw.",
        captured: "A piece that is taken starts again, and its owner pays a stake.",
        finished: "An exact throw brings a piece home. Bring them all home to win.",
        "paid-prizeReturned": "A prize goes back if the very next throw scores the same.",
      },
    },
  },
  /** Those that end in a space are followed by a list. */
  causes: {
    empty: "the record is empty; it must start with a game’s name",
    tooLarge: "the record is larger than 256 KiB",
    tooManyActions: "a record holds at most 20,000 actions",
    unknownGame: "no such game; the games are ",
    unknownPreset: "not key=value, nor one of the presets ",
    unknownOption: "no such option; this game has ",
    emptyPart: "a preset or key=value must follow each “:” and “,”",
    presetNotFirst: "a preset may only come first",
    repeatedOption: "this option is repeated",
    badValue: "no such value; this option takes ",
    notAnAction: "not an action; write a throw as t3 and a move as m14",
    impossibleThrow: "these dice can only score ",
    throwDue: "a throw is due, not a move",
    moveDue: "a move is due, not a throw",
    illegalMove: "no piece can move from there; the moves are ",
    gameOver: "the game is over",
    badSeed: "a seed is a whole number from 0 to 18446744073709551615",
    noRandomness: "this browser gives no random numbers; set a seed",
    unknownLevel: "no such level; the levels are ",
    damaged: "the moves are cut short or damaged",
    needsWeights: "the master bot’s file has not been loaded",
    badWeights: "the master bot’s file is damaged",
  } satisfies Record<Cause["code"], string>,
  problems: {
    refusal: (word: string, at: number, cause: string): string =>
      `${word ? `“${word}”` : "Refused"}${word && at ? ` (action ${at})` : ""}: ${cause}.`,
    attribute: (name: string, why: string): string => `The “${name}” setting is wrong. ${why}`,
    oneOf: (text: string, known: string): string => `“${text}” is not one of: ${known}.`,
    address: (text: string): string => `“${text}” is not an http or https address.`,
    seats: (text: string, count: number): string =>
      `“${text}” names too many players for ${n(count, "seat", "seats")}.`,
    file: (file: string): string =>
      `The game could not load ${file}. Check the connection. Site owner: copy the whole folder, ` +
      "let its server allow this origin (Access-Control-Allow-Origin), and allow that server in " +
      "the content security policy’s script-src and connect-src.",
    wasm: (): string =>
      "The game needs WebAssembly, which is forbidden here. Site owner: add 'wasm-unsafe-eval' " +
      "to script-src in the page’s content security policy.",
    save: "The saved game could not be opened. It has been kept aside in this browser.",
    inRoom: "That can’t be done in a live room: the server keeps the game.",
    internal: (detail: string): string => `Something went wrong: ${detail}`,
  },
};

export const pages = {
  close: "Close",
  menu: {
    moves: "Moves so far",
    dice: "Throws and odds",
    position: "The position in words",
    setUp: "Set up a game",
    record: "Save or open a record",
    print: "Print and play",
    noMoves: "Nothing has been thrown yet.",
  },
  settings: {
    title: "Settings",
    theme: "Look",
    themes: { auto: "Automatic", light: "Day", dark: "Night" },
    pace: "Pace",
    paces: { normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sound",
    tips: "Tips when things first happen",
    autoMove: "Forced moves play themselves",
    chanceBar: "Show the chances to win",
    realDice: "Throw real dice and enter the score",
    wood: "Wooden board for Hounds and Jackals",
    largeText: "Larger text",
  },
  setUp: {
    game: "Game",
    preset: "Start from",
    players: "Who plays",
    options: "Rules",
    change: "Change the rules",
    person: "Person",
    name: "Name",
    nameOf: (side: string): string => `Name for ${side}`,
    start: "Start the game",
  },
  odds: {
    score: "Score",
    odds: "True odds",
    chance: (good: number, all: number): string => `${good} in ${all}`,
    throws: "Throws",
    fair: "Every player and every bot throws the same dice. Over one game, streaks are normal.",
  },
  rules: {
    route: "The first player’s route, with its places numbered.",
    scores: "Scores and their odds",
    rulings: "Where we had to rule",
    reconstruction:
      "Nobody knows how this game was really played: these rules are a reconstruction.",
  },
  history: {
    sources: "Sources",
    madeBy: "The drawings are our own. The Russian and Spanish translations are model-made.",
  },
  games: {
    hounds: {
      /** A value that is a plain number needs no words. */
      options: {
        goal: { label: "To win", values: { capture: "Take every peg", race: "Bring yours home" } },
        pegs: { label: "Pegs a side" },
        snakes: {
          label: "Snakes carry",
          values: { both: "Both ways", forward: "Only forward", back: "Only back" },
        },
        overtake: { label: "Passing your own pegs", values: { off: "Not allowed", on: "Allowed" } },
      },
      rules: (o: Options): Section[] => [
        [
          "The aim",
          `Each side has ${n(o.pegs, "peg", "pegs")} and a track of its own: hounds on the left, ` +
            "jackals on the right. It runs down the palm and up the edge to the shen, hole 30. " +
            (o.goal === "race"
              ? "All pegs start in hand. The first side to bring them all to the shen wins."
              : "One peg starts in hole 1, any others in hand. Take all the rival’s pegs to win."),
        ],
        [
          "A turn",
          "Throw four sticks and count the light sides; none counts as 5. To begin, each side " +
            "throws once, and the lower score moves first, by that score. Move one peg forward " +
            (o.goal === "race"
              ? "by the score, or bring one in on that hole. "
              : "by the score. ") +
            `It may not land on ${o.overtake === "on" ? "" : "or pass "}a peg of yours, nor go ` +
            "beyond the shen. If you can move you must; if not, the turn passes.",
        ],
        [
          "Snakes",
          (o.snakes === "back" ? "" : "Land on 6 and go on to 20; land on 8 and go on to 10. ") +
            (o.snakes === "forward" ? "" : "Land on 20 and go back to 6; from 10, back to 8. ") +
            "If a peg of yours stands on the far end, stay where you landed.",
          "snake",
        ],
        [
          "Nefer",
          "The sign for “good” marks 15 and 25. Land on it and throw again." +
            (o.goal === "race"
              ? ""
              : " Reaching or passing it also earns a peg from your hand, which enters as soon " +
                "as hole 1 is free. A snake ride earns nothing."),
          "nefer",
        ],
        [
          "The shen",
          "It takes an exact throw to enter the ring. " +
            (o.goal === "race"
              ? "That peg is home."
              : "That peg returns to your hand, and the rival’s rearmost peg is lost for good. " +
                "A side with no peg on the board brings one into hole 1 at once."),
          "shen",
        ],
      ],
      rulings: (o: Options): string[] => [
        "If the opening throws tie, both sides throw again, hounds first.",
        "A snake may carry a peg over its own side’s pegs, and gives one ride a move.",
        o.snakes === "forward"
          ? ""
          : "A peg that moves from 8 to 10 has left 8, so it slides back.",
        o.goal === "race"
          ? "The race keeps the opening throws, and the exact throw into the shen."
          : "No more pegs can wait to enter than are in hand. An empty track is refilled for the " +
            "mover too, without using up an earned peg.",
      ],
      credit:
        "The rules follow a published Russian reconstruction. The Carter rules are after Carter " +
        "and Carnarvon, 1912. Playing with fewer than five pegs is our own addition.",
      making:
        "Split two short rods down their length, and darken the round side of each half. Four " +
        "ice-lolly sticks, each coloured on one side, do as well.",
      history: [
        "About 4,000 years ago, people in Egypt were racing pegs along two tracks of 29 holes " +
          "towards one shared goal. What they called the game is lost. Some 80 boards survive, " +
          "from homes as well as tombs, and not from Egypt alone: the game was known in Nubia " +
          "and Anatolia early on, and lasted in the Near East until about 500 BC. Whether it " +
          "began in Egypt or in south-west Asia is disputed.",
        "A clay board came to light at Lahun in 1889, and Flinders Petrie named the game “58 " +
          "holes”. In 1910 Howard Carter and Lord Carnarvon found the pieces of a far finer set " +
          "at Thebes, in the tomb of an official, Reniseneb. Made around 1810 BC, it is a little " +
          "table of ivory and ebony on bull’s legs, under 16 cm long, with a palm cut into its " +
          "top. It alone still has all ten pegs. It is now in the Metropolitan Museum of Art, " +
          "and our board is drawn after it.",
        "Egyptians likened the journey through the underworld to a game, which made a board a " +
          "fitting thing to be buried with. The marks are hieroglyphs: nefer means “good”, and " +
          "the shen, a ring of rope, stands for eternity.",
        "No rules survive, and no dice are tied to any Egyptian board, so even the sticks are a " +
          "guess. The finders proposed rules in 1912, along with the name “Hounds contra " +
          "Jackals”. Every set of rules, ours included, is a reconstruction.",
      ],
    },
    patolli: {
      options: {
        players: { label: "Players" },
        pieces: { label: "Pieces each" },
        stakes: { label: "Stakes each" },
        dice: { label: "Throw", values: { beans: "Five beans", die: "A six-sided die" } },
        cells: { label: "Board", values: { 68: "68 cells", 60: "60 cells", 52: "52 cells" } },
        capture: {
          label: "Pieces can be taken",
          values: { centre: "In the centre", anywhere: "On any cell" },
        },
        share: { label: "Sharing a cell", values: { off: "Not allowed", on: "Allowed" } },
        entry: {
          label: "With none on the board, a piece enters",
          values: { one: "Only on a 1", any: "On any score" },
        },
        wipeout: {
          label: "If your last piece on the board is taken",
          values: { on: "You are out", off: "You play on" },
        },
      },
      rules: (o: Options): Section[] => [
        [
          "The aim",
          `Each player has ${n(o.pieces, "piece", "pieces")} and ` +
            `${n(o.stakes, "stake", "stakes")}. Pieces go anticlockwise: up your own arm of the ` +
            "cross, out and back to the right, out and back to the left, and down your own arm " +
            "again. Bring them all home, or be the last player left, to win every stake. A " +
            "player with no stakes is out.",
        ],
        [
          "A turn",
          (o.dice === "die"
            ? "Throw the die. "
            : "Throw five beans and count the marks; all five score 10. ") +
            "Move one piece forward by the score, or use a 1 to bring a piece in. " +
            (o.entry === "any" ? "With none on the board, any score brings one in. " : "") +
            (o.share === "on"
              ? "Pieces may share a cell. "
              : "You may not land on your own piece, nor on a rival’s that you can’t take. ") +
            "If you can’t move, pay a stake to the god’s bank.",
        ],
        ["Rounded cells", "Land on the tip of an arm and throw again.", "rounded"],
        ["Triangles", "Land on a yellow triangle and pay a stake to the god’s bank.", "triangle"],
        [
          "Taking a piece",
          `Land on a rival ${o.capture === "anywhere" ? "on any cell" : "in the centre"} and ` +
            "that piece returns to its owner, who pays you a stake." +
            (o.wipeout === "on"
              ? " An owner left with no piece on the board pays the bank too, and is out."
              : ""),
          "centre",
        ],
        [
          "Coming home",
          "It takes an exact throw to step off the end of your route. Take a stake from the " +
            "bank, but give it back if the very next throw scores the same.",
        ],
        [
          "Luck",
          "Players upturned their pots before a game, and clap and cry “Macuilxochitl!” as " +
            "they throw. None of this changes the odds. With real dice, " +
            `${o.dice === "die" ? "a die that stands on a corner wins" : "five beans on edge win"} ` +
            "at once.",
        ],
      ],
      rulings: (o: Options): string[] => [
        "The published picture and table of scores are lost: the board’s size, the place of " +
          "the triangles, the route, the seating and the beans’ scores are our reading.",
        "A player who can move must. Pieces pass one another freely, and taking is automatic.",
        "Entering on the first cell earns another throw, and extra throws can follow one another.",
        "An empty bank pays no prize, and only the one next throw can undo a prize.",
        o.wipeout === "on"
          ? "Losing your last piece on the board puts you out even with pieces in hand or home."
          : "",
        "A player with all pieces home wins. One who is out takes their pieces off the board, " +
          "and keeps any stakes until the winner takes all.",
      ],
      credit:
        "The rules follow the description by mexicalli and Lena Fekhner. The Gentle and Quick " +
        "rules, and the choice of pieces, stakes and board, are our own additions.",
      making:
        "Paint a white dot on one face of each of five large dark beans. To play with a die " +
        "instead, any six-sided one will do.",
      history: [
        "Patolli was the Aztecs’ great betting game, played by nobles and commoners alike on a " +
          "cross painted on a reed mat. It took its name from the marked beans that served as " +
          "dice. Related boards were being cut into floors by the 5th century AD, at " +
          "Teotihuacan and among the Maya, though those are rectangular and may have served " +
          "another game.",
        "Players wagered cloaks, gold beads, gems, fields of maguey and even their own freedom. " +
          "They offered incense and food to Macuilxochitl, “Five Flower”, and called on him as " +
          "they threw. The Codex Magliabechiano, painted in the 16th century, shows him watching " +
          "a game; our figures are drawn after its style.",
        "What we know comes largely from Spanish writers. Gómara says that Moctezuma sometimes " +
          "watched the game. Sahagún counts four beans, and Durán five, with five marks scoring " +
          "ten. The Spanish suspected idolatry and banned it, yet in the 1920s Alfonso Caso " +
          "found a descendant, petol, still being played in Puebla.",
        "None of those writers set down the whole of the rules. Every set of rules, ours " +
          "included, is a reconstruction.",
      ],
    },
  },
  print: {
    intro: "These sheets fit both A4 and Letter. Print them at full size, on card if you can.",
    size: "Board",
    sizes: { small: "On one sheet", large: "Twice as large, on four" },
    print: "Print",
    board: "The board",
    tile: (tile: number): string =>
      `Part ${tile} of 4. Trim at the corner marks; join 1 and 2 above 3 and 4.`,
    pieces: "Pieces",
    cut: "Cut on the solid lines and fold on the dotted ones. Glue the flaps together underneath.",
    dice: "Making the dice",
  },
  review: {
    thinking: "Going over the game…",
    chart: "Each side’s chance to win, through the game",
    asText: "The chart as a table",
    after: "After action",
    player: "Player",
    luck: "Luck",
    skill: "Choices",
    best: "Best moves",
    outOf: (best: number, all: number): string => `${best} of ${all}`,
    method:
      "Luck is what all the throws did to a side’s chance to win, and Choices what its own " +
      "moves gave away, in percentage points as the master bot reckons them.",
    byDice: (who: string): string => `${who} lost to the dice more than to any choice.`,
    byChoices: (who: string): string => `${who} gave away more by choices than the dice took.`,
    moments: "The moves that mattered",
    noMoments: "No choice made much difference.",
    place: (from: number): string => (from ? `${from}` : "the hand"),
    moment: (who: string, played: string, points: string): string =>
      `${who} moved from ${played}, giving away ${points} points.`,
    /** `reason` is one of those below. */
    hint: (from: string, reason: string): string => `Best is the move from ${from}: it ${reason}.`,
    reasons: {
      onlyMove: (): string => "is the only one",
      wins: (): string => "wins the game",
      captures: (): string => "takes a rival piece",
      bringsHome: (): string => "brings a piece home",
      ridesSnake: (place: number): string => `rides the snake at ${place}`,
      avoidsSnake: (place: number): string => `keeps clear of the snake at ${place}`,
      earnsThrow: (place: number): string => `earns another throw at ${place}`,
      escapesCapture: (): string => "lowers the risk of being taken",
      avoidsFine: (place: number): string => `keeps clear of the fine at ${place}`,
      bringsIn: (): string => "brings a new piece into play",
      exactThrow: (): string => "improves the odds of an exact throw to finish",
      linesUpSnake: (place: number): string => `lines up the snake at ${place}`,
      threatens: (): string => "threatens a rival piece",
      keepsMoving: (): string => "makes a wasted throw less likely",
      linesUpThrow: (place: number): string => `lines up another throw at ${place}`,
      bestChance: (): string => "leaves the best chance to win",
    } satisfies Record<Reason["code"], unknown>,
    tryAgain: "Try it again",
    trying: "You are trying a move again.",
    back: "Back to the review",
  },
  share: {
    what: "What the link opens",
    kinds: {
      challenge: {
        name: "A challenge",
        about: "Your friend gets the same dice against the same bot.",
      },
      room: { name: "An invitation", about: "Friends join this game live, or watch it." },
      position: {
        name: "This position",
        about: "To play on from here, with the same names and seats.",
      },
      replay: { name: "This game", about: "A replay, move by move." },
      rules: { name: "These rules", about: "A new game with this set-up." },
    },
    challengeLater: "Finish a game against a bot, and a friend can try the same dice.",
    yourName: "Your name (optional)",
    link: "Link",
    send: "Send the link",
    copy: "Copy the link",
    copied: "The link is copied.",
    copyByHand: "Select the link and copy it.",
    qr: "QR code",
    qrTooLong: "This link is too long for a QR code.",
    reach: {
      file: "This link opens a file, so it works only on this computer.",
      computer: "This link works only on this computer.",
      network: "This link works only for people on the same network.",
      none: "This game has no public page for links to open. Site owner: set “share-url”.",
    },
    publish:
      "To share with anyone, publish the site: copy its dist folder to any web host, or turn " +
      "on GitHub Pages in your fork.",
    hostAtHome:
      "To let friends on the same network in, start the server with --host 0.0.0.0 and open " +
      "the address it prints.",
    hostPublicly: "To play with anyone, run the server on a public host.",
  },
  links: {
    damaged: "This link is cut short or damaged. Ask your friend to send it again.",
    newer: "This link was made by a newer version. Reload the page, then open it again.",
    replace: "You have a game in progress",
    replaceWhy: (game: string): string => `Opening this will end your game of ${game}.`,
    keep: "Keep my game",
    open: "Open the new one",
    watching: "A replay.",
    playThese: "Play these rules",
  },
  record: {
    intro: "A record is the whole game as text. Save it, or paste one here to open it.",
    text: "Record",
    save: "Save as a file",
    openFile: "Open a file",
    openText: "Open this text",
    unreadable: (file: string): string => `“${file}” could not be read.`,
  },
  room: {
    connecting: "Connecting to the room…",
    offline: "The connection is lost. Trying again…",
    online: "Connected again.",
    elsewhere: (host: string): string => `This invitation is to a room kept at ${host}.`,
    goThere: "Connect to it",
    invited: "You are invited to play.",
    join: "Join",
    watching: "Every seat is taken, so you are watching.",
    waiting: (count: number): string => `Waiting for ${n(count, "friend", "friends")}.`,
    invitation: "Invitation",
    seatBot: "Seat a bot",
    joined: (who: string): string => `${who} is here.`,
    away: (who: string): string => `${who} has lost touch. A bot can stand in if this lasts.`,
    deserted: (who: string): string => `${who} has been gone for a while.`,
    standIn: "Let a bot play",
    botSeated: (side: string): string => `A bot now plays for ${side}.`,
    leave: "Leave the room",
    leaveWhy: "Keep your seat, and this link brings you back. Give it up, and a bot plays on.",
    keepSeat: "Leave, keeping my seat",
    giveUp: "Give up my seat",
    refusals: {
      noServer: "This site has no server for live rooms.",
      unreachable: "The room server can’t be reached. Check the connection and try again.",
      noRoom: "There is no such room, or it has expired.",
      origin: "The room server does not allow this site. Site owner: add it to ALLOWED_ORIGINS.",
      full: "Someone has just taken the last seat. You can still watch.",
      badName: "A name has at most 24 characters, and no control characters.",
      tooLarge: "This game is too large for a room.",
      tooFast: "That was too fast for the server. Wait a moment.",
      tooManyConnections: "The room server has too many connections just now.",
      tooManyRooms: "Too many rooms have been opened. Try again later.",
      unavailable: "The room server can’t do that just now. Try again.",
    },
  },
  kiosk: {
    touch: "Touch to play",
    other: (game: string): string => `Or play ${game}`,
    resume: "Go on",
    stillThere: "Are you still there?",
    countdown: (seconds: number): string =>
      `The game starts afresh in ${n(seconds, "second", "seconds")}.`,
    stay: "Keep playing",
  },
  embed: {
    title: "Put a game on your site",
    intro: "Choose, try it, and paste the code into your page. No cookies, no tracking.",
    back: "Back to the games",
    visitorChooses: "The visitor chooses the game",
    pageLanguage: "As the page",
    mode: "Mode",
    modes: { play: "Play", replay: "Replay", kiosk: "Kiosk" },
    ownColours: "Use my own colours",
    colours: {
      background: "Background",
      text: "Text",
      accent: "Buttons",
      "accent-text": "Button text",
    },
    preview: "Preview",
    form: "Kind of code",
    forms: { script: "Script", frame: "Frame, if your site removes scripts" },
    code: "Code to paste",
    copy: "Copy the code",
    copied: "The code is copied.",
    copyByHand: "Select the code and copy it.",
    local: "This code points at an address that the public can’t reach.",
  },
};
