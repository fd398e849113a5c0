#include "services/gateway/client_files.h"

#include <fmt/core.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/gzip_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <fstream>
#include <stdexcept>

#include "services/gateway/responses.h"

namespace railhead::gateway {
namespace {

namespace fs = std::filesystem;

constexpr char kIndex[] = "/index.html";
// The build puts a hash of its content in the name of each file here.
constexpr char kAssets[] = "/assets/";

std::string ContentTypeOf(const fs::path& path) {
  static const std::map<std::string, std::string> kTypes = {
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"}};
  const auto found = kTypes.find(path.extension());
  return found == kTypes.end() ? "application/octet-stream" : found->second;
}

std::string ReadFile(const fs::path& path) {
  std::string content(fs::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content))) {
    throw std::runtime_error("cannot read " + path.string());
  }
  return content;
}

std::string Gzipped(const std::string& plain) {
  std::string packed;
  google::protobuf::io::StringOutputStream sink(&packed);
  google::protobuf::io::GzipOutputStream gzip(&sink);
  google::protobuf::io::CodedOutputStream(&gzip).WriteString(plain);
  gzip.Close();
  return packed;
}

bool Mentions(const std::string& header, const std::string& word) {
  return header.find(word) != std::string::npos;
}

}  // namespace

ClientFiles::ClientFiles(const fs::path& folder) {
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
    const std::string path = "/" + entry.path().lexically_relative(folder).string();
    if (entry.is_symlink() || !entry.is_regular_file() || Mentions(path, "/.")) continue;
    const std::string content = ReadFile(entry);
    files_[path] = {.content_type = ContentTypeOf(path),
                    .etag = fmt::format("W/\"{:x}\"", std::hash<std::string>()(content)),
                    .plain = content,
                    .gzipped = Gzipped(content)};
  }
  if (!files_.contains(kIndex)) {
    throw std::runtime_error("'" + folder.string() +
                             "' has no index.html; build the browser client, and name its folder "
                             "with --client");
  }
}

HttpResponse ClientFiles::Get(const HttpRequest& request) const {
  const bool asset = request.path.starts_with(kAssets);
  const bool page = !asset && !Mentions(request.path, ".");
  const auto found = files_.find(page ? kIndex : request.path);
  if (found == files_.end()) return TextResponse(404, "There is no such file.");

  const File& file = found->second;
  HttpResponse response =
      Response(200, file.content_type, asset ? "max-age=31536000, immutable" : "no-cache", {});
  response.headers.emplace_back("ETag", file.etag);
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (Mentions(request.Header("if-none-match"), file.etag)) {
    response.status = 304;
  } else if (Mentions(request.Header("accept-encoding"), "gzip") &&
             file.gzipped.size() < file.plain.size()) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = file.gzipped;
  } else {
    response.body = file.plain;
  }
  return response;
}

}  // namespace railhead::gateway
