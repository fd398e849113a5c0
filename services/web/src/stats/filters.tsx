import { useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { api } from "../api";
import { useTitles } from "../api/useTitles";
import { readable } from "../pages/wording";
import { useQueryString } from "../shell/useQueryString";
import { Choice, Field, SelectField } from "../ui";
import "./filters.css";

/** The choice of results that the page's address holds. */
export function useFilter() {
  const { get } = useQueryString();
  return {
    from: get("from"),
    to: get("to"),
    league: get("league"),
    season: Number(get("season")) | 0,
    title: get("title"),
    options: get("options").split(",").filter(Boolean),
    players: Number(get("players")) | 0,
  };
}

export type Filter = ReturnType<typeof useFilter>;

export function Filters({ children }: { children: ReactNode }) {
  return (
    <div role="group" aria-label="Filters" className="filters">
      {children}
    </div>
  );
}

interface MenuFilterProps {
  name: string;
  label: string;
  /** Values and their texts. The empty value stands for no choice. */
  choices: (readonly [string, string])[];
  /** Other choices that lose their meaning when this one changes. */
  resets?: string[];
}

export function MenuFilter({ name, label, choices, resets = [] }: MenuFilterProps) {
  const { get, set } = useQueryString();
  const value = get(name);
  const cleared = Object.fromEntries(resets.map((other) => [other, ""]));
  return (
    <SelectField
      label={label}
      value={value}
      onChange={({ target }) => set({ ...cleared, [name]: target.value })}
    >
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
      {!choices.some(([choice]) => choice === value) && <option>{value}</option>}
    </SelectField>
  );
}

export const named = (names: (string | number)[]) =>
  names.map((name) => [`${name}`, `${name}`] as const);

/** Takes effect on Enter, or when it is left. */
export function TextFilter({ name, ...field }: { name: string } & ComponentProps<typeof Field>) {
  const { get, set } = useQueryString();
  const apply = ({ value }: HTMLInputElement) => set({ [name]: value.trim() });
  return (
    <Field
      {...field}
      defaultValue={get(name)}
      onBlur={({ currentTarget }) => apply(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && apply(currentTarget)}
    />
  );
}

export function FlagFilter({ name, label }: { name: string; label: string }) {
  const { get, set } = useQueryString();
  return (
    <div className="filters-wide">
      <Choice
        label={label}
        checked={get(name) !== ""}
        onChange={({ target }) => set({ [name]: target.checked ? "yes" : "" })}
      />
    </div>
  );
}

/** Offers the titles that have a result, which need not be ones that we host. */
export function TitleFilter() {
  const { data } = useQuery({
    queryKey: ["overview"],
    queryFn: () => api.scoreboard.getOverview({}),
  });
  const sheet = data?.report?.sheets.find(({ id }) => id === "titles");
  const column = sheet?.columns.findIndex(({ id }) => id === "title") ?? 0;
  const titles = sheet?.rows.map(({ cells }) => cells[column]?.value.value ?? "").sort() ?? [];
  return (
    <MenuFilter
      name="title"
      label="Title"
      choices={[["", "All titles"], ...named(titles)]}
      resets={["options"]}
    />
  );
}

export function PlayerCountFilter() {
  return (
    <MenuFilter
      name="players"
      label="Players"
      choices={[["", "Any number"], ...named([2, 3, 4, 5, 6, 7, 8])]}
    />
  );
}

function OptionFilter() {
  const { set } = useQueryString();
  const { title, options } = useFilter();
  const offered = useTitles().data?.titles.find(
    ({ name }) => name.toLowerCase() === title.toLowerCase(),
  );
  if (!offered?.options.length) return null;
  const toggle = (name: string, on: boolean) =>
    set({ options: (on ? [...options, name] : options.filter((other) => other !== name)).join() });
  return (
    <div role="group" aria-label="Played with" className="row filters-wide">
      <b>Played with</b>
      {offered.options.map(({ name }) => (
        <Choice
          key={name}
          label={readable(name)}
          checked={options.includes(name)}
          onChange={({ target }) => toggle(name, target.checked)}
        />
      ))}
    </div>
  );
}

/** The controls for `useFilter`. */
export function ResultFilters() {
  const { data } = useQuery({ queryKey: ["leagues"], queryFn: () => api.leagues.listLeagues({}) });
  const leagues = data?.leagues ?? [];
  const { league } = useFilter();
  const seasons = leagues.find(({ id }) => id === league)?.seasons;
  return (
    <>
      <TitleFilter />
      <PlayerCountFilter />
      <TextFilter name="from" label="From" type="date" />
      <TextFilter name="to" label="To" type="date" />
      {leagues.length > 0 && (
        <MenuFilter
          name="league"
          label="League"
          choices={[["", "All games"], ...leagues.map(({ id, name }) => [id, name] as const)]}
          resets={["season"]}
        />
      )}
      {seasons && (
        <MenuFilter
          name="season"
          label="Season"
          choices={[
            ["", "All seasons"],
            ...seasons.map(({ number, name }) => [`${number}`, name] as const),
          ]}
        />
      )}
      <OptionFilter />
    </>
  );
}
