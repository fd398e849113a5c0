import type { ComponentType } from "react";
import { Chat, ChatLabel } from "../panels/Chat";
import { Companies } from "../panels/Companies";
import { Log } from "../panels/Log";
import { Market } from "../panels/Market";
import { Players } from "../panels/Players";
import { Spreadsheet } from "../panels/Spreadsheet";
import { Tiles } from "../panels/Tiles";
import { Trains } from "../panels/Trains";
import { Review } from "../review/Review";
import { SeatControls } from "../seat/SeatControls";

export interface View {
  readonly id: string;
  readonly label: string;
  readonly Content: ComponentType;
  /** Draws the tab, where the label is not enough. */
  readonly Tab?: ComponentType;
}

/** The tabs after the map's. */
export const mainViews: readonly View[] = [
  { id: "market", label: "Market", Content: Market },
  { id: "companies", label: "Companies", Content: Companies },
  { id: "players", label: "Players", Content: Players },
  { id: "spreadsheet", label: "Spreadsheet", Content: Spreadsheet },
  { id: "trains", label: "Trains", Content: Trains },
  { id: "tiles", label: "Tiles", Content: Tiles },
  { id: "review", label: "Review", Content: Review },
];

/** Under the decision on a wide screen, and among the other tabs on a narrow one. */
export const sideViews: readonly View[] = [
  { id: "log", label: "Log", Content: Log },
  { id: "chat", label: "Chat", Content: Chat, Tab: ChatLabel },
  { id: "seat", label: "Seat", Content: SeatControls },
];
