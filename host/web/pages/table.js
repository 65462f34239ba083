// The table screen: it only watches.

import { fitText, turnPages } from "./fit.js";
import { start } from "./page.js";
import { tablePage } from "./views/table.js";

const PAGE_MS = 8000;

start({ view: tablePage, drawn: fitText });
addEventListener("resize", fitText);
setInterval(turnPages, PAGE_MS);
