import { api, refreshSession, useSession } from "../../api";
import { WebhookShape, type Webhook } from "../../gen/railhead/v1/account_pb";
import { Section } from "../../shell/Section";
import { Field, Form, SelectField, toast } from "../../ui";

async function save(field: (name: string) => string) {
  const url = field("url").trim();
  await api.accounts.setWebhook({ webhook: url ? { url, shape: Number(field("shape")) } : {} });
  toast(url ? "Turn notices are on." : "Turn notices are off.");
  await refreshSession();
}

export function TurnNotices({ webhook }: { webhook: Webhook | undefined }) {
  const hosts = useSession().webhookHosts;
  return (
    <Section title="Turn notices" className="card short-fields">
      {hosts.length === 0 ? (
        <p>This server sends no notices to Slack or Discord. The tab’s title counts your turns.</p>
      ) : (
        <Form submit="Save" variant="plain" action={save}>
          <Field
            label="Webhook URL"
            name="url"
            type="url"
            hint={`On ${hosts.join(", ")}. Leave it empty for no notices.`}
            defaultValue={webhook?.url}
          />
          <SelectField label="Service" name="shape" defaultValue={webhook?.shape || undefined}>
            <option value={WebhookShape.DISCORD}>Discord</option>
            <option value={WebhookShape.SLACK}>Slack</option>
          </SelectField>
        </Form>
      )}
    </Section>
  );
}
