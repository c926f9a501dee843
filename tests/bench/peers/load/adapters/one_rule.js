// Trialmaster again, with the peers' own game as its mode.
import { openTable as openArena } from "./trialmaster.js";

export const openTable = (table) => openArena({ ...table, mode: "one-rule" });
