import { useState } from "react";
import { GameStatus } from "../../gen/railhead/v1/game_pb";
import { Expiry, RouteHelp, UndoPolicy } from "../../gen/railhead/v1/table_pb";
import { clockText, EXPIRIES, readable, ROUTE_HELPS, UNDO_POLICIES } from "../../pages/wording";
import { Button, SelectField } from "../../ui";
import { Fact, Facts } from "../cards/Facts";
import { useGame } from "../context";
import { seatsInOrder } from "../facts/parties";
import { SeatClock } from "./Clock";
import { EndGameButton, ResignButton } from "./Leaving";
import { OrderChoices } from "./OrderChoices";
import { ReplaceDialog } from "./ReplaceDialog";
import "./seat.css";
import { SeatBadges } from "./SeatBadges";

function Seats() {
  const { state, yourSeats, replaceableSeats, playerName } = useGame();
  const [replacing, replace] = useState<number>();
  return (
    <section className="panel-part">
      <h2>Seats</h2>
      <ul className="seat-list">
        {seatsInOrder(state).map((seat) => {
          const verb = yourSeats.includes(seat) ? "Hand over" : "Replace";
          return (
            <li key={seat}>
              <span>
                <b>{playerName(seat)}</b> <SeatBadges seat={seat} />
              </span>
              <SeatClock seat={seat} />
              {replaceableSeats.includes(seat) && (
                <Button
                  small
                  aria-label={`${verb} ${playerName(seat)}`}
                  aria-haspopup="dialog"
                  onClick={() => replace(seat)}
                >
                  {verb}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {replacing !== undefined && (
        <ReplaceDialog seat={replacing} onClose={() => replace(undefined)} />
      )}
    </section>
  );
}

function Terms() {
  const { settings, setup } = useGame().game;
  const clock = clockText(settings?.clock);
  return (
    <section className="panel-part">
      <h2>This table</h2>
      <Facts>
        <Fact label="Undo">{UNDO_POLICIES.get(settings?.undo || UndoPolicy.OWN_LAST_MOVE)}</Fact>
        <Fact label="Route help">{ROUTE_HELPS.get(settings?.routeHelp || RouteHelp.SUGGEST)}</Fact>
        <Fact label="Clock">{clock || "None"}</Fact>
        {clock && (
          <Fact label="When time runs out">
            {EXPIRIES.get(settings?.clock?.onExpiry || Expiry.FLAG)}
          </Fact>
        )}
        <Fact label="Rules">{setup?.switches.length ? "As on 18xx.games" : "The rulebook"}</Fact>
        {Boolean(setup?.options.length) && (
          <Fact label="Options">{setup?.options.map(readable).join(", ")}</Fact>
        )}
      </Facts>
    </section>
  );
}

export function SeatControls() {
  const { game, yourSeats, playerName } = useGame();
  const [chosen, choose] = useState<number>();
  const own = yourSeats.filter((each) => !game.players[each]?.resigned);
  const seat = [chosen, game.progress?.waiting?.seat, own[0]].find(
    (each) => each !== undefined && own.includes(each),
  );
  const playing = seat !== undefined && game.status === GameStatus.ACTIVE;
  return (
    <div className="stack small">
      {playing && own.length > 1 && (
        <SelectField label="Act for" value={seat} onChange={(e) => choose(Number(e.target.value))}>
          {own.map((each) => (
            <option key={each} value={each}>
              {playerName(each)}
            </option>
          ))}
        </SelectField>
      )}
      {playing && (
        <section className="panel-part">
          <h2>Standing orders</h2>
          <OrderChoices seat={seat} />
        </section>
      )}
      <Seats />
      <Terms />
      {playing && (
        <div className="row">
          <ResignButton seat={seat} />
          <EndGameButton seat={seat} />
        </div>
      )}
    </div>
  );
}
