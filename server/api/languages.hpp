#pragma once

#include <string>

#include "protocol/codec.hpp"
#include "protocol/phrasebook.hpp"
#include "server/net/http.hpp"

namespace ludus::server {

/// For the request's `lang`. Null for English, and for a language that the server lacks.
const protocol::Phrasebook* phrasebook_for(const HttpRequest& request);

/// The file with the words that the page will most likely ask for, so that it can be on its way.
std::string_view likely_words(const HttpRequest& request);

template <class Document>
HttpResponse translated_response(const HttpRequest& request, Document document) {
  if (const protocol::Phrasebook* phrasebook = phrasebook_for(request)) {
    phrasebook->translate(document);
  }
  return json_response(protocol::encode_document(document));
}

}  // namespace ludus::server
