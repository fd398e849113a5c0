import { create } from "@bufbuild/protobuf";
import { FaceSchema, type Face } from "../../../services/web/src/gen/railhead/v1/view_pb";

export const city = (slots = 1, revenue = 20) => ({ kind: "city", slots, revenue: [revenue] });
export const town = () => ({ kind: "town", slots: 0, revenue: [10] });

function end(text: string) {
  const [edge = "", lane = "0"] = text.split(".");
  return /\d/.test(edge)
    ? { at: { case: "edge", value: Number(edge) } as const, lane: Number(lane) }
    : { at: { case: "stop", value: edge.charCodeAt(0) - 97 } as const };
}

/** Track as in "0-a 2.1-a 3-5": digits are edges, with a lane after a dot, and letters stops. */
export function face(track: string, ...stops: ReturnType<typeof city>[]): Face {
  const segments = track
    .split(" ")
    .filter(Boolean)
    .map((segment) => {
      const [a = "", b = ""] = segment.split("-");
      return { a: end(a), b: end(b), gauge: "standard" };
    });
  return create(FaceSchema, { colour: "yellow", stops, segments });
}
