#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "services/gateway/http.h"

namespace railhead::gateway {

// The built browser client. It is read once, so no request ever names a file on disk.
class ClientFiles {
 public:
  // Skips links and hidden files. Throws std::runtime_error if the folder has no index.html.
  explicit ClientFiles(const std::filesystem::path& folder);

  // A path that does not look like a file's is one of the client's pages, and gets index.html.
  HttpResponse Get(const HttpRequest& request) const;

 private:
  struct File {
    std::string content_type;
    std::string etag;
    std::string plain;
    std::string gzipped;
  };

  std::map<std::string, File> files_;
};

}  // namespace railhead::gateway
