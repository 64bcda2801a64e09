// The settings of the WordPress block and shortcode: the element's own, and a few more.
import { ATTRIBUTES, COLOURS, TEXT_SLOTS } from "../../www/app/attribute-table.ts";

const names = (type: string): string[] =>
  Object.entries(ATTRIBUTES).flatMap(([name, attribute]) => (attribute.type === type ? name : []));

/** The names that markup.php passes on, by how it treats each. */
const GROUPS = {
  text: ["id", ...names("text")],
  addresses: names("address"),
  switches: names("switch"),
  colours: COLOURS,
  slots: TEXT_SLOTS,
};

const SETTINGS = [...Object.values(GROUPS).flat(), "logo", "logo-alt", "width", "height"];

interface Field {
  label: string;
  help?: string;
  /** Labels, by value. */
  choices?: Record<string, string>;
  /** It takes several lines. */
  lines?: true;
  /** It is shown only in these modes, unless it holds a value. */
  modes?: string[];
}

/** The block's sidebar: the fields of each panel, by setting. */
const PANELS: Record<string, Record<string, Field>> = {
  Game: {
    mode: {
      label: "Show",
      choices: {
        "": "A game to play",
        lesson: "The lesson",
        puzzle: "A puzzle",
        rules: "The rules",
        history: "The history",
        dice: "The dice, to throw and count",
        today: "Today’s game",
        print: "A set to print",
        replay: "A replay",
        diagram: "A diagram",
        kiosk: "A kiosk",
      },
    },
    game: {
      label: "Game",
      choices: {
        "": "The visitor chooses",
        hounds: "Hounds and Jackals: Classic",
        "hounds:quick": "Hounds and Jackals: Quick",
        "hounds:carter": "Hounds and Jackals: Carter",
        "hounds:1912": "Hounds and Jackals: 1912",
        patolli: "Patolli: Classic",
        "patolli:gentle": "Patolli: Gentle",
        "patolli:quick": "Patolli: Quick",
        "patolli:cruel": "Patolli: Cruel",
        "patolli:lap": "Patolli: Lap",
        "patolli:bell": "Patolli: Bell",
      },
    },
    seats: {
      label: "Who plays",
      help: "For each seat: human, easy, fair or master.",
      modes: ["", "kiosk"],
    },
    record: {
      label: "Record",
      help: "A saved game, or rules of your own such as patolli:gentle,players=3. A line that starts with #> is a note.",
      lines: true,
    },
    at: { label: "After how many actions", modes: ["replay", "diagram"] },
    pieces: { label: "Pieces", help: "Each side’s places: 3 14 / 20", modes: ["diagram"] },
    highlight: { label: "Places to point out", help: "As in 6 20", modes: ["diagram"] },
    numbers: { label: "Number the places", modes: ["diagram"] },
    idle: { label: "Idle seconds before the warning", modes: ["kiosk"] },
  },
  "Your words": {
    title: { label: "Title" },
    label: { label: "Label", help: "The object, and its credit line." },
    history: { label: "History", help: "It opens the game’s own history.", lines: true },
    logo: { label: "Logo", help: "The address of a picture, as the Media Library gives it." },
    "logo-alt": { label: "The logo in words" },
  },
  Look: {
    height: { label: "Height in pixels" },
    width: { label: "Width in pixels" },
    theme: { label: "Theme", choices: { "": "As the device", light: "Light", dark: "Dark" } },
    finish: {
      label: "Finish",
      choices: {
        "": "The visitor chooses",
        ivory: "Painted ivory",
        incised: "Incised ivory, as the real board is",
        wood: "Wood",
      },
    },
    background: { label: "Background colour", help: "Each as hex digits, such as #7a1f2b." },
    text: { label: "Text colour" },
    accent: { label: "Button colour" },
    "accent-text": { label: "Button text colour" },
  },
  Behaviour: {
    lang: {
      label: "Language",
      choices: {
        "": "As the page",
        ar: "العربية",
        de: "Deutsch",
        en: "English",
        es: "Español",
        fr: "Français",
        ru: "Русский",
      },
    },
    languages: {
      label: "Languages to offer",
      help: "Any of: ar de en es fr ru, and the language that your own texts add.",
    },
    hide: {
      label: "Controls to leave out",
      help: "Any of: hint undo share set-up review print history settings",
    },
    muted: { label: "Start silent" },
    pace: { label: "Pace", choices: { "": "Normal", fast: "Fast", instant: "Instant" } },
    seed: { label: "Seed", help: "The same whole number gives the same throws." },
    loading: { label: "Load", choices: { "": "When it nears the view", eager: "At once" } },
    id: { label: "Name", help: "It keeps saved games apart if the post is reordered." },
    "save-as": {
      label: "Save games as",
      help: "A name that keeps visitors’ games if the post’s address changes.",
    },
    texts: {
      label: "Address of your own texts",
      help: "A JSON file that changes any wording, or adds a language.",
    },
    "share-url": { label: "Address that shared links open" },
    server: { label: "Address of a room server" },
  },
};

/** What the plugin's PHP and its editor read as `settings.json`. */
export function pluginSettings(): object {
  const labelled = Object.values(PANELS).flatMap(Object.keys);
  const missing = SETTINGS.filter((name) => !labelled.includes(name));
  if (missing.length)
    throw new Error(`The WordPress block has no field for ${missing.join(", ")}.`);
  return { ...GROUPS, panels: PANELS };
}

/** The `attributes` of block.json. */
export const blockAttributes = (): object =>
  Object.fromEntries(
    SETTINGS.map((name) => [name, { type: GROUPS.switches.includes(name) ? "boolean" : "string" }]),
  );
