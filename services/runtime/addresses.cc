#include "services/runtime/addresses.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <stdexcept>

namespace railhead::runtime {
namespace {

constexpr std::size_t kMinKeyBytes = 16;
constexpr int kMaxKeyBytes = 256;

std::string Variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::filesystem::path AddressFilePath() {
  if (std::string named = Variable("RAILHEAD_ADDRESSES_FILE"); !named.empty()) return named;
  std::error_code unreadable;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unreadable);
  if (unreadable) return {};
  // Programs are built as CHECKOUT/build/bin/NAME, and packaged as /usr/bin/NAME.
  const std::filesystem::path prefix = program.parent_path().parent_path();
  return prefix.parent_path() /
         (prefix.filename() == "usr" ? "etc/railhead/addresses" : ".dev/addresses");
}

}  // namespace

UsualAddresses UsualAddressesOf(std::string_view service) {
  if (service == "gateway") return {"127.0.0.1:18600", "127.0.0.1:18610"};
  if (service == "game") return {"127.0.0.1:18601", "127.0.0.1:18611"};
  if (service == "optimiser") return {"127.0.0.1:18602", "127.0.0.1:18612"};
  if (service == "statistics") return {"127.0.0.1:18603", "127.0.0.1:18613"};
  return {"127.0.0.1:0", "127.0.0.1:0"};
}

std::string FindAddress(std::string_view service) {
  const std::string name(service);
  if (std::string set = Variable(VariableName(name + "-address")); !set.empty()) return set;
  const auto written = ReadAddressFile(AddressFilePath());
  if (const auto found = written.find(name); found != written.end()) return found->second;
  return UsualAddressesOf(service).listen;
}

std::string ReadServiceKey(const std::filesystem::path& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read the service key in " + path.string());
  std::string key;
  std::string more;
  file >> std::setw(kMaxKeyBytes) >> key >> std::setw(1) >> more;
  if (key.size() < kMinKeyBytes || !more.empty() ||
      !std::ranges::all_of(key, [](unsigned char letter) { return std::isgraph(letter) != 0; })) {
    throw std::runtime_error(
        fmt::format("{} must hold a service key: {} to {} printable ASCII characters, and no space",
                    path.string(), kMinKeyBytes, kMaxKeyBytes));
  }
  return key;
}

std::string FindToken(const std::string& address) {
  if (std::string set = Variable("RAILHEAD_TOKEN"); !set.empty()) return set;
  const auto written = ReadAddressFile(AddressFilePath());
  const auto key_file = written.find("service-key-file");
  // The key must not go to somebody else's server.
  const bool ours =
      std::ranges::any_of(written, [&](const auto& line) { return line.second == address; });
  if (!ours || key_file == written.end() || !std::ifstream(key_file->second)) return {};
  return ReadServiceKey(key_file->second);
}

std::string VariableName(std::string_view setting) {
  std::string name = "RAILHEAD_";
  for (const unsigned char letter : setting) {
    name += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return name;
}

std::map<std::string, std::string> ReadAddressFile(const std::filesystem::path& path) {
  std::map<std::string, std::string> addresses;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const std::size_t equals = line.find('=');
    if (equals != std::string::npos) addresses[line.substr(0, equals)] = line.substr(equals + 1);
  }
  return addresses;
}

void WriteAddressFile(const std::filesystem::path& path,
                      const std::map<std::string, std::string>& addresses) {
  const std::filesystem::path draft = path.string() + ".new";
  std::ofstream file(draft);
  for (const auto& [name, address] : addresses) file << name << '=' << address << '\n';
  file.close();
  if (!file) throw std::runtime_error("cannot write " + path.string());
  std::filesystem::rename(draft, path);
}

}  // namespace railhead::runtime
