import { api } from "../../api";
import { useList } from "../../api/useList";
import type { Account } from "../../gen/railhead/v1/account_pb";
import { NotFound } from "../../shell/NotFound";
import { Page } from "../../shell/Page";
import { Button, ErrorNotice } from "../../ui";
import { AccountEntry } from "./AccountEntry";

export function AdminPage({ self }: { self: Account }) {
  const { items, error, showMore } = useList({
    key: "accounts",
    fetchPage: (pageToken) => api.accounts.listAccounts({ pageSize: 200, pageToken }),
    itemsOf: (page) => page.accounts,
    enabled: self.admin,
  });
  if (!self.admin) return <NotFound why="This page is for admins." />;
  return (
    <Page title="Accounts">
      <ErrorNotice error={error} />
      {items && (
        <div className="card">
          <ul className="entries">
            {items.map((account) => (
              <AccountEntry key={account.id} account={account} own={account.id === self.id} />
            ))}
          </ul>
        </div>
      )}
      {showMore && <Button onClick={showMore}>Show more</Button>}
    </Page>
  );
}
