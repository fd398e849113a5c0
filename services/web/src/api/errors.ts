import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorDetailSchema, type ErrorDetail } from "../gen/railhead/v1/error_pb";

export function errorDetail(error: unknown): ErrorDetail | undefined {
  return ConnectError.from(error).findDetails(ErrorDetailSchema)[0];
}

export function hasCode(error: unknown, ...codes: Code[]): boolean {
  return error instanceof ConnectError && codes.includes(error.code);
}

/** Whether the same request may well succeed later. It may also have taken effect already. */
export function isTransient(error: unknown): boolean {
  // A fetch that fails on the network throws a TypeError.
  const lostConnection = error instanceof ConnectError && error.cause instanceof TypeError;
  // A replica that is stopping cancels the calls that reach it last.
  return lostConnection || hasCode(error, Code.Unavailable, Code.DeadlineExceeded, Code.Canceled);
}

function asSentence(text: string): string {
  const sentence = text.charAt(0).toUpperCase() + text.slice(1);
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** What to tell a player. Show it as plain text. */
export function errorMessage(error: unknown): string {
  const detail = errorDetail(error);
  if (detail?.message) {
    const section = detail.brokenRule?.section;
    const cite = section && !detail.message.includes(section) ? ` (rule ${section})` : "";
    return asSentence(detail.message + cite);
  }
  if (hasCode(error, Code.DeadlineExceeded)) return "The server took too long to answer.";
  if (isTransient(error)) return "The server cannot be reached. Try again in a moment.";
  return asSentence(ConnectError.from(error).rawMessage || "something went wrong");
}
