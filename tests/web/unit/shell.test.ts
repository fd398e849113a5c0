import { create } from "@bufbuild/protobuf";
import { timestampFromMs } from "@bufbuild/protobuf/wkt";
import { expect, test } from "vitest";
import { ClockSettingsSchema } from "../../../services/web/src/gen/railhead/v1/table_pb";
import { agoText, clockText } from "../../../services/web/src/pages/wording";
import { returningTo, returnPath } from "../../../services/web/src/shell/returnPath";

test("signing in leads back to the page, with its code, but never to another site", () => {
  const after = (next: string) => returnPath(returningTo("/sign-in", next).split("?")[1] ?? "");
  expect(after("/table/a-1?code=x_Y-z")).toBe("/table/a-1?code=x_Y-z");
  for (const next of ["//example.com", "/\\example.com", "https://example.com", "javascript:1"]) {
    expect(after(next)).toBe("/");
  }
});

test("clocks and ages are put in words", () => {
  const live = (bankSeconds: number, incrementSeconds: number) =>
    create(ClockSettingsSchema, {
      kind: { case: "live", value: { bankSeconds, incrementSeconds } },
    });
  expect(clockText(live(2700, 20))).toBe("45 min + 20 s a turn");
  expect(clockText(live(90, 0))).toBe("90 s");
  expect(clockText(undefined)).toBe("");

  const ago = (minutes: number) => agoText(timestampFromMs(0), minutes * 60_000);
  expect([-5, 59, 60, 2879, 2880].map(ago)).toEqual([
    "just now",
    "59 min ago",
    "1 hour ago",
    "47 hours ago",
    "2 days ago",
  ]);
});
