import type { ReactNode } from "react";
import { readable } from "../../pages/wording";
import { President } from "../cards/President";
import { Sheet } from "../cards/Sheet";
import { TrainTags } from "../cards/TrainTags";
import { useGame } from "../context";
import type { Charter, Holder } from "../facts/companies";
import { byPrice, fleetOf, isInPlay, linesOf, percentOf, privatesOf } from "../facts/companies";
import { BANK, company, player, POOL, seatsInOrder, unsoldName } from "../facts/parties";
import { useCharters } from "../facts/useCharters";
import { CompanyTag } from "../Token";
import { BankFacts } from "./Players";
import "./panels.css";
import { RevenueSheet } from "./RevenueSheet";

type Column = readonly [label: string, cell: (charter: Charter) => ReactNode];
type Total = readonly [label: string, cell: (seat: number) => ReactNode];

function percentText(charter: Charter, holder: Holder): string {
  const percent = percentOf(charter, holder);
  return percent > 0 ? `${percent}%` : "";
}

function usePrivateNames() {
  const { components, state } = useGame();
  return (owner: Holder) =>
    privatesOf(components, state, owner)
      .map(({ name }) => name)
      .join(", ");
}

/** Without those that are empty for every company. */
function useColumns(charters: Charter[], rows: Charter[]): Column[] {
  const { components, money } = useGame();
  const privateNames = usePrivateNames();
  const columns: Column[] = [
    [unsoldName(components), (each) => percentText(each, BANK)],
    ["Pool", (each) => percentText(each, POOL)],
    ["Par", ({ par }) => par > 0 && money(par)],
    ["Price", ({ price }) => price > 0 && <b>{money(price)}</b>],
    ["Cash", ({ cash }) => money(cash)],
    ["Loans", ({ loans }) => loans > 0 && loans],
    [
      `${readable(components.trainWord)}s`,
      (each) =>
        fleetOf(charters, each).length > 0 && <TrainTags trains={fleetOf(charters, each)} />,
    ],
    ["Tokens", ({ tokensLeft }) => tokensLeft > 0 && tokensLeft],
    [
      "Lines",
      ({ name }) =>
        linesOf(charters, name)
          .map((line) => line.name)
          .join(", "),
    ],
    ["Privates", ({ name }) => privateNames(company(name))],
  ];
  return columns.filter(([, cell]) => rows.some((row) => Boolean(cell(row))));
}

function useTotals(seats: number[]): Total[] {
  const { state, money } = useGame();
  const privateNames = usePrivateNames();
  const totals: Total[] = [
    ["Cash", (seat) => money(state.players[seat]?.cash ?? 0)],
    ["Worth", (seat) => <b>{money(state.progress?.scores[seat] ?? 0)}</b>],
    ["Certificates", (seat) => `${state.players[seat]?.certificates}/${state.certificateLimit}`],
    ["Loans", (seat) => state.players[seat]?.loans || ""],
    ["Privates", (seat) => privateNames(player(seat))],
    ["Priority", (seat) => state.priority === seat && "yes"],
  ];
  return totals.filter(([, cell]) => seats.some((seat) => Boolean(cell(seat))));
}

export function Spreadsheet() {
  const { state, playerName } = useGame();
  const charters = useCharters();
  const seats = seatsInOrder(state);
  const rows = charters.filter((charter) => isInPlay(charter) && !charter.parent).sort(byPrice);
  const columns = useColumns(charters, rows);
  const totals = useTotals(seats);
  return (
    <div className="stack spreadsheet">
      <Sheet title="Holdings">
        <thead>
          <tr>
            <th scope="col">Company</th>
            {[...seats.map(playerName), ...columns.map(([label]) => label)].map((label, index) => (
              <th key={index} scope="col" className="figure">
                <span className="spreadsheet-name">{label}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((charter) => (
            <tr key={charter.name} aria-current={charter.name === state.progress?.waiting?.company}>
              <th scope="row">
                <CompanyTag company={charter.name} />
              </th>
              {seats.map((seat) => (
                <td key={seat} className="figure spreadsheet-player">
                  {charter.president === seat && <President />} {percentText(charter, player(seat))}
                </td>
              ))}
              {columns.map(([label, cell]) => (
                <td key={label} className="figure">
                  {cell(charter)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {totals.map(([label, cell]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {seats.map((seat) => (
                <td key={seat} className="figure spreadsheet-player">
                  {cell(seat)}
                </td>
              ))}
              {columns.length > 0 && <td colSpan={columns.length} />}
            </tr>
          ))}
        </tfoot>
      </Sheet>
      <BankFacts />
      <RevenueSheet charters={rows.flatMap((row) => [row, ...linesOf(charters, row.name)])} />
    </div>
  );
}
