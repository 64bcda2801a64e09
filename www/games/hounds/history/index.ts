import land from "outline:23,19,57,43";
import { houndsHistoryTexts as texts } from "../../../text/generated";
import type { GameHistory } from "../../history";
import { plates } from "./plates";
import { printed } from "./printed";

// biome-ignore format: a river to a line or two
const RIVERS: GameHistory["map"]["rivers"] = [
  [[30.6, 18.8], [30.4, 19.7], [30.4, 20.7], [31.3, 21.8], [32.1, 22.7], [32.6, 22.8], [32.9, 24.1],
    [32.9, 25], [32.5, 25.5], [32.75, 26.15], [32.2, 26.1], [31.2, 27.2], [30.8, 27.8], [30.8, 28.4],
    [31.25, 29.4], [31.2, 30.15], [30.8, 30.5], [30.4, 31.45]],
  [[31.2, 30.15], [31.25, 30.9], [31.85, 31.5]],
  [[38.7, 38.8], [39.2, 38.2], [37.9, 37.3], [38.2, 36], [39.2, 35.9], [40.2, 35.3], [41, 34.4],
    [42.2, 34.3], [43.3, 33.4], [44.2, 32.8], [45.2, 31.3], [46.6, 30.9], [47.4, 31], [48.5, 30]],
  [[40.2, 37.9], [41.6, 37.7], [43.1, 36.3], [43.7, 34.5], [44.4, 33.3], [45.8, 32.5], [46.7, 32.5],
    [47.15, 31.8], [47.4, 31]],
];

export const history: GameHistory = {
  texts,
  plates,
  printed,
  map: {
    land,
    rivers: RIVERS,
    labels: {
      thebes: { at: [32.6, 25.7], side: "left" },
      lahun: { at: [30.97, 29.24], side: "left" },
      susa: { at: [48.26, 32.19], side: "right" },
      egypt: { at: [27, 27.4] },
      nubia: { at: [33.8, 20.6] },
      anatolia: { at: [33, 39] },
      syria: { at: [38.4, 34.4] },
      palestine: { at: [38.1, 31.2] },
      mesopotamia: { at: [43.6, 36.4] },
      iran: { at: [53, 34.4] },
      azerbaijan: { at: [45, 40.4] },
    },
  },
  sources: {
    dunnVaturi: {
      title: "Hounds and Jackals in Modern Times",
      lang: "en",
      year: "2022",
      address: "dlib.nyu.edu/awdl/isaw/isaw-papers/22-4",
    },
    finders: { title: "Five Years’ Explorations at Thebes", lang: "en", year: "1912" },
    museum: {
      title: "Game of Hounds and Jackals, 26.7.1287a–k",
      lang: "en",
      address: "metmuseum.org/art/collection/search/543867",
    },
    herders: {
      title: "Herding with the Hounds",
      lang: "en",
      year: "2024",
      address: "resolve.cambridge.org/core/product/3D308A06C1EED64BF5BB185B9DCCFBA1/core-reader",
    },
    survey: { title: "Ancient Egyptians at Play", lang: "en", year: "2016" },
  },
};
