#include "server/api/assets.hpp"

#include <cassert>
#include <map>
#include <sstream>

#include <zlib.h>

#include "engine/core/notation.hpp"
#include "protocol/digest.hpp"

namespace ludus::embedded {
/// Written by clients/web/scripts/build.js, which describes its form.
extern const std::string_view page_pack;
}  // namespace ludus::embedded

namespace ludus::server {
namespace {

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors ";

using PackedFiles = std::map<std::string, PackedFile, std::less<>>;

/// Takes all up to the next `separator` off the front of `text`, and the separator too.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

PackedFiles unpack(std::string_view pack) {
  PackedFiles files;
  while (!pack.empty()) {
    std::istringstream line{std::string(take_until(pack, '\n'))};
    std::string path;
    PackedFile file;
    std::size_t plain_bytes = 0;
    std::size_t gzipped_bytes = 0;
    line >> path >> file.type >> file.hash >> plain_bytes >> gzipped_bytes;
    assert(line && plain_bytes + gzipped_bytes <= pack.size());
    file.plain = pack.substr(0, plain_bytes);
    file.gzipped = pack.substr(plain_bytes, gzipped_bytes);
    pack.remove_prefix(plain_bytes + gzipped_bytes);
    files.emplace(std::move(path), std::move(file));
  }
  return files;
}

/// Whether the client names gzip, and not with a weight of zero.
bool accepts_gzip(const HttpRequest& request) {
  std::string header = notation::lower(request.header("accept-encoding"));
  std::erase_if(header, [](char letter) { return letter == ' ' || letter == '\t'; });
  for (std::string_view rest = header; !rest.empty();) {
    std::string_view coding = take_until(rest, ',');
    if (take_until(coding, ';') == "gzip") {
      return coding.empty() || coding.find_first_of("123456789") != std::string_view::npos;
    }
  }
  return false;
}

}  // namespace

std::string gzipped(std::string text) {
  constexpr int gzip_window = 16 + MAX_WBITS;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(text.data()),
                  .avail_in = static_cast<uInt>(text.size())};
  deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 1, Z_DEFAULT_STRATEGY);
  std::string bytes(deflateBound(&stream, text.size()), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = bytes.size();
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  bytes.resize(stream.total_out);
  return bytes;
}

const PackedFile* find_packed(std::string_view path) {
  static const PackedFiles files = unpack(embedded::page_pack);
  const auto found = files.find(path);
  return found == files.end() ? nullptr : &found->second;
}

HttpResponse serve_packed(const HttpRequest& request, const PackedFile& file, const char* caching,
                          std::string_view framers) {
  const std::string tag = '"' + file.hash + '"';
  // The tag is weak because both encodings share it. A referrer would give a match's id away.
  HttpResponse response{
      .headers = {{"ETag", "W/" + tag},
                  {"Cache-Control", caching},
                  {"Vary", "Accept-Encoding"},
                  {"Content-Security-Policy", content_policy + std::string(framers)},
                  {"X-Content-Type-Options", "nosniff"},
                  {"Referrer-Policy", "no-referrer"}}};
  const std::string_view held = request.header("if-none-match");
  if (held == "*" || held.find(tag) != std::string_view::npos) {
    response.status = 304;
    return response;
  }
  const bool compress = accepts_gzip(request);
  response.content_type = file.type;
  response.body = compress ? file.gzipped : file.plain;
  if (compress) {
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  return response;
}

HttpResponse serve_html(const HttpRequest& request, const std::string& html,
                        std::string_view framers) {
  const std::string hash = protocol::to_hex(protocol::blake2b(html).substr(0, 8));
  return serve_packed(request, {"text/html;charset=utf-8", hash, html, gzipped(html)}, "no-cache",
                      framers);
}

HttpResponse serve_json(const HttpRequest& request, const std::string& plain,
                        const std::string& packed) {
  const bool compress = accepts_gzip(request);
  HttpResponse response = json_response(compress ? packed : plain);
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (compress) {
    response.headers.emplace_back("Content-Encoding", "gzip");
  }
  return response;
}

}  // namespace ludus::server
