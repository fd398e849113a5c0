import { createClient, type Transport } from "@connectrpc/connect";
import { AccountService } from "../gen/railhead/v1/account_pb";
import { ArchiveService } from "../gen/railhead/v1/archive_pb";
import { BalanceService } from "../gen/railhead/v1/balance_pb";
import { FiguresService } from "../gen/railhead/v1/figures_pb";
import { GameService } from "../gen/railhead/v1/game_pb";
import { LeagueService } from "../gen/railhead/v1/league_pb";
import { LobbyService } from "../gen/railhead/v1/lobby_pb";
import { ScoreboardService } from "../gen/railhead/v1/scoreboard_pb";
import { SeatService } from "../gen/railhead/v1/seat_pb";
import { StatisticsService } from "../gen/railhead/v1/statistics_pb";
import { StudyService } from "../gen/railhead/v1/study_pb";

export function clientsFor(transport: Transport) {
  return {
    accounts: createClient(AccountService, transport),
    archive: createClient(ArchiveService, transport),
    balance: createClient(BalanceService, transport),
    figures: createClient(FiguresService, transport),
    games: createClient(GameService, transport),
    leagues: createClient(LeagueService, transport),
    lobby: createClient(LobbyService, transport),
    scoreboard: createClient(ScoreboardService, transport),
    seats: createClient(SeatService, transport),
    statistics: createClient(StatisticsService, transport),
    study: createClient(StudyService, transport),
  };
}
