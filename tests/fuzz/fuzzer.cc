// The target named by RAILHEAD_FUZZ_TARGET, for libFuzzer. It writes the target's seeds to the
// folder that is its first argument.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/target.h"

namespace {

railhead::fuzz::Target target;

std::string_view TextOf(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  const char* name = std::getenv("RAILHEAD_FUZZ_TARGET");
  for (const auto& known : railhead::fuzz::AllTargets()) {
    if (name != nullptr && known.name == name) target = known;
  }
  if (target.check == nullptr) {
    std::cerr << "RAILHEAD_FUZZ_TARGET must be one of:";
    for (const auto& known : railhead::fuzz::AllTargets()) std::cerr << ' ' << known.name;
    std::cerr << '\n';
    std::exit(2);
  }
  const std::vector<std::string> seeds = target.seeds();
  if (*argc < 2 || !std::filesystem::is_directory((*argv)[1])) return 0;
  for (std::size_t number = 0; number < seeds.size(); ++number) {
    std::ofstream((*argv)[1] + ("/seed-" + std::to_string(number)), std::ios::binary)
        << seeds[number];
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target.check(TextOf(data, size));
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  railhead::fuzz::Dice dice(seed);
  if (dice() % 3 != 0) {
    const std::string changed = target.mutate(TextOf(data, size), dice);
    if (changed.size() <= max_size && changed != TextOf(data, size)) {
      std::ranges::copy(changed, data);
      return changed.size();
    }
  }
  return LLVMFuzzerMutate(data, size, max_size);
}

}  // extern "C"
