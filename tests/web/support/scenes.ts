import { randomUUID } from "node:crypto";
import { RulesSource } from "../../../services/web/src/gen/railhead/v1/game_pb";
import type { User } from "./stack";

type TableRequest = Parameters<User["api"]["lobby"]["createTable"]>[0];

/** A table for three of 18MEX, unless the request says otherwise. Gives its id. */
export async function openTable(host: User, guests: User[], request: TableRequest = {}) {
  const { table } = await host.api.lobby.createTable({
    ...{ requestId: randomUUID(), title: "18MEX", seats: 3 },
    ...request,
  });
  const { id: tableId = "", invitationCode } = table ?? {};
  for (const guest of guests) await guest.api.lobby.joinTable({ tableId, invitationCode });
  return tableId;
}

/** The same, started with the host in the first seat. */
export async function startGame(host: User, guests: User[], request: TableRequest = {}) {
  const tableId = await openTable(host, guests, request);
  const players = [host, ...guests].map(({ name }) => name);
  await host.api.lobby.arrangeTable({ tableId, players });
  await host.api.lobby.startTable({ tableId });
  return tableId;
}

export async function playFirstOffer(user: User, gameId: string) {
  const { offers, sequence } = await user.api.games.listOffers({ gameId });
  const request = { gameId, requestId: randomUUID(), expectedSequence: sequence };
  await user.api.games.submitAction({ ...request, action: offers[0]?.action });
}

/** The file of a game of 18MEX after its first move, as 18xx.games writes it. */
export async function exportedGame(user: User, names: string[]): Promise<Buffer> {
  const { game } = await user.api.games.createGame({
    requestId: randomUUID(),
    title: "18MEX",
    rules: RulesSource.SITE,
    players: names.map((name) => ({ name })),
  });
  const gameId = game?.id ?? "";
  await playFirstOffer(user, gameId);
  return Buffer.from((await user.api.games.exportGame({ gameId })).file);
}
