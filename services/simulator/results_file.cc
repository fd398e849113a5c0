#include "services/simulator/results_file.h"

#include <google/protobuf/util/message_differencer.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <boost/crc.hpp>
#include <boost/endian/conversion.hpp>
#include <cstdio>
#include <memory>
#include <optional>
#include <system_error>

#include "railhead/v1/experiment.pb.h"
#include "services/balance/design.h"
#include "services/simulator/runner.h"

namespace railhead::simulator {
namespace {

constexpr std::string_view kHeading = "railhead experiment results 1\n";
constexpr std::uint32_t kMaxRecordBytes = 64U << 20U;
constexpr const char* kWayOut =
    "; use --restart to discard its games, or --results for another file";

using Prefix = std::array<unsigned char, 8>;  // a record's length, then its checksum

std::uint32_t Checksum(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

class RecordFile {
 public:
  RecordFile(const std::string& path, const char* mode)
      : path_(path), file_(std::fopen(path.c_str(), mode), std::fclose) {
    if (!file_) Fail("open");
  }

  [[noreturn]] void Refuse(const std::string& why) const {
    throw std::runtime_error(path_ + " " + why);
  }

  void Lock() {
    if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) == 0) return;
    if (errno == EWOULDBLOCK) Refuse("is being written by another run");
    Fail("lock");
  }

  // False if the file ends within it.
  bool ReadHeading() {
    const std::string start = Read(kHeading.size());
    if (!kHeading.starts_with(start)) Refuse("is not a file of an experiment's results");
    return start == kHeading;
  }

  // None at the end, or at a record that is not whole.
  std::optional<std::string> ReadRecord() {
    const std::string head = Read(sizeof(Prefix));
    if (head.size() < sizeof(Prefix)) return std::nullopt;
    Prefix prefix;
    std::ranges::copy(head, prefix.begin());
    const std::uint32_t length = boost::endian::load_little_u32(&prefix[0]);
    if (length == 0 || length > kMaxRecordBytes) return std::nullopt;
    std::string record = Read(length);
    if (Checksum(record) != boost::endian::load_little_u32(&prefix[4])) return std::nullopt;
    whole_bytes_ = ftello(file_.get());
    return record;
  }

  // Drops all after the last whole record that was read.
  void PrepareToAppend() {
    if (ftruncate(fileno(file_.get()), whole_bytes_) != 0 ||
        fseeko(file_.get(), 0, SEEK_END) != 0) {
      Fail("write");
    }
    if (whole_bytes_ == 0) Write(kHeading);
  }

  void Append(const std::string& record) {
    Prefix prefix;
    boost::endian::store_little_u32(&prefix[0], static_cast<std::uint32_t>(record.size()));
    boost::endian::store_little_u32(&prefix[4], Checksum(record));
    Write(std::string(prefix.begin(), prefix.end()) + record);
  }

 private:
  [[noreturn]] void Fail(const char* verb) const {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(),
                            std::string("cannot ") + verb + " " + path_);
  }

  std::string Read(std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, count, file_.get()));
    if (std::ferror(file_.get()) != 0) Fail("read");
    return bytes;
  }

  void Write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0) {
      Fail("write");
    }
  }

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  off_t whole_bytes_ = 0;
};

// Without the number of seeds, so that an experiment can grow.
v1::ExperimentDesign Identity(v1::ExperimentDesign design) {
  design.clear_seeds();
  return design;
}

// False if the file ends before its design does.
bool ReadDesign(RecordFile& file, const v1::ExperimentDesign& design) {
  const std::optional<std::string> record = file.ReadRecord();
  v1::ExperimentDesign stored;
  if (!record || !stored.ParseFromString(*record)) return false;
  if (balance::PlaysAlike(stored, design)) return true;
  std::string changes;
  {
    google::protobuf::util::MessageDifferencer differencer;
    differencer.ReportDifferencesToString(&changes);
    differencer.Compare(stored, Identity(design));
  }
  file.Refuse("was played before the experiment was changed (" +
              changes.substr(0, changes.find('\n')) + ")" + kWayOut);
}

}  // namespace

void ReadResults(const std::string& path, const v1::ExperimentDesign& design,
                 const std::function<void(const v1::SeedGames&)>& take) {
  RecordFile file(path, "rbe");
  if (!file.ReadHeading() || !ReadDesign(file, design)) return;
  v1::SeedGames seed;
  for (int count = 0; count < design.seeds(); ++count) {
    const std::optional<std::string> record = file.ReadRecord();
    if (!record || !seed.ParseFromString(*record)) return;
    take(seed);
  }
}

void CompleteResults(const std::string& path, const Runner& runner, StoredGames stored,
                     const std::function<void(int seeds_stored)>& begin) {
  RecordFile file(path, "a+be");
  file.Lock();
  const bool resumes =
      file.ReadHeading() && stored == StoredGames::kKeep && ReadDesign(file, runner.design);
  int seeds = 0;
  if (const auto first = resumes ? file.ReadRecord() : std::nullopt) {
    Runner{runner.workshop, runner.design, runner.threads}.Play(
        {0, 1}, [&](const v1::SeedGames& seed) {
          if (seed.SerializeAsString() == *first) return;
          file.Refuse(std::string("was played by a program with other bots or rules") + kWayOut);
        });
    for (seeds = 1; file.ReadRecord();) ++seeds;
  }
  file.PrepareToAppend();
  if (!resumes) file.Append(Identity(runner.design).SerializeAsString());
  begin(std::min(seeds, runner.design.seeds()));
  runner.Play({seeds, runner.design.seeds()},
              [&](const v1::SeedGames& seed) { file.Append(seed.SerializeAsString()); });
}

}  // namespace railhead::simulator
