import land from "outline:-105,13,-85.5,25";
import { patolliHistoryTexts as texts } from "../../../text/generated";
import type { GameHistory } from "../../history";
import { plates } from "./plates";

export const history: GameHistory = {
  texts,
  plates,
  map: {
    land,
    rivers: [],
    labels: {
      tenochtitlan: { at: [-99.13, 19.43], side: "below" },
      teotihuacan: { at: [-98.84, 19.69], side: "left" },
      puebla: { at: [-97.7, 19.97], side: "above" },
      palenque: { at: [-92.05, 17.48], side: "below" },
      naachtun: { at: [-89.73, 17.79], side: "above" },
      gulf: { at: [-93.2, 23] },
      pacific: { at: [-100.5, 14.4] },
    },
  },
  sources: {
    mursell: {
      title: "Patolli: an Aztec oracle",
      lang: "en",
      year: "2024",
      address: "new.mexicolore.co.uk/aztecs/aztec-life/patolli-an-aztec-oracle",
    },
    depaulis: {
      title: "Ancient American Board Games, I",
      lang: "en",
      year: "2018",
      address: "content.sciendo.com/view/journals/bgs/12/1/article-p29.xml",
    },
    caso: { title: "Un antiguo juego mexicano: el patolli", lang: "es", year: "1924–27" },
    bell: { title: "Board and Table Games from Many Civilizations", lang: "en", year: "1960" },
    tylor: { title: "Backgammon among the Aztecs", lang: "en", year: "1879" },
    codex: {
      title: "Macuilxochitl",
      lang: "nah",
      address: "tenochtitlan.ace.fordham.edu/exhibits/show/macuilxochitl/macuilxochitl",
    },
  },
};
