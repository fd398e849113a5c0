import { Code, ConnectError } from "@connectrpc/connect";
import { expect, test } from "vitest";
import { errorMessage, isTransient } from "../../../services/web/src/api/errors";
import { ErrorDetailSchema } from "../../../services/web/src/gen/railhead/v1/error_pb";

function refusal(message: string, section: string) {
  const value = { message, brokenRule: { section } };
  return new ConnectError("", Code.FailedPrecondition, {}, [{ desc: ErrorDetailSchema, value }]);
}

test("a broken rule is cited once", () => {
  expect(errorMessage(refusal("the pool is full", "3.2"))).toBe("The pool is full (rule 3.2).");
  expect(errorMessage(refusal("see rule 3.2.", "3.2"))).toBe("See rule 3.2.");
});

test("a lost connection is worth a retry, and a refusal is not", () => {
  const lost = ConnectError.from(new TypeError("Failed to fetch"));
  expect(isTransient(lost)).toBe(true);
  expect(errorMessage(lost)).toContain("cannot be reached");
  expect(isTransient(refusal("no", ""))).toBe(false);
});

test("a call that a stopping replica cancels is worth a retry", () => {
  expect(isTransient(new ConnectError("CANCELLED", Code.Canceled))).toBe(true);
});
