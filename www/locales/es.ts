// Spanish, model-made. A player may be one person or "Perros", so no verb agrees with a name.
import type { Pages, Words } from ".";
import { counted, listed } from "./grammar";

const n = (count: number | string | undefined, one: string, other: string): string =>
  counted("es", Number(count), { one: `# ${one}`, other: `# ${other}` });

const stakes = (count: number | string | undefined): string => n(count, "prenda", "prendas");

export const words: Words = {
  title: "Palitos y frijoles",
  language: "Idioma",
  dismiss: "Descartar",
  dice: { sticks: "Palitos", beans: "Frijoles", die: "Dado" },
  levels: { easy: "bot fácil", fair: "bot medio", master: "bot maestro" },
  home: {
    first: "Ideal para empezar",
    minutes: (count) => `≈ ${count} min`,
    setUp: "Configurar",
    history: "Historia",
    embed: "Pon un juego en tu sitio",
    resume: (game) => `Volver a tu partida de ${game}`,
  },
  bar: {
    newGame: "Nueva partida",
    undo: "Deshacer",
    hint: "Pista",
    rules: "Reglas",
    share: "Compartir",
    invite: "Jugar con amigos",
    sound: "Sonido",
    menu: "Menú",
  },
  seats: { you: "tú", open: "lugar libre", away: "sin conexión", deserted: "ausente" },
  play: {
    throw: "Tirar",
    move: "Mover",
    confirm: (move) => `Hacer la jugada: ${move}`,
    skip: "Saltar al resultado",
    keepThrowing: "Seguir tirando",
    stopThrowing: "Dejar de tirar",
    scored: (score) => `Saqué ${score}`,
    onEdge: "Todos de canto",
    onCorner: "De punta",
    undone: "Jugada deshecha.",
    noTips: "Desactivar los consejos",
    position: "Describir la posición",
    challenge: (name) =>
      `${name || "Alguien"} jugó estas mismas tiradas contra este bot. ¿Puedes hacerlo mejor?`,
    botChanged: "El bot ha cambiado desde entonces y quizá mueva de otro modo.",
  },
  prompts: {
    yourTurn: "Te toca.",
    turnOf: (who) => `Turno de ${who}.`,
    trial: "Tira para ver quién empieza.",
    realDice: "Tira y anota los puntos.",
    throw: { sticks: "Tira los palitos.", beans: "Tira los frijoles.", die: "Tira el dado." },
    needs: (scores, good, all) =>
      `Hace falta ${scores.length === 1 ? "justo " : ""}${listed("es", scores, "disjunction")}: ` +
      `${n(good, "posibilidad", "posibilidades")} entre ${all}.`,
  },
  foresee: {
    move: (from, to) => `De ${from || "la mano"} ${to}`,
    place: (place) => `a ${place}`,
    rode: (to) => `serpiente hasta ${to}`,
    captured: (who) => `come una ficha de ${who}`,
    fine: "paga multa",
    again: "otra tirada",
    earned: "gana una clavija",
    won: "gana la partida",
  },
  events: {
    trial: (who, score) => `${who}: ${score} en la tirada inicial.`,
    threw: (who, score) => `${who}: sale ${score}.`,
    edge: (who) => `${who}: ¡la tirada queda de canto!`,
    tied: "Empate: se tira de nuevo.",
    starts: (who, score) => `Empieza el menor: ${who}, con ${score}.`,
    moved: (from, to) => `Mueve de ${from} a ${to}.`,
    rode: (to, forward) => `La serpiente la ${forward ? "adelanta" : "devuelve"} a ${to}.`,
    stayed: (far) => `No hay serpiente: el ${far} está ocupado.`,
    earned: "El nefer da otra clavija.",
    entered: (who) => `Entra una clavija de ${who}.`,
    backToHand: "Vuelve a la mano.",
    paid: {
      noMove: () => "Paga una prenda al banco del dios.",
      triangle: () => "El triángulo cuesta una prenda para el banco del dios.",
      capture: (from, to) => `Una prenda pasa de ${from} a ${to}.`,
      wipeout: (from) => `Otra prenda de ${from} va al banco del dios.`,
      prize: () => "Gana una prenda del banco del dios.",
      prizeReturned: (from) => `Los mismos puntos: el premio de ${from} vuelve al banco.`,
    },
    stuck: {
      blank: "Sin marcas no hay jugada.",
      noEntry: "No hay jugada: solo un 1 mete una ficha.",
      overshoot: "No hay jugada: se termina con tirada exacta.",
      blocked: "No hay jugada: estorban otras fichas.",
    },
    out: {
      noStakes: (who) => `${who}: fuera, sin prendas.`,
      wipeout: (who) => `${who}: fuera, sin fichas en el tablero.`,
    },
  },
  marks: {
    snake: ({ place, far }) =>
      `Serpiente: la clavija que cae en ${place} ${far > place ? "avanza" : "retrocede"} a ${far}.`,
    snakeTail: ({ place, far }) =>
      `Aquí acaba la serpiente del ${far}. La clavija que cae en ${place} se queda.`,
    nefer: ({ place, options }) =>
      `Nefer, agujero ${place}: si caes aquí, tiras otra vez.` +
      (options.goal === "race" ? "" : " Alcanzarlo o pasarlo da otra clavija."),
    shen: ({ options }) =>
      "El shen: entra con tirada exacta para " +
      (options.goal === "race"
        ? "llevar una clavija a casa."
        : "quitar al rival su clavija más atrasada."),
    rounded: () => "Casilla redondeada: si caes aquí, tiras otra vez.",
    triangle: () => "Triángulo: caer aquí cuesta una prenda para el banco del dios.",
    centre: ({ options }) =>
      options.capture === "anywhere"
        ? "El centro, donde se cruzan las rutas. En esta partida se come en cualquier casilla."
        : "El centro: cae aquí sobre un rival para comerlo y ganar una prenda.",
  },
  holding: {
    out: "fuera",
    board: (places) => (places.length ? `en ${listed("es", places)}` : "nada en el tablero"),
    hand: (count) => `${count} en la mano`,
    waiting: (count) => `${count} de ellas por entrar`,
    home: (count) => `${count} en casa`,
    lost: (count) => n(count, "perdida", "perdidas"),
    stakes,
    bank: (count) => `Banco del dios: ${stakes(count)}.`,
  },
  ending: {
    youWon: "¡Ganaste!",
    won: (who) => `Victoria de ${who}.`,
    why: {
      allCaptured: "Cayó la última clavija del rival.",
      allHome: "Todas las fichas llegaron a casa.",
      ruined: "El último rival se quedó sin prendas.",
      wipedOut: "El último rival se quedó sin fichas en el tablero.",
      edge: "Una tirada de canto gana al instante.",
    },
    freedom: "Antaño, un jugador arruinado podía apostar su libertad. La tuya está a salvo.",
    again: "Jugar otra vez",
    rematch: "Otra partida",
    returnMatch: "Revancha",
    gentler: "Probar las reglas suaves",
    challenge: "Retar a alguien",
    review: "¿Suerte o maña?",
    friend: "Quien te retó",
    wonIn: (throws) => `Victoria en ${n(throws, "tirada", "tiradas")}`,
    lostIn: (throws) => `Derrota tras ${n(throws, "tirada", "tiradas")}`,
  },
  replay: {
    position: "Momento de la partida",
    at: (at, end) => `${at} de ${end}`,
    first: "Al principio",
    back: "Un paso atrás",
    play: "Reproducir",
    pause: "Pausa",
    next: "Un paso adelante",
    last: "Al final",
  },
  games: {
    hounds: {
      name: "Perros y chacales",
      origin: "Egipto, hace unos 4000 años",
      goal: (options) =>
        options.goal === "race"
          ? "Lleva todas tus clavijas hasta el anillo de arriba."
          : "Corre al anillo de arriba: cada llegada quita una clavija al rival.",
      sides: ["Perros", "Chacales"],
      presets: {
        classic: { name: "Clásica", about: "Cinco clavijas por bando. Quítalas todas." },
        carter: { name: "Carter", about: "Una simple carrera, según las reglas de 1912." },
        quick: { name: "Rápida", about: "La clásica con dos clavijas por bando." },
      },
      choose: "Elige una clavija.",
      exit: "al shen",
      broughtIn: (to) => `Mete una clavija en ${to}.`,
      reached: (from) => `Mueve de ${from} al shen.`,
      home: "Esa clavija está en casa.",
      captured: (who, at) => `Cae la clavija de ${who} en ${at}.`,
      again: "Nefer: otra tirada.",
      custom: null,
      tips: {
        threw: "Cuenta las caras claras: esos son los puntos. Cuatro oscuras valen 5.",
        moved: "Las clavijas bajan por la palmera y suben por el borde hasta el anillo, el shen.",
        rode: "Las curvas son serpientes. Se llevan la clavija que cae en un extremo.",
        earned: "Alcanzar o pasar un signo nefer te da otra clavija de tu mano.",
        again: "Si caes justo en un signo nefer, tiras otra vez.",
        "passed-overshoot": "Al shen solo se entra con tirada exacta. Mientras, mueve otra.",
        "passed-blocked": "No puedes caer sobre una clavija tuya ni, en la clásica, pasarla.",
        captured: "Cada clavija que entra al shen quita al rival la más atrasada.",
        "finished-home": "Esa clavija está en casa. Gana quien lleve antes todas las suyas.",
      },
    },
    patolli: {
      name: "Patolli",
      origin: "México azteca, hace 500 años",
      goal: () => "Recorre la cruz con tus fichas antes de quedarte sin prendas.",
      sides: ["Rojo", "Azul", "Verde", "Amarillo"],
      presets: {
        classic: {
          name: "Clásica",
          about: "La publicada, y dura: suele acabar sin que alguien mueva.",
        },
        cruel: { name: "Cruel", about: "La clásica, pero se come en cualquier casilla." },
        gentle: { name: "Suave", about: "Entrada fácil, tres fichas y más prendas." },
        quick: { name: "Rápida", about: "La suave, con dos fichas y tablero menor." },
      },
      choose: "Elige una ficha.",
      exit: "a casa",
      broughtIn: (to) => `Mete una ficha en ${to}.`,
      reached: (from) => `Sale del tablero desde ${from}.`,
      home: "Esa ficha está en casa.",
      captured: (who, at) => `Cae la ficha de ${who} en ${at}.`,
      again: "Casilla redondeada: otra tirada.",
      custom: {
        cry: "¡Macuilxóchitl!",
        ask: "Voltear las ollas",
        done: "Ollas boca abajo para la suerte, como antaño. Ni eso ni gritar cambia las tiradas.",
      },
      tips: {
        "threw-beans": "Cuenta las marcas blancas: esos son los puntos. Las cinco valen 10.",
        "threw-die": "El dado marca los puntos. Invocar al dios no cambia las tiradas.",
        moved: "Las fichas siguen la ruta iluminada: tres brazos de la cruz, y a casa.",
        "passed-noEntry": "Hace falta un 1 para meter una ficha en el tablero.",
        "paid-noMove": "Una tirada sin jugada cuesta una prenda. Sin prendas, quedas fuera.",
        "paid-triangle": "Un triángulo amarillo cuesta una prenda. Sáltalo si puedes.",
        again: "Las casillas redondeadas de las puntas dan otra tirada.",
        captured: "La ficha comida empieza de nuevo, y su dueño paga una prenda.",
        finished: "Una tirada exacta lleva la ficha a casa. Llévalas todas y ganas.",
        "paid-prizeReturned": "El premio se devuelve si la tirada siguiente da los mismos puntos.",
      },
    },
  },
  causes: {
    empty: "el registro está vacío; debe empezar con el nombre de un juego",
    tooLarge: "el registro ocupa más de 256 KiB",
    tooManyActions: "un registro admite 20 000 acciones como máximo",
    unknownGame: "no existe ese juego; los juegos son ",
    unknownPreset: "no es clave=valor ni una de las variantes ",
    unknownOption: "no existe esa opción; este juego tiene ",
    emptyPart: "tras cada «:» y «,» debe ir una variante o clave=valor",
    presetNotFirst: "una variante solo puede ir en primer lugar",
    repeatedOption: "esta opción está repetida",
    badValue: "no existe ese valor; esta opción admite ",
    notAnAction: "no es una acción; una tirada se escribe t3 y una jugada m14",
    impossibleThrow: "aquí solo puede salir ",
    throwDue: "toca tirar, no mover",
    moveDue: "toca mover, no tirar",
    illegalMove: "ninguna ficha puede moverse desde ahí; las jugadas son ",
    gameOver: "la partida ha terminado",
    badSeed: "la semilla es un entero de 0 a 18446744073709551615",
    noRandomness: "este navegador no da números aleatorios; indica una semilla",
    unknownLevel: "no existe ese nivel; los niveles son ",
    damaged: "las jugadas están cortadas o dañadas",
    needsWeights: "no se ha cargado el archivo del bot maestro",
    badWeights: "el archivo del bot maestro está dañado",
  },
  problems: {
    refusal: (word, at, cause) =>
      `${word ? `«${word}»` : "Rechazado"}${word && at ? ` (acción ${at})` : ""}: ${cause}.`,
    attribute: (name, why) => `El ajuste «${name}» es incorrecto. ${why}`,
    oneOf: (text, known) => `«${text}» no es ninguno de estos: ${known}.`,
    address: (text) => `«${text}» no es una dirección http o https.`,
    seats: (text, count) =>
      `«${text}» nombra demasiados jugadores para ${n(count, "lugar", "lugares")}.`,
    file: (file) =>
      `El juego no pudo cargar ${file}. Revisa la conexión. Si administras el sitio: copia la ` +
      "carpeta entera, haz que su servidor admita este origen (Access-Control-Allow-Origin) y " +
      "permite ese servidor en script-src y connect-src de la política de seguridad de contenido.",
    wasm: () =>
      "El juego necesita WebAssembly, que aquí está prohibido. Si administras el sitio: añade " +
      "'wasm-unsafe-eval' a script-src en la política de seguridad de contenido.",
    save: "No se pudo abrir la partida guardada. Se ha apartado en este navegador.",
    inRoom: "Eso no se puede hacer en una sala: el servidor lleva la partida.",
    internal: (detail) => `Algo salió mal: ${detail}`,
  },
};

export const pages: Pages = {
  close: "Cerrar",
  menu: {
    moves: "Jugadas hechas",
    dice: "Tiradas y probabilidades",
    position: "La posición en palabras",
    setUp: "Configurar una partida",
    record: "Guardar o abrir un registro",
    print: "Imprimir y jugar",
    noMoves: "Aún no se ha tirado.",
  },
  settings: {
    title: "Ajustes",
    theme: "Aspecto",
    themes: { auto: "Automático", light: "Día", dark: "Noche" },
    pace: "Ritmo",
    paces: { normal: "Normal", fast: "Rápido", instant: "Instantáneo" },
    sound: "Sonido",
    tips: "Consejos la primera vez que pasa algo",
    autoMove: "Las jugadas forzadas se hacen solas",
    chanceBar: "Mostrar la probabilidad de ganar",
    realDice: "Tirar de verdad y anotar los puntos",
    wood: "Tablero de madera en Perros y chacales",
    largeText: "Texto más grande",
  },
  setUp: {
    game: "Juego",
    preset: "Partir de",
    players: "Quién juega",
    options: "Reglas",
    change: "Cambiar las reglas",
    person: "Persona",
    name: "Nombre",
    nameOf: (side) => `Nombre para ${side}`,
    start: "Empezar la partida",
  },
  odds: {
    score: "Puntos",
    odds: "Probabilidad",
    chance: (good, all) => `${good} de ${all}`,
    throws: "Tiradas",
    fair: "Personas y bots tiran con las mismas probabilidades. En una partida, las rachas son normales.",
  },
  rules: {
    route: "La ruta del primer jugador, con sus lugares numerados.",
    scores: "Los puntos y su probabilidad",
    rulings: "Lo que tuvimos que decidir",
    reconstruction: "Nadie sabe cómo se jugaba en realidad: estas reglas son una reconstrucción.",
  },
  history: {
    sources: "Fuentes",
    madeBy:
      "Los dibujos son nuestros. Las traducciones al ruso y al español las hizo un modelo de lenguaje.",
  },
  games: {
    hounds: {
      options: {
        goal: {
          label: "Para ganar",
          values: { capture: "Quitar todas las clavijas", race: "Llevar las tuyas a casa" },
        },
        pegs: { label: "Clavijas por bando" },
        snakes: {
          label: "Las serpientes llevan",
          values: { both: "En ambos sentidos", forward: "Solo adelante", back: "Solo atrás" },
        },
        overtake: {
          label: "Pasar a tus propias clavijas",
          values: { off: "No se puede", on: "Se puede" },
        },
      },
      rules: (o) => [
        [
          "El objetivo",
          `Cada bando tiene ${n(o.pegs, "clavija", "clavijas")} y su propia pista: los perros a la ` +
            "izquierda y los chacales a la derecha. Baja por la palmera y sube por el borde hasta " +
            "el shen, el agujero 30. " +
            (o.goal === "race"
              ? "Todas empiezan en la mano. Gana quien las lleve antes al shen."
              : "Una empieza en el agujero 1 y las demás en la mano. Gana quien quite todas al rival."),
        ],
        [
          "El turno",
          "Tira cuatro palitos y cuenta las caras claras; ninguna vale 5. Al empezar, cada bando " +
            "tira una vez, y el que saca menos mueve primero con esos puntos. Avanza una clavija " +
            `tantos agujeros como puntos${o.goal === "race" ? ", o mete una en ese agujero" : ""}. ` +
            `No puede caer sobre otra tuya${o.overtake === "on" ? "" : ", ni pasarla,"} ni ir más ` +
            "allá del shen. Si puedes mover, debes hacerlo; si no, pasa el turno.",
        ],
        [
          "Las serpientes",
          (o.snakes === "back" ? "" : "Del 6 avanzas al 20, y del 8 al 10. ") +
            (o.snakes === "forward" ? "" : "Del 20 retrocedes al 6, y del 10 al 8. ") +
            "Si hay una clavija tuya en el otro extremo, te quedas donde caíste.",
          "snake",
        ],
        [
          "El nefer",
          "El signo de «bueno» marca el 15 y el 25. Si caes en él, tiras otra vez." +
            (o.goal === "race"
              ? ""
              : " Alcanzarlo o pasarlo da además una clavija de tu mano, que entra en cuanto queda " +
                "libre el agujero 1. Viajar en serpiente no da nada."),
          "nefer",
        ],
        [
          "El shen",
          "Al anillo se entra con tirada exacta. " +
            (o.goal === "race"
              ? "Esa clavija ya está en casa."
              : "Esa clavija vuelve a tu mano, y el rival pierde para siempre la más atrasada. El " +
                "bando sin clavijas en el tablero mete una en el agujero 1 de inmediato."),
          "shen",
        ],
      ],
      rulings: (o) => [
        "Si las tiradas iniciales empatan, ambos bandos repiten, primero los perros.",
        "Una serpiente puede llevar una clavija por encima de las suyas, y solo una vez por jugada.",
        o.snakes === "forward"
          ? ""
          : "La clavija que va del 8 al 10 ha dejado el 8, así que resbala de vuelta.",
        o.goal === "race"
          ? "La carrera conserva las tiradas iniciales y la tirada exacta al shen."
          : "No pueden esperar más clavijas de las que hay en la mano. La pista vacía se repone " +
            "también para quien movió, sin gastar una clavija ganada.",
      ],
      credit:
        "Las reglas siguen una reconstrucción publicada en ruso. Las de Carter son según Carter y " +
        "Carnarvon, 1912. Jugar con menos de cinco clavijas es un añadido nuestro.",
      making:
        "Parte a lo largo dos varitas cortas y oscurece la cara curva de cada mitad. También " +
        "sirven cuatro palitos de helado pintados por un lado.",
      history: [
        "Hace unos 4000 años, en Egipto se hacían correr clavijas por dos pistas de 29 agujeros " +
          "hacia una meta común. No sabemos cómo llamaban al juego. Se conservan unos 80 tableros, " +
          "de casas y de tumbas, y no solo egipcios: pronto se conoció en Nubia y Anatolia, y en " +
          "el Cercano Oriente duró hasta cerca del 500 a. C. Se discute si nació en Egipto o en " +
          "el suroeste de Asia.",
        "En 1889 apareció un tablero de barro en Lahun, y Flinders Petrie llamó al juego «58 " +
          "agujeros». En 1910, Howard Carter y lord Carnarvon hallaron en Tebas, en la tumba del " +
          "funcionario Reniseneb, los pedazos de un ejemplar mucho más fino. Hecho hacia 1810 " +
          "a. C., es una mesita de marfil y ébano sobre patas de toro, de menos de 16 cm, con una " +
          "palmera grabada. Es el único que conserva las diez clavijas. Hoy está en el Museo " +
          "Metropolitano de Arte, y nuestro tablero se inspira en él.",
        "Los egipcios comparaban el viaje por el inframundo con un juego, de modo que un tablero " +
          "era buen ajuar para una tumba. Las marcas son jeroglíficos: nefer significa «bueno», y " +
          "el shen, un anillo de cuerda, representa la eternidad.",
        "No se conservan reglas, ni dados asociados a ningún tablero egipcio, así que hasta los " +
          "palitos son una conjetura. Los descubridores propusieron unas reglas en 1912, y el " +
          "nombre «Perros contra chacales». Todas las reglas, también las nuestras, son una " +
          "reconstrucción.",
      ],
    },
    patolli: {
      options: {
        players: { label: "Jugadores" },
        pieces: { label: "Fichas por jugador" },
        stakes: { label: "Prendas por jugador" },
        dice: { label: "Se tira con", values: { beans: "Cinco frijoles", die: "Un dado" } },
        cells: {
          label: "Tablero",
          values: { 68: "68 casillas", 60: "60 casillas", 52: "52 casillas" },
        },
        capture: {
          label: "Se puede comer",
          values: { centre: "En el centro", anywhere: "En cualquier casilla" },
        },
        share: { label: "Compartir casilla", values: { off: "No se puede", on: "Se puede" } },
        entry: {
          label: "Sin fichas en el tablero, se entra",
          values: { one: "Solo con un 1", any: "Con cualquier tirada" },
        },
        wipeout: {
          label: "Si te comen la última ficha del tablero",
          values: { on: "Quedas fuera", off: "Sigues jugando" },
        },
      },
      rules: (o) => [
        [
          "El objetivo",
          `Cada jugador tiene ${n(o.pieces, "ficha", "fichas")} y ${stakes(o.stakes)} para ` +
            "apostar. Las fichas van al revés que el reloj: suben por tu brazo de la cruz, van y " +
            "vuelven por el de la derecha, luego por el de la izquierda, y bajan por el tuyo. " +
            "Llévalas todas a casa, o sé el último en pie, y ganarás todas las prendas. Quien se " +
            "queda sin prendas queda fuera.",
        ],
        [
          "El turno",
          (o.dice === "die"
            ? "Tira el dado. "
            : "Tira cinco frijoles y cuenta las marcas; las cinco valen 10. ") +
            "Avanza una ficha tantas casillas como puntos, o usa un 1 para meter otra. " +
            (o.entry === "any"
              ? "Si no tienes ninguna en el tablero, entra con cualquier tirada. "
              : "") +
            (o.share === "on"
              ? "Las fichas pueden compartir casilla. "
              : "No puedes caer sobre una ficha tuya ni sobre una rival que no puedas comer. ") +
            "Si no puedes mover, paga una prenda al banco del dios.",
        ],
        ["Casillas redondeadas", "Si caes en la punta de un brazo, tiras otra vez.", "rounded"],
        [
          "Triángulos",
          "Si caes en un triángulo amarillo, pagas una prenda al banco del dios.",
          "triangle",
        ],
        [
          "Comer una ficha",
          `Si caes sobre un rival ${o.capture === "anywhere" ? "en cualquier casilla" : "en el centro"}, ` +
            "esa ficha vuelve a su dueño, que te paga una prenda." +
            (o.wipeout === "on"
              ? " Si se queda sin fichas en el tablero, paga también al banco y queda fuera."
              : ""),
          "centre",
        ],
        [
          "Llegar a casa",
          "Del final de la ruta se sale con tirada exacta. Toma una prenda del banco, pero " +
            "devuélvela si la tirada siguiente da los mismos puntos.",
        ],
        [
          "La suerte",
          "Antes de jugar se volteaban las ollas, y al tirar se aplaude y se grita " +
            "«¡Macuilxóchitl!». Nada de eso cambia las probabilidades. En una mesa de verdad, " +
            `${o.dice === "die" ? "un dado que queda de punta gana" : "cinco frijoles de canto ganan"} ` +
            "al instante.",
        ],
      ],
      rulings: (o) => [
        "El dibujo y la tabla de puntos publicados se perdieron: el tamaño del tablero, el lugar " +
          "de los triángulos, la ruta, los asientos y los puntos de los frijoles son lectura nuestra.",
        "Quien puede mover debe hacerlo. Las fichas se rebasan libremente, y comer es automático.",
        "Entrar en la primera casilla da otra tirada, y las tiradas extra pueden encadenarse.",
        "El banco vacío no da premio, y solo la tirada siguiente puede anularlo.",
        o.wipeout === "on"
          ? "Perder la última ficha del tablero te deja fuera aunque tengas otras en la mano o en casa."
          : "",
        "Gana quien lleva todas sus fichas a casa. Quien queda fuera retira las suyas del tablero " +
          "y guarda sus prendas hasta que el ganador se lo lleva todo.",
      ],
      credit:
        "Las reglas siguen la descripción de mexicalli y Lena Fekhner. Las reglas suave y rápida, " +
        "y la elección de fichas, prendas y tablero, son añadidos nuestros.",
      making:
        "Pinta un punto blanco en una cara de cinco frijoles grandes y oscuros. Para jugar con " +
        "dado, sirve cualquiera de seis caras.",
      history: [
        "El patolli era el gran juego de apuestas de los aztecas. Nobles y plebeyos lo jugaban " +
          "sobre una cruz pintada en un petate, y debe su nombre a los frijoles marcados que " +
          "hacían de dados. Ya en el siglo V se grababan tableros emparentados en pisos de " +
          "Teotihuacan y de la zona maya, aunque son rectangulares y quizá sirvieran para otro juego.",
        "Se apostaban mantas, cuentas de oro, piedras preciosas, magueyales y hasta la propia " +
          "libertad. Los jugadores ofrecían incienso y comida a Macuilxóchitl, «Cinco Flor», y lo " +
          "invocaban al tirar. El Códice Magliabechiano, pintado en el siglo XVI, lo muestra " +
          "mirando una partida; nuestras figuras siguen su estilo.",
        "Casi todo lo que sabemos viene de cronistas españoles. Gómara cuenta que Moctezuma a " +
          "veces miraba el juego. Sahagún habla de cuatro frijoles, y Durán de cinco, con diez " +
          "puntos por las cinco marcas. Los españoles sospecharon idolatría y lo prohibieron, pero " +
          "en la década de 1920 Alfonso Caso encontró vivo en Puebla un descendiente, el petol.",
        "Ninguno de esos cronistas dejó escritas las reglas completas. Todas las reglas, también " +
          "las nuestras, son una reconstrucción.",
      ],
    },
  },
  print: {
    intro: "Las hojas caben en A4 y en carta. Imprímelas a tamaño real, mejor en cartulina.",
    size: "Tablero",
    sizes: { small: "En una hoja", large: "Al doble, en cuatro" },
    print: "Imprimir",
    board: "El tablero",
    tile: (tile) => `Parte ${tile} de 4. Recorta por las esquinas; une 1 y 2 sobre 3 y 4.`,
    pieces: "Fichas",
    cut: "Corta por las líneas continuas y dobla por las de puntos. Pega las pestañas por debajo.",
    dice: "Cómo hacer los dados",
  },
  review: {
    thinking: "Repasando la partida…",
    chart: "Probabilidad de ganar de cada bando a lo largo de la partida",
    asText: "La gráfica como tabla",
    after: "Tras la acción",
    player: "Jugador",
    luck: "Suerte",
    skill: "Decisiones",
    best: "Mejores jugadas",
    outOf: (best, all) => `${best} de ${all}`,
    method:
      "Suerte es lo que todas las tiradas hicieron con la probabilidad de ganar de un bando, y " +
      "Decisiones lo que cedieron sus jugadas, en puntos porcentuales según el bot maestro.",
    byDice: (who) => `${who}: pesaron más las tiradas que las decisiones.`,
    byChoices: (who) => `${who}: costaron más las decisiones que las tiradas.`,
    moments: "Las jugadas que importaron",
    noMoments: "Ninguna decisión cambió mucho las cosas.",
    place: (from) => (from ? `${from}` : "la mano"),
    moment: (who, played, points) => `${who}: mover desde ${played} costó ${points} puntos.`,
    hint: (from, reason) => `Lo mejor es mover desde ${from}: ${reason}.`,
    reasons: {
      onlyMove: () => "es la única jugada",
      wins: () => "gana la partida",
      captures: () => "quita una ficha al rival",
      bringsHome: () => "lleva una ficha a casa",
      ridesSnake: (place) => `toma la serpiente del ${place}`,
      avoidsSnake: (place) => `evita la serpiente del ${place}`,
      earnsThrow: (place) => `gana otra tirada en el ${place}`,
      escapesCapture: () => "reduce el riesgo de perder una ficha",
      avoidsFine: (place) => `evita la multa del ${place}`,
      bringsIn: () => "pone otra ficha en juego",
      exactThrow: () => "hace más probable la tirada exacta para terminar",
      linesUpSnake: (place) => `prepara la serpiente del ${place}`,
      threatens: () => "amenaza una ficha rival",
      keepsMoving: () => "hace menos probable perder una tirada",
      linesUpThrow: (place) => `prepara otra tirada en el ${place}`,
      bestChance: () => "deja la mayor probabilidad de ganar",
    },
    tryAgain: "Intentarlo de nuevo",
    trying: "Estás repitiendo una jugada.",
    back: "Volver al repaso",
  },
  share: {
    what: "Qué abre el enlace",
    kinds: {
      challenge: { name: "Un reto", about: "Las mismas tiradas contra el mismo bot." },
      room: {
        name: "Una invitación",
        about: "Tus amigos se unen a esta partida en vivo, o la miran.",
      },
      position: {
        name: "Esta posición",
        about: "Para seguir desde aquí, con los mismos nombres y lugares.",
      },
      replay: { name: "Esta partida", about: "La repetición, jugada a jugada." },
      rules: { name: "Estas reglas", about: "Una partida nueva con esta configuración." },
    },
    challengeLater: "Termina una partida contra un bot, y alguien podrá probar las mismas tiradas.",
    yourName: "Tu nombre (opcional)",
    link: "Enlace",
    send: "Enviar el enlace",
    copy: "Copiar el enlace",
    copied: "Enlace copiado.",
    copyByHand: "Selecciona el enlace y cópialo.",
    qr: "Código QR",
    qrTooLong: "Este enlace es demasiado largo para un código QR.",
    reach: {
      file: "Este enlace abre un archivo, así que solo funciona en este equipo.",
      computer: "Este enlace solo funciona en este equipo.",
      network: "Este enlace solo funciona dentro de la misma red.",
      none: "Este juego no tiene página pública para los enlaces. Si administras el sitio: define «share-url».",
    },
    publish:
      "Para compartir con cualquiera, publica el sitio: copia su carpeta dist a un alojamiento " +
      "web, o activa GitHub Pages en tu fork.",
    hostAtHome:
      "Para dejar entrar a amigos de la misma red, inicia el servidor con --host 0.0.0.0 y abre " +
      "la dirección que muestra.",
    hostPublicly: "Para jugar con cualquiera, ponlo en un servidor público.",
  },
  links: {
    damaged: "Este enlace está cortado o dañado. Pide que te lo envíen de nuevo.",
    newer: "Este enlace es de una versión más reciente. Recarga la página y vuelve a abrirlo.",
    replace: "Tienes una partida en curso",
    replaceWhy: (game) => `Abrir esto pondrá fin a tu partida de ${game}.`,
    keep: "Conservar la mía",
    open: "Abrir la nueva",
    watching: "Una repetición.",
    playThese: "Jugar con estas reglas",
  },
  record: {
    intro: "Un registro es la partida entera en texto. Guárdalo, o pega uno aquí para abrirlo.",
    text: "Registro",
    save: "Guardar como archivo",
    openFile: "Abrir un archivo",
    openText: "Abrir este texto",
    unreadable: (file) => `No se pudo leer «${file}».`,
  },
  room: {
    connecting: "Conectando con la sala…",
    offline: "Se perdió la conexión. Reintentando…",
    online: "Conexión recuperada.",
    elsewhere: (host) => `Esta invitación es para una sala alojada en ${host}.`,
    goThere: "Conectar",
    invited: "Te invitan a jugar.",
    join: "Unirme",
    watching: "No quedan lugares, así que estás mirando.",
    waiting: (count) => `Esperando a ${n(count, "persona", "personas")}.`,
    invitation: "Invitación",
    seatBot: "Sentar un bot",
    joined: (who) => `${who}: ya en la mesa.`,
    away: (who) => `${who}: sin conexión. Si dura, podrá jugar un bot.`,
    deserted: (who) => `${who}: sin conexión desde hace rato.`,
    standIn: "Que juegue un bot",
    botSeated: (side) => `Un bot juega ahora por ${side}.`,
    leave: "Salir de la sala",
    leaveWhy: "Si conservas tu lugar, este enlace te trae de vuelta. Si lo cedes, sigue un bot.",
    keepSeat: "Salir y conservar mi lugar",
    giveUp: "Ceder mi lugar",
    refusals: {
      noServer: "Este sitio no tiene servidor de salas.",
      unreachable: "No se llega al servidor de salas. Revisa la conexión e inténtalo de nuevo.",
      noRoom: "Esa sala no existe o ha caducado.",
      origin:
        "El servidor de salas no admite este sitio. Si lo administras: añádelo a ALLOWED_ORIGINS.",
      full: "Alguien acaba de ocupar el último lugar. Aún puedes mirar.",
      badName: "Un nombre tiene 24 caracteres como máximo, y ninguno de control.",
      tooLarge: "Esta partida es demasiado grande para una sala.",
      tooFast: "Demasiado rápido para el servidor. Espera un momento.",
      tooManyConnections: "El servidor de salas tiene demasiadas conexiones ahora.",
      tooManyRooms: "Se han abierto demasiadas salas. Inténtalo más tarde.",
      unavailable: "El servidor de salas no puede hacerlo ahora. Inténtalo de nuevo.",
    },
  },
  kiosk: {
    touch: "Toca para jugar",
    other: (game) => `O juega a ${game}`,
    resume: "Continuar",
    stillThere: "¿Sigues ahí?",
    countdown: (seconds) => `El juego se reinicia en ${n(seconds, "segundo", "segundos")}.`,
    stay: "Seguir jugando",
  },
  embed: {
    title: "Pon un juego en tu sitio",
    intro: "Elige, pruébalo y pega el código en tu página. Sin cookies ni rastreo.",
    back: "Volver a los juegos",
    visitorChooses: "El visitante elige el juego",
    pageLanguage: "El de la página",
    mode: "Modo",
    modes: { play: "Jugar", replay: "Repetición", kiosk: "Quiosco" },
    ownColours: "Usar mis colores",
    colours: {
      background: "Fondo",
      text: "Texto",
      accent: "Botones",
      "accent-text": "Texto de los botones",
    },
    preview: "Vista previa",
    form: "Tipo de código",
    forms: { script: "Script", frame: "Marco, si tu sitio elimina los scripts" },
    code: "Código para pegar",
    copy: "Copiar el código",
    copied: "Código copiado.",
    copyByHand: "Selecciona el código y cópialo.",
    local: "Este código apunta a una dirección que el público no puede abrir.",
  },
};
