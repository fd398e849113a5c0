#include <algorithm>
#include <charconv>
#include <ctime>
#include <set>

#include "engine/base/quoted.h"
#include "services/interchange/game_file.h"
#include "services/interchange/json_text.h"
#include "services/interchange/site_fields.h"
#include "services/interchange/undo.h"

namespace railhead::interchange {
namespace {

constexpr std::size_t kMaxNameBytes = 200;
constexpr std::int64_t kMaxAmount = 1'000'000'000;

enum class Fraction { kRefuse, kDrop };

// A JSON object whose faults name the key. Null and false stand for "absent", as on the site.
class Fields {
 public:
  Fields(const Json& json, std::string_view what) : json_(json) {
    if (!json.is_object()) throw FileError(std::string(what) + " must be a JSON object");
  }

  const Json* Find(const char* key) const {
    const auto found = json_.find(key);
    return found == json_.end() || found->is_null() || *found == false ? nullptr : &*found;
  }

  std::string Text(const char* key) const {
    const Json* value = Find(key);
    return value == nullptr ? std::string() : AsText(*value, key);
  }

  std::optional<std::int64_t> Integer(const char* key,
                                      Fraction fraction = Fraction::kRefuse) const {
    const Json* value = Find(key);
    if (value == nullptr) return std::nullopt;
    const double number = value->is_number() ? value->get<double>() : 0;
    if (!value->is_number() || std::abs(number) > 9e15 ||
        (fraction == Fraction::kRefuse && number != std::trunc(number))) {
      Reject(key, "a whole number");
    }
    return static_cast<std::int64_t>(number);
  }

  std::optional<int> Amount(const char* key, Fraction fraction = Fraction::kRefuse) const {
    const std::optional<std::int64_t> number = Integer(key, fraction);
    if (!number) return std::nullopt;
    if (std::abs(*number) > kMaxAmount) Reject(key, "a number of at most 9 digits");
    return static_cast<int>(*number);
  }

  const Json::array_t& List(const char* key) const {
    static const Json::array_t kNone;
    const Json* value = Find(key);
    return value == nullptr ? kNone : AsList(*value, key);
  }

  std::optional<SiteId> Id(const char* key) const {
    const Json* value = Find(key);
    if (value == nullptr) return std::nullopt;
    if (value->is_string()) return SiteId{value->get<std::string>()};
    return SiteId{std::to_string(*Integer(key)), true};
  }

  std::vector<std::string> Texts(const char* key) const { return AsTexts(List(key), key); }

  static const Json::array_t& AsList(const Json& value, const char* key) {
    if (!value.is_array()) Reject(key, "a list");
    return value.get_ref<const Json::array_t&>();
  }

  static std::vector<std::string> AsTexts(const Json::array_t& values, const char* key) {
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const Json& value : values) texts.push_back(AsText(value, key));
    return texts;
  }

 private:
  static std::string AsText(const Json& value, const char* key) {
    if (!value.is_string()) Reject(key, "text");
    return value.get<std::string>();
  }

  [[noreturn]] static void Reject(const char* key, const char* wanted) {
    throw FileError("'" + std::string(key) + "' must be " + wanted);
  }

  const Json& json_;
};

SiteRoute ReadRoute(const Json& json) {
  const Fields fields(json, "a route");
  SiteRoute route{.train = fields.Text("train"),
                  .nodes = fields.Texts("nodes"),
                  .revenue = fields.Amount("revenue")};
  for (const Json& leg : fields.List("connections")) {
    route.connections.push_back(Fields::AsTexts(Fields::AsList(leg, "connections"), "connections"));
  }
  return route;
}

void ReadChoice(const Fields& fields, SiteAction& action) {
  const Json* choice = fields.Find("choice");
  if (choice == nullptr) return;
  if (choice->is_number()) {
    action.place = fields.Amount("choice");
  } else {
    action.choice =
        choice->is_object() ? Fields(*choice, "'choice'").Text("type") : fields.Text("choice");
  }
}

std::vector<SiteAssignment> ReadAssignments(const Json::array_t& list) {
  std::vector<SiteAssignment> assignments;
  for (const Json& json : list) {
    const Fields fields(json, "an assignment");
    assignments.push_back({fields.Text("train"), fields.Text("corporation")});
  }
  return assignments;
}

bool ChangesNothing(const std::string& type) {
  return type == "log" || type == "message" || type.starts_with("program_");
}

void ReadAction(const Fields& fields, std::vector<SiteAction>& actions) {
  const std::string type = fields.Text("type");
  if (ChangesNothing(type)) return;
  SiteAction& action = actions.emplace_back();
  action.type = type;
  action.entity = fields.Id("entity").value_or(SiteId());
  for (const auto& [key, member] : kTextFields) {
    // In a purchase it would override the price unchecked.
    if (member == &SiteAction::share_price && type != "par") continue;
    action.*member = fields.Text(key);
  }
  for (const auto& [key, member] : kNumberFields) {
    // The site pays the whole part of a price that has a fraction.
    action.*member =
        fields.Amount(key, member == &SiteAction::price ? Fraction::kDrop : Fraction::kRefuse);
  }
  action.shares = fields.Texts("shares");
  action.buyer = fields.Id("buyer");
  ReadChoice(fields, action);
  if (fields.Find("assignments") != nullptr)
    action.assignments = ReadAssignments(fields.List("assignments"));
  if (fields.Find("routes") == nullptr) return;
  action.routes.emplace();
  for (const Json& route : fields.List("routes")) action.routes->push_back(ReadRoute(route));
}

ListedAction ReadListing(const Json& json, std::size_t place) {
  try {
    const Fields fields(json, "it");
    const std::optional<std::int64_t> id = fields.Integer("id");
    if (!id || *id < 1) throw FileError("it has no positive 'id'");
    const std::string type = fields.Text("type");
    using enum ListedAction::Kind;
    if (type == "undo") return {*id, kUndo, fields.Integer("action_id")};
    return {*id, type == "redo" ? kRedo : type == "message" ? kMessage : kOrdinary};
  } catch (const FileError& error) {
    throw FileError("entry " + std::to_string(place + 1) + " of 'actions': " + error.what());
  }
}

std::vector<SiteEntry> ReadEntries(const Json::array_t& actions) {
  const auto check_count = [](std::size_t count) {
    if (count <= kMaxFileActions) return;
    throw FileError("the file has more than the limit of " + std::to_string(kMaxFileActions) +
                    " actions");
  };
  check_count(actions.size());
  std::vector<ListedAction> listings;
  listings.reserve(actions.size());
  for (const Json& action : actions) listings.push_back(ReadListing(action, listings.size()));

  std::vector<SiteEntry> entries;
  std::size_t count = 0;
  for (const std::size_t place : ResolveUndo(listings)) {
    SiteEntry& entry = entries.emplace_back(SiteEntry{listings[place].id});
    try {
      const Fields fields(actions[place], "it");
      check_count(count += 1 + fields.List("auto_actions").size());
      ReadAction(fields, entry.actions);
      for (const Json& automatic : fields.List("auto_actions")) {
        ReadAction(Fields(automatic, "an automatic action"), entry.actions);
      }
    } catch (const FileError& error) {
      throw FileError(error.what(), entry.id);
    }
  }
  return entries;
}

std::vector<SitePlayer> ReadPlayers(const Json::array_t& list) {
  if (list.size() > kMaxPlayers) {
    throw FileError("the file has " + std::to_string(list.size()) +
                    " players; no title takes so many");
  }
  std::vector<SitePlayer> players;
  for (const Json& json : list) {
    const Fields fields(json, "a player");
    SitePlayer player{.name = fields.Text("name")};
    player.id = fields.Id("id").value_or(SiteId{player.name});
    if (player.name.empty()) player.name = player.id.text;
    for (const std::string& text : {player.id.text, player.name}) {
      if (text.empty() || text.size() > kMaxNameBytes || text.find('\0') != std::string::npos) {
        throw FileError("a player's id and name must be text of 1 to " +
                        std::to_string(kMaxNameBytes) + " bytes, without NUL");
      }
    }
    if (std::any_of(players.begin(), players.end(),
                    [&](const SitePlayer& other) { return other.id.text == player.id.text; })) {
      throw FileError("two players have the id " + Quoted(player.id.text));
    }
    players.push_back(std::move(player));
  }
  return players;
}

std::uint64_t FirstNumberIn(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

// They are stored as they stand, and sent with every listing of the game.
std::vector<std::string> ReadSwitches(const Fields& rules) {
  std::vector<std::string> switches = rules.Texts("switches");
  std::set<std::string_view> seen;
  for (const std::string& name : switches) {
    if (!seen.insert(name).second) throw FileError("'switches' lists " + Quoted(name) + " twice");
  }
  return switches;
}

void ReadSettings(const Json& json, SiteFile& file) {
  const Fields settings(json, "'settings'");
  if (const Json* seed = settings.Find("seed"); seed != nullptr && seed->is_number_unsigned()) {
    file.seed = seed->get<std::uint64_t>();
  } else if (const std::optional<SiteId> text = settings.Id("seed"); text && !text->text.empty()) {
    file.seed = FirstNumberIn(text->text);
  }
  file.options = settings.Texts("optional_rules");
  if (const Json* own = settings.Find("railhead")) {
    const Fields rules(*own, "'railhead'");
    file.own_rules = {rules.Amount("rules_version").value_or(0), ReadSwitches(rules)};
  }
}

// Times have no effect on play, so one that cannot be read is simply unknown.
std::optional<std::int64_t> ReadTime(const Json& object, const char* key) {
  constexpr std::int64_t kYear9999 = 253'402'300'799;
  const auto value = object.find(key);
  if (value == object.end()) return std::nullopt;
  std::int64_t seconds = value->is_number_integer() ? value->get<std::int64_t>() : 0;
  std::tm date{};
  if (value->is_string() &&
      strptime(value->get_ref<const std::string&>().c_str(), "%Y-%m-%d", &date) != nullptr) {
    seconds = timegm(&date);
  }
  return seconds > 0 && seconds <= kYear9999 ? std::optional(seconds) : std::nullopt;
}

}  // namespace

SiteFile ReadSiteFile(std::string_view json, const TitleRegistry& titles) {
  const Json root = ParseJson(json);
  const Fields fields(root, "an export of 18xx.games");
  for (const char* key : {"title", "players", "actions"}) {
    if (fields.Find(key) == nullptr) {
      throw FileError("the file has no '" + std::string(key) +
                      "', so it is not an export of 18xx.games");
    }
  }
  SiteFile file{.id = fields.Id("id").value_or(SiteId())};
  try {
    // First, since another title's actions have other shapes.
    file.title = titles.Get(fields.Text("title")).name;
  } catch (const InvalidSetup& error) {
    throw FileError(error.what());
  }
  file.players = ReadPlayers(fields.List("players"));
  file.seed = FirstNumberIn(file.id.text);
  if (const Json* settings = fields.Find("settings")) ReadSettings(*settings, file);
  const Json::array_t& actions = fields.List("actions");
  file.entries = ReadEntries(actions);
  file.finished_at = ReadTime(root, "finished_at");
  if (!file.finished_at && !actions.empty())
    file.finished_at = ReadTime(actions.back(), "created_at");
  return file;
}

}  // namespace railhead::interchange
