import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentProps } from "react";
import { api } from "../api";
import type { ChangeSeasonRequestSchema, Season } from "../gen/railhead/v1/league_pb";
import { FormButton } from "../shell/FormButton";
import { SelectField, toast } from "../ui";
import type { FieldText } from "../ui/Form";

export interface SeasonProps {
  league: string;
  season: Season;
}

type Change = MessageInitShape<typeof ChangeSeasonRequestSchema>["change"];

interface ChangeButtonProps extends SeasonProps, Omit<ComponentProps<typeof FormButton>, "action"> {
  change: (field: FieldText, data: FormData) => Change;
}

/** A form for one change to a season. A field named "reason" goes into the trail. */
export function ChangeButton({ league, season, change, ...button }: ChangeButtonProps) {
  async function send(field: FieldText, requestId: string, data: FormData) {
    const request = {
      league,
      season: season.number,
      requestId,
      reason: field("reason"),
      change: change(field, data),
    };
    toast((await api.leagues.changeSeason(request)).summary);
  }
  return <FormButton {...button} action={send} />;
}

interface NameMenuProps {
  label: string;
  name: string;
  names: string[];
  /** The text of a first choice, whose value is empty. */
  none?: string;
}

export function NameMenu({ names, none, ...select }: NameMenuProps) {
  return (
    <SelectField {...select}>
      {none && <option value="">{none}</option>}
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
