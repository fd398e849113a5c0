import { createClient, type Transport } from "@connectrpc/connect";
import { AccountService } from "../gen/railhead/v1/account_pb";
import { GameService } from "../gen/railhead/v1/game_pb";
import { LobbyService } from "../gen/railhead/v1/lobby_pb";
import { SeatService } from "../gen/railhead/v1/seat_pb";
import { StatisticsService } from "../gen/railhead/v1/statistics_pb";
import { StudyService } from "../gen/railhead/v1/study_pb";

export function clientsFor(transport: Transport) {
  return {
    accounts: createClient(AccountService, transport),
    games: createClient(GameService, transport),
    lobby: createClient(LobbyService, transport),
    seats: createClient(SeatService, transport),
    statistics: createClient(StatisticsService, transport),
    study: createClient(StudyService, transport),
  };
}
