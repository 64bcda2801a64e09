import type { Source } from "..";

export const sources: Source[] = [
  ["Dunn-Vaturi, ISAW Papers 22.4", "dlib.nyu.edu/awdl/isaw/isaw-papers/22-4"],
  ["Carnarvon and Carter’s report of 1912", "github.com/gutenbergbooks/48382"],
  ["The Metropolitan Museum of Art, 26.7.1287a–k", "metmuseum.org/art/collection/search/543867"],
  [
    "Cambridge Core, on the boards of Azerbaijan and the game’s origin",
    "resolve.cambridge.org/core/product/3D308A06C1EED64BF5BB185B9DCCFBA1/core-reader",
  ],
  ["The Global Egyptian Museum, on the shen", "globalegyptianmuseum.org/glossary.aspx?id=348"],
  ["Wikipedia, on the nefer", "en.wikipedia.org/wiki/Nefer"],
];
