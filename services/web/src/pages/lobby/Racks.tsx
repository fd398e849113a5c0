import type { Account } from "../../gen/railhead/v1/account_pb";
import { GameStatus, type Game } from "../../gen/railhead/v1/game_pb";
import type { Table } from "../../gen/railhead/v1/lobby_pb";
import { ErrorNotice } from "../../ui";
import { GameTicket } from "./GameTicket";
import { only, useGames, useTables, useYourTurns } from "./lists";
import { Rack } from "./Rack";
import { TableTicket } from "./TableTicket";

/** Every game and table that concerns the reader, each once, the most pressing first. */
export function Racks({ account }: { account: Account | undefined }) {
  const signedIn = account !== undefined;
  const turns = useYourTurns(account);
  const playing = useGames("mine", GameStatus.ACTIVE, signedIn);
  const played = useGames("mine", GameStatus.FINISHED, signedIn);
  const running = useGames("all", GameStatus.ACTIVE);
  const finished = useGames("all", GameStatus.FINISHED);
  const tables = useTables();

  const you = account?.name;
  const seated = (table: Table) => table.players.some((name) => name === you);
  const invited = (table: Table) => table.invited.some((name) => name === you);
  const open = (table: Table) => !seated(table) && !invited(table);
  const others = (game: Game) => !game.players.some((seat) => seat.accountId === account?.id);
  const notYourTurn = (game: Game) => !turns.items?.some(({ id }) => id === game.id);
  const showGame = (game: Game) => <GameTicket key={game.id} game={game} />;
  const showTable = (table: Table) => <TableTicket key={table.id} table={table} you={you} />;
  const lists = [turns, playing, played, running, finished, tables];

  return (
    <>
      <ErrorNotice error={lists.find(({ error }) => error)?.error} />
      <div className="racks">
        <Rack title="Your turn" list={turns}>
          {(game) => <GameTicket key={game.id} game={game} yourTurn />}
        </Rack>
        <Rack title="Invitations" list={only(tables, invited)}>
          {showTable}
        </Rack>
        <Rack
          title="Your games"
          list={only(playing, notYourTurn)}
          whenEmpty={
            turns.items?.length ? undefined : "None yet. Start one, or join an open table."
          }
        >
          {showGame}
        </Rack>
        <Rack title="Your tables" list={only(tables, seated)}>
          {showTable}
        </Rack>
        <Rack
          title="Open tables"
          list={only(tables, open)}
          whenEmpty="Nobody is looking for players."
        >
          {showTable}
        </Rack>
        <Rack title="Games to watch" list={only(running, others)}>
          {showGame}
        </Rack>
        <Rack title="Your finished games" list={played}>
          {showGame}
        </Rack>
        <Rack title="Recently finished" list={only(finished, others)}>
          {showGame}
        </Rack>
      </div>
    </>
  );
}
