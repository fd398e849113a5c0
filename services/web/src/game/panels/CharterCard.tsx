import { readable } from "../../pages/wording";
import { Fact, Facts } from "../cards/Facts";
import { President } from "../cards/President";
import { PrivateList } from "../cards/PrivateList";
import { TrainTags } from "../cards/TrainTags";
import { useGame } from "../context";
import { isParty, linesOf, revenueBoxOf, type Charter } from "../facts/companies";
import { BANK, company, nameOf, unsoldName } from "../facts/parties";
import { placeName } from "../facts/places";
import { liveryOf } from "../livery";
import { Token } from "../Token";

function Holdings({ charter }: { charter: Charter }) {
  const { components, playerName } = useGame();
  const rank = ({ holder, certificates }: Charter["holdings"][number]) =>
    (holder?.who.case === "seat" ? 1000 : 0) +
    (certificates?.percent ?? 0) +
    Number(certificates?.president ?? false);
  if (charter.holdings.length === 0 || charter.print.kind === "minor") return null;
  return (
    <table className="ledger charter-table" aria-label={`Shareholders of ${charter.name}`}>
      <tbody>
        {charter.holdings
          .toSorted((a, b) => rank(b) - rank(a))
          .map(({ holder, certificates }, index) => (
            <tr key={index} className={holder?.who.case === "seat" ? undefined : "muted"}>
              <th scope="row">
                {isParty(holder, BANK)
                  ? unsoldName(components, charter)
                  : nameOf(holder?.who, playerName)}{" "}
                {certificates?.president && <President />}
                {Boolean(certificates?.doubles) && <span className="badge">20% certificate</span>}
              </th>
              <td className="figure">{certificates?.percent}%</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Lines({ lines }: { lines: Charter[] }) {
  const { components, money } = useGame();
  if (lines.length === 0) return null;
  return (
    <table className="ledger charter-table">
      <thead>
        <tr>
          <th scope="col">Line</th>
          <th scope="col">{readable(components.trainWord)}</th>
          <th scope="col">Tokens</th>
          <th scope="col" className="figure">
            Last run
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ name, trains, tokensLeft, nextTokenPrice, lastRevenue }) => (
          <tr key={name}>
            <th scope="row">
              <Token company={name} size={22} />
            </th>
            <td>
              <TrainTags trains={trains} />
            </td>
            <td>
              {tokensLeft} {nextTokenPrice > 0 && `at ${money(nextTokenPrice)}`}
            </td>
            <td className="figure">{money(lastRevenue)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Figures({ charter, charters }: { charter: Charter; charters: Charter[] }) {
  const { components, money } = useGame();
  const { print, nextTokenPrice } = charter;
  const hasLines = linesOf(charters, charter.name).length > 0;
  const runsItself = print.kind !== "municipal";
  const trains = `${components.trainWord}s`;
  return (
    <Facts>
      {charter.price > 0 && <Fact label="Price">{money(charter.price)}</Fact>}
      {runsItself && <Fact label="Cash">{money(charter.cash)}</Fact>}
      {hasLines && <Fact label="Revenue box">{money(revenueBoxOf(charters, charter.name))}</Fact>}
      {charter.debt > 0 && <Fact label="Owes">{money(charter.debt)}</Fact>}
      {(charter.hasOperated || charter.lastRevenue > 0) && (
        <Fact label="Last revenue">{money(charter.lastRevenue)}</Fact>
      )}
      {runsItself && (!hasLines || charter.trains.length > 0) && (
        <Fact label={hasLines ? `Spare ${trains}` : readable(trains)}>
          <TrainTags trains={charter.trains} />
          {!hasLines && print.kind !== "national" && (
            <span className="charter-note"> limit {charter.trainLimit}</span>
          )}
        </Fact>
      )}
      {runsItself && print.tokenPrices.length > 1 && (
        <Fact label="Tokens left">
          {charter.tokensLeft}
          {nextTokenPrice > 0 && (
            <span className="charter-note">
              {" "}
              next {money(nextTokenPrice)}
              {components.stationPriceByDistance && " a hex"}
            </span>
          )}
        </Fact>
      )}
      {components.loans && (print.loanLimit > 0 || charter.loans > 0) && (
        <Fact label="Loans">
          {charter.loans}
          {print.kind !== "national" && <span className="charter-note"> of {print.loanLimit}</span>}
        </Fact>
      )}
      {charter.markedHex && <Fact label="Marked">{placeName(components, charter.markedHex)}</Fact>}
      {charter.hasPermit && <Fact label="Permit">yes</Fact>}
    </Facts>
  );
}

export function CharterCard(props: { charter: Charter; charters: Charter[]; turn?: string }) {
  const { charter, charters, turn } = props;
  const { components, playerName } = useGame();
  const { name, print, president } = charter;
  return (
    <article
      className="card charter"
      aria-label={name}
      style={{ borderTopColor: liveryOf(components, name).fill }}
    >
      <header>
        <Token company={name} size={38} />
        <div>
          <h3>{print.fullName}</h3>
          <p className="small muted">
            {readable(print.kind)}
            {president !== undefined && ` · ${playerName(president)}`}{" "}
            {charter.status === "founded" && <span className="badge">Not floated</span>}{" "}
            {turn && (
              <span className={turn === "To act" ? "badge badge-attention" : "badge"}>{turn}</span>
            )}
          </p>
        </div>
      </header>
      <Figures charter={charter} charters={charters} />
      <Lines lines={linesOf(charters, name)} />
      <Holdings charter={charter} />
      <div>
        <PrivateList owner={company(name)} />
      </div>
    </article>
  );
}
