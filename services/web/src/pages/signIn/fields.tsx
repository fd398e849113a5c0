import { Field } from "../../ui";

export function NameField({ hint }: { hint?: string }) {
  return (
    <Field
      label="Name"
      name="name"
      hint={hint}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
    />
  );
}

export function PasswordField({ label = "Password" }: { label?: string }) {
  return (
    <Field label={label} name="password" type="password" autoComplete="current-password" required />
  );
}

export function NewPasswordField({ label = "New password" }: { label?: string }) {
  const warning = isSecureContext
    ? ""
    : " This connection is not encrypted: use one that you use nowhere else.";
  return (
    <Field
      label={label}
      name="newPassword"
      type="password"
      autoComplete="new-password"
      hint={`At least 8 characters.${warning}`}
      minLength={8}
      required
    />
  );
}
