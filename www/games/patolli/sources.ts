import type { Source } from "..";

export const sources: Source[] = [
  ["Mexicolore, on patolli", "new.mexicolore.co.uk/aztecs/aztec-life/patolli-an-aztec-oracle"],
  [
    "Popular Science Monthly, volume 14, quoting Gómara and Durán",
    "en.wikisource.org/wiki/Page:Popular_Science_Monthly_Volume_14.djvu/513",
  ],
  [
    "Depaulis, Ancient American Board Games, I",
    "docslib.org/doc/2522207/ancient-american-board-games-i-from-teotihuacan-to-the-great-plains",
  ],
  [
    "Fordham University, on Macuilxochitl in the Codex Magliabechiano",
    "tenochtitlan.ace.fordham.edu/exhibits/show/macuilxochitl/macuilxochitl",
  ],
  ["Verdín, on the stakes and offerings (in Spanish)", "verdin.com.mx/jpuente/juguete/patolli.htm"],
  ["Wikipédia, on Sahagún’s and Durán’s accounts (in French)", "fr.wikipedia.org/wiki/Patolli"],
  ["Enzyklopädie, on the ban (in German)", "enzyklopadie.de/Patolli"],
  ["Ludii, on petol", "github.com/Ludeme/Ludii"],
];
