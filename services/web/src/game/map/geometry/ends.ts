import type { Face, Face_End, Face_Segment } from "../../../gen/railhead/v1/view_pb";

export interface EdgeEnd {
  readonly edge: number;
  readonly lane: number;
}

export function edgeOf(end: Face_End | undefined): EdgeEnd | undefined {
  return end?.at.case === "edge" ? { edge: end.at.value, lane: end.lane } : undefined;
}

export function stopOf(end: Face_End | undefined): number | undefined {
  return end?.at.case === "stop" ? end.at.value : undefined;
}

export function stopsOf(segment: Face_Segment): number[] {
  return [stopOf(segment.a), stopOf(segment.b)].filter((stop) => stop !== undefined);
}

/** Track between a stop and an edge. */
export interface Exit extends EdgeEnd {
  readonly segment: number;
  readonly merging: boolean;
}

export function exitsOf(face: Face, stop: number): Exit[] {
  return face.segments.flatMap((segment, index) => {
    const end = edgeOf(segment.a) ?? edgeOf(segment.b);
    return end && stopsOf(segment).includes(stop)
      ? [{ ...end, segment: index, merging: segment.merging }]
      : [];
  });
}

/** The face's segments in groups that touch. Track of different groups can only cross. */
export function joinedSegments(face: Face): number[][] {
  const nameOf = (end: Face_End | undefined) => [end?.at.case, end?.at.value, end?.lane].join();
  let groups: { ends: string[]; segments: number[] }[] = [];
  face.segments.forEach((segment, index) => {
    const ends = [nameOf(segment.a), nameOf(segment.b)];
    const touched = groups.filter((group) => group.ends.some((end) => ends.includes(end)));
    groups = groups.filter((group) => !touched.includes(group));
    groups.push({
      ends: [...touched.flatMap((group) => group.ends), ...ends],
      segments: [...touched.flatMap((group) => group.segments), index],
    });
  });
  return groups.map((group) => group.segments);
}
