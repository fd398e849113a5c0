import type { Waiting } from "../../gen/railhead/v1/view_pb";
import { readable } from "../../pages/wording";
import { Fact, Facts } from "../cards/Facts";
import { TrainTags } from "../cards/TrainTags";
import { useGame } from "../context";
import { fleetOf, type Charter } from "../facts/companies";
import { useCharters } from "../facts/useCharters";

function PlayerPurse({ seat }: { seat: number }) {
  const { state, money } = useGame();
  const { cash = 0, certificates = 0, soldThisRound = [] } = state.players[seat] ?? {};
  const bid = state.privates
    .flatMap(({ bids }) => bids)
    .reduce((sum, each) => sum + (each.seat === seat ? each.amount : 0), 0);
  return (
    <Facts inline>
      <Fact label="Cash">{money(cash)}</Fact>
      {bid > 0 && <Fact label="Not in bids">{money(cash - bid)}</Fact>}
      <Fact label="Certificates">
        {certificates}/{state.certificateLimit}
      </Fact>
      {soldThisRound.length > 0 && <Fact label="Sold">{soldThisRound.join(", ")}</Fact>}
    </Facts>
  );
}

function CompanyPurse({ charter, waiting }: { charter: Charter; waiting: Waiting }) {
  const { components, state, money, playerName } = useGame();
  const charters = useCharters();
  const payer = charters.find(({ name }) => name === charter.parent) ?? charter;
  const fleet = fleetOf(charters, charter);
  const mayHelp = charter.debt > 0 || (waiting.step === "buy_trains" && fleet.length === 0);
  return (
    <Facts inline>
      <Fact label={payer === charter ? "Cash" : `${payer.name}'s cash`}>{money(payer.cash)}</Fact>
      {charter.debt > 0 && <Fact label="Owes">{money(charter.debt)}</Fact>}
      {mayHelp && (
        <Fact label={`${playerName(waiting.seat)} has`}>
          {money(state.players[waiting.seat]?.cash ?? 0)}
        </Fact>
      )}
      <Fact label={`${readable(components.trainWord)}s`}>
        <TrainTags trains={fleet} />
      </Fact>
      {waiting.step === "buy_trains" && <Fact label="Limit">{charter.trainLimit}</Fact>}
      {charter.tokensLeft > 0 && <Fact label="Tokens">{charter.tokensLeft}</Fact>}
      {charter.loans > 0 && (
        <Fact label="Loans">
          {charter.loans}/{charter.print.loanLimit}
        </Fact>
      )}
    </Facts>
  );
}

/** What the one who must act has to act with. */
export function Purse({ waiting }: { waiting: Waiting }) {
  const charter = useCharters().find(({ name }) => name === waiting.company);
  return charter ? (
    <CompanyPurse charter={charter} waiting={waiting} />
  ) : (
    <PlayerPurse seat={waiting.seat} />
  );
}
