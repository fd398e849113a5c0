import { createClient, type Interceptor } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { AccountService } from "../gen/railhead/v1/account_pb";
import { GameService } from "../gen/railhead/v1/game_pb";
import { LobbyService } from "../gen/railhead/v1/lobby_pb";
import { SeatService } from "../gen/railhead/v1/seat_pb";
import { StatisticsService } from "../gen/railhead/v1/statistics_pb";
import { StudyService } from "../gen/railhead/v1/study_pb";
import { sessionToken } from "./token";

const sendToken: Interceptor = (next) => (request) => {
  const token = sessionToken.get();
  if (token) request.header.set("authorization", `Bearer ${token}`);
  return next(request);
};

// The gateway gives a deadline to every call that has none, but for streams.
const transport = createGrpcWebTransport({ baseUrl: "/", interceptors: [sendToken] });

export const api = {
  accounts: createClient(AccountService, transport),
  games: createClient(GameService, transport),
  lobby: createClient(LobbyService, transport),
  seats: createClient(SeatService, transport),
  statistics: createClient(StatisticsService, transport),
  study: createClient(StudyService, transport),
};
