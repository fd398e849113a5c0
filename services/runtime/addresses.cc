#include "services/runtime/addresses.h"

#include <cctype>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace railhead::runtime {
namespace {

std::string Variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::filesystem::path AddressFilePath() {
  if (std::string named = Variable("RAILHEAD_ADDRESSES_FILE"); !named.empty()) return named;
  std::error_code unreadable;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unreadable);
  if (unreadable) return {};
  // Programs are built as CHECKOUT/build/bin/NAME.
  return program.parent_path().parent_path().parent_path() / ".dev" / "addresses";
}

}  // namespace

UsualAddresses UsualAddressesOf(std::string_view service) {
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
