import { TieBreak } from "../gen/railhead/v1/league_pb";

export const TIE_BREAKS = new Map([
  [TieBreak.WINS, "Most wins"],
  [TieBreak.HEAD_TO_HEAD, "Head to head"],
  [TieBreak.SHARE_OF_WINNER, "Share of the winner's worth"],
  [TieBreak.TOTAL_WORTH, "Total net worth"],
  [TieBreak.FEWEST_FORFEITS, "Fewest forfeits"],
  [TieBreak.BEST_PLACES, "Best places"],
  [TieBreak.FEWEST_GAMES, "Fewest games"],
]);
