import { useState } from "react";
import { useLocation } from "wouter";
import { api, newRequestId } from "../../api";
import { useTitles } from "../../api/useTitles";
import type { Account } from "../../gen/railhead/v1/account_pb";
import type { ListTitlesResponse } from "../../gen/railhead/v1/game_pb";
import { Page } from "../../shell/Page";
import { Pending } from "../../shell/Pending";
import { Section } from "../../shell/Section";
import { Field, Form } from "../../ui";
import { ROUTE_HELPS, UNDO_POLICIES } from "../wording";
import { ClockFields } from "./ClockFields";
import { Menu } from "./controls";
import { newDraft, seatHoldersOf, settingsOf, type Draft } from "./draft";
import "./newGame.css";
import { PlayerFields } from "./PlayerFields";
import { TitleFields } from "./TitleFields";

/** Gives the path of what it made. */
async function createFrom(draft: Draft, requestId: string): Promise<string> {
  const { options, rules, keepSeatOrder } = draft;
  const request = {
    requestId,
    title: draft.title.name,
    options,
    rules,
    settings: settingsOf(draft),
  };
  if (draft.company === "hotSeat") {
    const players = seatHoldersOf(draft);
    const { game } = await api.games.createGame({ ...request, players, keepSeatOrder });
    return `/game/${game?.id}`;
  }
  const { table } = await api.lobby.createTable({ ...request, seats: draft.players });
  return `/table/${table?.id}`;
}

function NewGameForm({ offered, first }: { offered: ListTitlesResponse; first: Draft }) {
  const [, navigate] = useLocation();
  // Sending the same draft again, after an answer was lost, makes no second game.
  const [{ draft, requestId }, setState] = useState({ draft: first, requestId: newRequestId() });
  const change = (part: Partial<Draft>) =>
    setState({ draft: { ...draft, ...part }, requestId: newRequestId() });

  return (
    <Form
      submit={draft.company === "hotSeat" ? "Start game" : "Open table"}
      action={async () => navigate(await createFrom(draft, requestId))}
    >
      <Section title="Game" className="card">
        <TitleFields draft={draft} change={change} titles={offered.titles} />
      </Section>
      <Section title="Players" className="card">
        <PlayerFields draft={draft} change={change} bots={offered.bots} />
      </Section>
      <Section title="House rules" className="card">
        <ClockFields draft={draft} change={change} />
        <div className="field-grid">
          <Menu
            label="Undo"
            choices={UNDO_POLICIES}
            value={draft.undo}
            onChange={(undo) => change({ undo })}
          />
          <Menu
            label="Route help"
            choices={ROUTE_HELPS}
            value={draft.routeHelp}
            onChange={(routeHelp) => change({ routeHelp })}
          />
        </div>
        <Field
          label="Name of the game"
          hint="Optional. The lobby shows it."
          maxLength={80}
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </Section>
    </Form>
  );
}

export function NewGamePage({ account }: { account: Account }) {
  const { data, error } = useTitles();
  if (!data?.titles[0]) return <Pending error={error} />;
  const mostSeats = Math.max(...data.titles.map((title) => title.maxPlayers));
  return (
    <Page title="New game">
      <NewGameForm offered={data} first={newDraft(data.titles[0], mostSeats, account.name)} />
    </Page>
  );
}
