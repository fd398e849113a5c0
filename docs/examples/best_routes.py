#!/usr/bin/python3
"""Asks railhead-optimiser for the best routes on a board of a title that it does not know.

    apt install python3-grpcio python3-protobuf protobuf-compiler-grpc
    docs/examples/best_routes.py [HOST:PORT]

An optimiser that has a service key needs it in the variable RAILHEAD_TOKEN.

The board, with our station in Derby and a rival's filling York:

    London ---- Derby ---- Selby --+-- York ---- Scotland
                                   |
                                 Hull

The track from Selby forks, so York and Hull share its first piece.
"""

import os
import pathlib
import shutil
import subprocess
import sys
import tempfile

import grpc

CITY, TOWN = 0, 1
STOPS = {  # name: (kind, value)
    "London": (CITY, 60),
    "Derby": (CITY, 30),
    "Selby": (TOWN, 10),
    "York": (CITY, 40),
    "Hull": (CITY, 20),
    "Scotland": (CITY, 50),
}
NAMES = list(STOPS)
OUR_STATIONS = {"Derby"}
ENDS_ONLY = {"London", "Scotland", "York"}
LINKS = [  # from, to, pieces of track
    ("London", "Derby", [0]),
    ("Derby", "Selby", [1]),
    ("Selby", "York", [2, 3]),
    ("Selby", "Hull", [2, 4]),
    ("York", "Scotland", [5]),
]


def load_api():
    """Generates the client from optimiser.proto, which imports nothing. A real tool does it once."""
    protos = pathlib.Path(__file__).resolve().parents[2] / "protos"
    with tempfile.TemporaryDirectory() as out:
        subprocess.run(
            ["protoc", f"-I{protos}", f"--python_out={out}", f"--grpc_out={out}",
             f"--plugin=protoc-gen-grpc={shutil.which('grpc_python_plugin')}",
             "railhead/v1/optimiser.proto"],
            check=True)
        sys.path.insert(0, out)
        from railhead.v1 import optimiser_pb2, optimiser_pb2_grpc
    return optimiser_pb2, optimiser_pb2_grpc


messages, services = load_api()


def pose(trains, stations=OUR_STATIONS):
    """An N-train visits N cities and any towns, and earns 20 more for joining London and Hull."""
    problem = messages.RouteProblem()
    for name, (kind, _) in STOPS.items():
        ours = name in stations
        problem.stops.add(kind=kind, token=ours, blocks=name in ENDS_ONLY and not ours)
    for start, end, track in LINKS:
        problem.links.add(from_stop=NAMES.index(start), to_stop=NAMES.index(end), track=track)
    for cities in trains:
        train = problem.trains.add(stop_values=[value for _, value in STOPS.values()])
        train.quotas.add(kinds=[CITY], visit=cities)
        bonus = train.bonuses.add(value=20)
        for name in ("London", "Hull"):
            bonus.one_of_each.add(stops=[NAMES.index(name)])
    return problem


def main(address="127.0.0.1:18602"):
    channel = grpc.insecure_channel(address, options=[("grpc.enable_http_proxy", 0)])
    optimiser = services.OptimiserServiceStub(channel)
    key = os.environ.get("RAILHEAD_TOKEN")
    call = {"timeout": 30, "metadata": [("authorization", f"Bearer {key}")] if key else []}

    trains = [2, 3]
    best = optimiser.Solve(messages.SolveRequest(problem=pose(trains)), **call).solution
    print(f"Best run: {best.revenue} ({'proved' if best.optimal else 'not proved'})")
    for route in sorted(best.routes, key=lambda route: route.revenue):
        print(f"  {route.revenue}: {', '.join(sorted(NAMES[stop] for stop in route.stops))}")

    # Many problems go on one stream. The answers come in any order, each with its request's id.
    ideas = {
        "A station in York": pose(trains, OUR_STATIONS | {"York"}),
        "Only the 3-train": pose([3]),
        "A train of -1 cities": pose([-1]),
    }
    requests = (messages.SolveBatchRequest(id=number, problem=problem)
                for number, problem in enumerate(ideas.values()))
    answers = {answer.id: answer for answer in optimiser.SolveBatch(requests, **call)}
    for number, idea in enumerate(ideas):
        answer = answers[number]
        refused = answer.HasField("failure")
        print(f"{idea}: {answer.failure.reason if refused else answer.solution.revenue}")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:2])
    except grpc.RpcError as error:
        sys.exit(f"{error.code().name}: {error.details()}")
