import type { ReactNode } from "react";
import type { Components_Phase, Components_Train } from "../../gen/railhead/v1/view_pb";
import { readable } from "../../pages/wording";
import { Fact, Facts } from "../cards/Facts";
import { Sheet } from "../cards/Sheet";
import { TrainTag } from "../cards/TrainTags";
import { useGame } from "../context";
import { lifeText, reachText } from "../facts/trains";
import { CompanyTag } from "../Token";
import "./panels.css";

type Column<Row> = readonly [label: string, cell: (row: Row) => ReactNode];

interface ListingProps<Row> {
  title: string;
  rows: readonly Row[];
  /** The first heads the rows. Those that are empty throughout are left out. */
  columns: readonly Column<Row>[];
  current?: string;
}

function Listing<Row extends { name: string }>(props: ListingProps<Row>) {
  const { title, rows, current } = props;
  const columns = props.columns.filter(([, cell]) => rows.some((row) => Boolean(cell(row))));
  return (
    <Sheet title={title}>
      <thead>
        <tr>
          {columns.map(([label]) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name} aria-current={row.name === current}>
            {columns.map(([label, cell], index) =>
              index === 0 ? (
                <th key={label} scope="row">
                  {cell(row)} {row.name === current && <span className="badge">now</span>}
                </th>
              ) : (
                <td key={label}>{cell(row)}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}

function Supply() {
  const { components, state, money } = useGame();
  const supplyOf = (name: string) => state.trains.find(({ train }) => train === name);
  const owners = ({ name }: Components_Train) => {
    const tags = state.companies.flatMap((company) => {
      const owned = company.trains.filter((train) => train === name).length;
      return owned === 0 ? [] : [{ company: company.name, owned }];
    });
    return (
      tags.length > 0 && (
        <span className="train-owners">
          {tags.map(({ company, owned }) => (
            <span key={company}>
              <CompanyTag company={company} />
              {owned > 1 && `×${owned}`}
            </span>
          ))}
        </span>
      )
    );
  };
  const price = ({ name, price, roundPrices }: Components_Train) => {
    const now = supplyOf(name)?.price || (roundPrices.length > 0 ? 0 : price);
    return now > 0 ? money(now) : "not on sale";
  };
  const adjustment = ({ name }: Components_Train) => {
    const amount = supplyOf(name)?.runAdjustment ?? 0;
    return amount !== 0 && `${amount > 0 ? "+" : ""}${money(amount)}`;
  };
  return (
    <Listing
      title={`${readable(components.trainWord)}s`}
      rows={components.trains}
      columns={[
        ["Type", ({ name }) => <TrainTag train={name} />],
        ["Price", price],
        [
          "In the bank",
          ({ name, unlimited, copies }) =>
            unlimited ? "unlimited" : `${supplyOf(name)?.inBank} of ${copies}`,
        ],
        ["Pool", ({ name }) => supplyOf(name)?.inPool || ""],
        ["Each run", adjustment],
        ["Life", lifeText],
        ["Owners", owners],
        ["Sold from", ({ onSaleFrom }) => onSaleFrom && `phase ${onSaleFrom}`],
        ["Reach", reachText],
      ]}
    />
  );
}

/** For titles in which prices go by the round, and running costs by the newest type. */
function Schedules() {
  const { components, money } = useGame();
  const { trains } = components;
  const type: Column<Components_Train> = ["Type", ({ name }) => <TrainTag train={name} />];
  const priced = trains.filter(({ roundPrices }) => roundPrices.length > 0);
  const adjusted = trains.filter(({ runAdjustments }) => runAdjustments.some(Boolean));
  const rounds = Math.max(0, ...priced.map(({ roundPrices }) => roundPrices.length));
  const amount = (value: number | undefined) => (value ? money(value) : "");
  return (
    <>
      {priced.length > 0 && (
        <Listing
          title="Prices by company round"
          rows={priced}
          columns={[
            type,
            ...Array.from({ length: rounds }, (_, round): Column<Components_Train> => [
              `CR ${round + 1}`,
              ({ roundPrices }) => amount(roundPrices[round]),
            ]),
          ]}
        />
      )}
      {adjusted.length > 0 && (
        <Listing
          title="Added to each run, by the newest type sold"
          rows={adjusted}
          columns={[
            type,
            ...trains.map(({ name }, newest): Column<Components_Train> => [
              name,
              ({ runAdjustments }) => amount(runAdjustments[newest]),
            ]),
          ]}
        />
      )}
    </>
  );
}

function Phases() {
  const { components, state } = useGame();
  const { phases, trains, trainWord } = components;
  const startedBy = ({ train, nthTrain }: Components_Phase) =>
    train && (
      <>
        <TrainTag train={train} /> {nthTrain > 1 && `number ${nthTrain}`}
      </>
    );
  const rusting = ({ name }: Components_Phase) =>
    trains.flatMap((train) => (train.rustsIn === name ? [train.name] : [])).join(", ");
  const hasMinors = components.companies.some(({ kind }) => kind === "minor");
  return (
    <Listing
      title="Phases"
      rows={phases}
      current={state.progress?.phase}
      columns={[
        ["Phase", ({ name }) => name],
        ["Starts with", startedBy],
        [
          "Tiles up to",
          ({ bestTile }) => <span className={`game-phase paint-${bestTile}`}>{bestTile}</span>,
        ],
        [`${readable(trainWord)} limit`, ({ trainLimit }) => trainLimit || ""],
        ["For a minor", ({ minorTrainLimit }) => (hasMinors && minorTrainLimit) || ""],
        ["Operating rounds", ({ operatingRounds }) => operatingRounds || ""],
        ["Rusts", rusting],
      ]}
    />
  );
}

export function Trains() {
  const { components, money } = useGame();
  const { loans } = components;
  return (
    <div className="stack">
      <Supply />
      <Schedules />
      <Phases />
      {loans && (
        <Facts>
          <Fact label="A loan">{money(loans.faceValue)}</Fact>
          <Fact label="Interest each round">{money(loans.interest)}</Fact>
          <Fact label="At the end, each costs a share">
            {loans.sharePenalty > 0 ? money(loans.sharePenalty) : "one step left on the market"}
          </Fact>
        </Facts>
      )}
    </div>
  );
}
