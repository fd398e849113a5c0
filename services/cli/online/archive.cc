#include "services/cli/online/archive.h"

#include <fmt/format.h>

#include <charconv>
#include <system_error>

#include "railhead/v1/archive.grpc.pb.h"
#include "services/cli/input_file.h"
#include "services/cli/online/formats.h"
#include "services/cli/online/peer.h"
#include "services/cli/online/report_pages.h"
#include "services/cli/table.h"
#include "services/results/import_limit.h"

namespace railhead::cli {
namespace {

using Archive = Peer<v1::ArchiveService>;
using Stub = Archive::Stub;

// A change to an old game rates every later one again.
constexpr std::chrono::hours kChangeTime{2};

template <typename Request, typename Response>
Response Change(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request) {
  Archive archive("statistics");
  Response response;
  archive.Check(
      (archive.stub().*method)(runtime::CallWithin(kChangeTime).get(), request, &response));
  return response;
}

void Print(bool json, const google::protobuf::Message& response, const std::string& sentence) {
  std::cout << (json ? ToJson(response) : Printable(sentence)) << '\n';
}

std::string ReadFile(const std::string& path) {
  try {
    return ReadInputFile(path, [](std::size_t size) {
      if (size > results::kMaxImportBytes) throw std::runtime_error(results::kImportTooLarge);
    });
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

std::string Count(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

void PrintImport(const v1::ImportResultsResponse& response) {
  if (!response.layout().empty()) std::cout << Printable(response.layout()) << '\n';
  for (const v1::ImportResultsResponse::Fault& fault : response.faults()) {
    if (fault.line() > 0) std::cout << "line " << fault.line() << ": ";
    std::cout << Printable(fault.cause()) << '\n';
  }
  if (const int unsent = response.fault_count() - response.faults_size(); unsent > 0) {
    std::cout << "And " << Count(unsent, "more fault") << ".\n";
  }
  if (response.refused()) return;
  std::cout << fmt::format(
      "{} {} with {}; {} already stored, {} faulty.\n", response.stored() ? "Stored" : "Found",
      Count(response.new_games(), "new game"), Count(response.new_players(), "new player"),
      response.known_games(), response.faulty_games());
  if (response.newly_rated_games() > 0) {
    std::cout << fmt::format("Of those already stored, {} {} rated.\n",
                             response.newly_rated_games(),
                             response.stored() ? "became" : "would become");
  }
}

void ReadFinisher(std::string_view text, v1::CorrectResultRequest::Finisher& finisher) {
  const auto fail = [&] {
    return std::invalid_argument(
        fmt::format("\"{}\" is not like NAME=WORTH, NAME=WORTH:PLACE or NAME=:PLACE", text));
  };
  const auto number = [&](std::string_view digits) {
    int value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end) throw fail();
    return value;
  };
  const std::size_t equals = text.rfind('=');
  if (equals == std::string_view::npos) throw fail();
  finisher.set_player(std::string(text.substr(0, equals)));
  const std::string_view numbers = text.substr(equals + 1);
  const std::size_t colon = numbers.find(':');
  if (colon != 0) finisher.set_net_worth(number(numbers.substr(0, colon)));
  if (colon != std::string_view::npos) finisher.set_place(number(numbers.substr(colon + 1)));
}

template <typename Response>
void PrintAmended(const AmendOptions& options, const Response& response) {
  const v1::GameResult& result = response.result();
  std::vector<std::string> players;
  for (const v1::GameResult::Placing& placing : result.placings()) {
    const std::string worth = result.places_only() ? "" : fmt::format(" {}", placing.net_worth());
    players.push_back(fmt::format("{}{} ({})", placing.player(), worth, placing.place()));
  }
  Print(options.json, response,
        fmt::format("{} {} {}, {}: {}", result.source_key(),
                    response.changed() ? "is now" : "was already", result.title(),
                    result.voided() ? "void" : (result.rated() ? "rated" : "not rated"),
                    fmt::join(players, ", ")));
}

void Mark(const AmendOptions& options, v1::ResultMark mark) {
  v1::MarkResultRequest request;
  request.set_source_key(options.subject);
  request.set_mark(mark);
  request.set_reason(options.reason);
  PrintAmended(options, Change(&Stub::MarkResult, request));
}

}  // namespace

void ImportResults(const ImportResultsOptions& options) {
  v1::ImportResultsRequest request;
  request.set_file(ReadFile(options.file));
  request.set_dry_run(options.dry_run);
  request.set_skip_faulty(options.skip_faulty);
  request.set_rated(options.rated);
  request.set_league(options.league);
  request.set_season(options.season);
  request.set_source(options.source);
  request.set_default_title(options.title);
  request.set_default_date(options.date);
  request.set_encoding(options.encoding);
  if (options.day_first) request.set_date_order(v1::DATE_ORDER_DAY_FIRST);
  if (options.month_first) request.set_date_order(v1::DATE_ORDER_MONTH_FIRST);
  const v1::ImportResultsResponse response = Change(&Stub::ImportResults, request);
  if (options.json) {
    std::cout << ToJson(response) << '\n';
  } else {
    PrintImport(response);
  }
  std::cout.flush();
  if (response.refused()) throw std::runtime_error(options.file + " cannot be read as results");
  if (response.fault_count() > 0 && !options.skip_faulty) {
    throw std::runtime_error(
        fmt::format("nothing was stored; mend {}, or leave those games out with --skip-faulty",
                    Count(response.fault_count(), "fault")));
  }
  if (options.json) return;
  if (options.dry_run) {
    std::cout << "This was a dry run: nothing was stored.\n";
  } else if (!options.rated && response.new_games() > 0) {
    std::cout << "They do not count for ratings. If they should, import again with --rated.\n";
  }
}

void CorrectResult(const AmendOptions& options) {
  v1::CorrectResultRequest request;
  request.set_source_key(options.subject);
  request.set_reason(options.reason);
  request.set_date(options.date);
  request.set_title(options.title);
  for (const std::string& text : options.finishers) {
    v1::CorrectResultRequest::Finisher& finisher = *request.add_finishers();
    ReadFinisher(text, finisher);
    if (options.seated) finisher.set_seat(request.finishers_size() - 1);
  }
  PrintAmended(options, Change(&Stub::CorrectResult, request));
}

void VoidResult(const AmendOptions& options) { Mark(options, v1::RESULT_MARK_VOID); }
void RestoreResult(const AmendOptions& options) { Mark(options, v1::RESULT_MARK_RESTORE); }
void RateResult(const AmendOptions& options) { Mark(options, v1::RESULT_MARK_RATE); }
void UnrateResult(const AmendOptions& options) { Mark(options, v1::RESULT_MARK_UNRATE); }

void MergePlayers(const AmendOptions& options) {
  v1::MergePlayersRequest request;
  request.set_alias(options.subject);
  request.set_into(options.into);
  request.set_reason(options.reason);
  const v1::MergePlayersResponse response = Change(&Stub::MergePlayers, request);
  Print(options.json, response,
        fmt::format("{} {} shown as {}.", options.subject,
                    response.changed() ? "is now" : "was already", response.player()));
}

void UnmergePlayer(const AmendOptions& options) {
  v1::UnmergePlayerRequest request;
  request.set_alias(options.subject);
  request.set_reason(options.reason);
  const v1::UnmergePlayerResponse response = Change(&Stub::UnmergePlayer, request);
  Print(options.json, response,
        response.player() + (response.changed() ? " is no longer an alias." : " was no alias."));
}

void RebuildArchive(const AmendOptions& options) {
  const v1::RebuildArchiveResponse response =
      Change(&Stub::RebuildArchive, v1::RebuildArchiveRequest());
  Print(options.json, response,
        fmt::format("Rebuilt every derived table from {} and {}.",
                    Count(response.recorded_games(), "log"),
                    Count(response.reported_games(), "reported result")));
}

void ShowTrail(const TrailOptions& options) {
  v1::ListAmendmentsRequest request;
  request.set_source_key(options.source_key);
  request.set_player(options.player);
  Archive archive("statistics");
  PrintPages(archive, &Stub::ListAmendments, request, options.limit, options.output);
}

}  // namespace railhead::cli
