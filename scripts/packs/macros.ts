import { iconPath } from "../build/icons";
import { idOf, type MacroDoc, type Pack } from "./documents";

export interface MacroEntry {
  name: string;
  icon: string;
  command: string;
}

export function macroPack(source: Record<string, MacroEntry>): Pack<MacroDoc> {
  const documents = Object.entries(source).map(([key, { name, icon, command }]): MacroDoc => ({
    _id: idOf("macros", key),
    name,
    type: "script",
    scope: "global",
    img: iconPath(icon),
    command,
  }));
  return { folders: [], documents };
}
