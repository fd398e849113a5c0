#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace railhead::runtime {

// Where a service is looked for when nothing says otherwise. `./dev up` tries these ports first.
struct UsualAddresses {
  std::string listen;
  std::string metrics;
};
// For "game", "optimiser" and "statistics"; any other service gets free ports.
UsualAddresses UsualAddressesOf(std::string_view service);

// The address of a service, as OpenChannel takes it, from the first of these that has it:
//  1. the variable RAILHEAD_<SERVICE>_ADDRESS;
//  2. the file named by RAILHEAD_ADDRESSES_FILE, or else the one that `./dev up` writes in the
//     checkout that this program was built in;
//  3. its usual address.
std::string FindAddress(std::string_view service);

// Throws unless the file holds one line of 16 to 256 printable ASCII characters.
std::string ReadServiceKey(const std::filesystem::path& path);

// The token for calls to an address: the variable RAILHEAD_TOKEN; or else the service key that the
// addresses file names, if the address is in that file too and the key can be read; or else none.
std::string FindToken(const std::string& address);

// "RAILHEAD_GAME_ADDRESS" for "game-address".
std::string VariableName(std::string_view setting);

// Reads lines of NAME=ADDRESS. A missing file has none.
std::map<std::string, std::string> ReadAddressFile(const std::filesystem::path& path);

// A reader sees all of the file or nothing. Throws if it cannot be written.
void WriteAddressFile(const std::filesystem::path& path,
                      const std::map<std::string, std::string>& addresses);

}  // namespace railhead::runtime
