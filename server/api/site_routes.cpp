// What the server says of itself, and the pictures that stand for it.

#include <fmt/core.h>

#include "engine/catalog.hpp"
#include "protocol/json/writer.hpp"
#include "server/api/routes.hpp"
#include "server/picture/pictures.hpp"
#include "server/store/showcase.hpp"

namespace ludus::server {
namespace {

HttpResponse png_response(std::string bytes) {
  return {200, "image/png", std::move(bytes), {{"Cache-Control", "public, max-age=86400"}}};
}

}  // namespace

void get_site(const HttpCall& call) {
  call.respond(document_response(call.services.site));
}

void get_showcase(const HttpCall& call) {
  answer_off_loop(call,
                  [](Database& database) { return document_response(read_showcase(database)); });
}

// Its addresses are relative, so that they hold under any sub-path.
void get_manifest(const HttpCall& call) {
  call.respond(
      {.content_type = "application/manifest+json",
       .body = fmt::format(R"({{"name":{},"start_url":"./","scope":"./","display":"standalone",
"theme_color":"#7c2218","background_color":"#f3ead8","icons":[
{{"src":"icons/192.png","sizes":"192x192","type":"image/png"}},
{{"src":"icons/512.png","sizes":"512x512","type":"image/png"}},
{{"src":"icons/512.png","sizes":"512x512","type":"image/png","purpose":"maskable"}}]}})",
                           protocol::json::write(call.services.site.name))});
}

void get_icon(const HttpCall& call) {
  if (call.name != "192.png" && call.name != "512.png") {
    call.respond(
        error_response(404, protocol::code::not_found, "the icons are 192.png and 512.png"));
    return;
  }
  answer_off_loop(call, [is_large = call.name == "512.png"](Database& /*database*/) {
    static const std::string small = picture::of_icon(192);
    static const std::string large = picture::of_icon(512);
    return png_response(is_large ? large : small);
  });
}

void get_picture(const HttpCall& call) {
  answer_off_loop(
      call, [rules = call.name, from = call.request->parameter("from")](Database& /*database*/) {
        if (const auto known = new_game(rules); !known) {
          return error_response(404, protocol::code::unknown_rules, known.error().message);
        }
        const auto game = game_of({.rules = rules, .from = from});
        return game ? png_response(picture::of_board(*game)) : game.error();
      });
}

}  // namespace ludus::server
