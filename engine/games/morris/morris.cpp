#include "engine/games/morris/morris.hpp"

#include <algorithm>

#include "engine/core/model.hpp"
#include "engine/games/placing.hpp"
#include "engine/games/shelf.hpp"

namespace ludus {

namespace {

constexpr std::array<std::string_view, morris::point_count> point_names{
    "d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7",  // outer square
    "d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6",  // middle square
    "d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5",  // inner square
};

/// A mill's points, from one end to the other.
std::vector<std::string> names_along(morris::Points mill) {
  std::vector<std::string> line;
  for_each_bit(mill, [&](int point) { line.push_back(Morris::place_name(point)); });
  std::ranges::sort(line);
  return line;
}

std::string removal_refusal(const Morris& position, int point) {
  const Side enemy = opponent(position.turn());
  const std::string name = Morris::place_name(point);
  if (position.next() != Action::remove) {
    const bool too_soon =
        position.variant() == Morris::Variant::merils && position.next() == Action::place;
    return too_soon ? "in Merils nothing is removed until all the pieces are placed"
                    : "a piece is removed only straight after closing a mill (three in a line)";
  }
  if (placing::owner(position, point) != enemy) {
    return "there is no " + notation::name(enemy) + " piece on " + name;
  }
  return "the piece on " + name + " is in a mill, and is safe while " + notation::name(enemy) +
         " has a piece outside one";
}

}  // namespace

std::string Morris::place_name(int point) {
  return std::string(point_names[point]);
}

std::optional<int> Morris::find_place(std::string_view name) {
  const auto point = static_cast<int>(std::ranges::find(point_names, name) - point_names.begin());
  return point < morris::point_count ? std::optional(point) : std::nullopt;
}

std::string Morris::write(Step step) const {
  return placing::write(*this, step);
}

Expected<Step> Morris::parse(std::string_view text) const {
  if (text.starts_with('x')) {
    if (const std::optional<int> point = find_place(text.substr(1))) {
      return make_step(Action::remove, 0, *point);
    }
  } else if (const std::optional<Step> step = placing::parse(*this, text)) {
    return *step;
  }
  return placing::unreadable(*this, text, "the points are where lines meet, from a1 to g7");
}

std::string Morris::refusal(Step step) const {
  if (step.action == Action::remove) {
    return removal_refusal(*this, step.to);
  }
  if (removing_) {
    return notation::name(turn_) + " has closed a mill, and must remove a " +
           notation::name(opponent(turn_)) + " piece, as in " + write(steps()[0]);
  }
  return placing::refusal(*this, step)
      .value_or(place_name(step.to) + " is not next to " + place_name(step.from) +
                " along a line, and only a side that is down to three pieces may fly");
}

void Morris::narrate(Step step, std::vector<Event>& events) const {
  if (step.action == Action::remove) {
    events.push_back({.kind = EventKind::captured, .from = place_name(step.to)});
    return;
  }
  events.push_back(placing::event(*this, step));
  if (!earns_removal(step)) {
    return;
  }
  const Points held = after(*this, step).pieces(turn_);
  auto& lines = events.back().lines.emplace();
  for (const Points mill : morris::mills_through[step.to]) {
    if ((mill & ~held) == 0) {
      lines.push_back(names_along(mill));
    }
  }
  events.push_back({.kind = EventKind::again, .why = "closed a mill", .cause = EventCause::mill});
}

View Morris::view() const {
  return placing::view(*this, pieces_each);
}

Geometry Morris::geometry() {
  Geometry board{.layout = Layout::points, .width = 6, .height = 6};
  for (const std::string_view name : point_names) {
    board.places.push_back(placing::place_at(std::string(name), name[0] - 'a', '7' - name[1]));
  }
  for (const Points mill : morris::mills) {
    board.lines.push_back(names_along(mill));
  }
  return board;
}

template class ModelOf<Morris>;

shelf::Entry shelf::merils() {
  return {.info = {.id = "merils",
                   .name = "Merils",
                   .other_names = {"Merels", "Merrills"},
                   .kind = "duel",
                   .summary = "Set out nine pieces in peace, then slide them into lines of three "
                              "to capture.",
                   .history = "Three nested squares are cut into the stones of many Roman sites, "
                              "though few can be dated and some may be far later. The name is "
                              "medieval, from a word for a counter. No Roman rules survive: these "
                              "are a modern reconstruction, in which capturing waits until every "
                              "piece is placed.",
                   .minutes = 15,
                   .complexity = 2,
                   .goal = "Slide into lines of three. Take seven pieces to win.",
                   .family = "merils"},
          .page = embedded::merils_page,
          .start =
              [](std::string_view) {
                return std::optional(make_game("merils", Morris(Morris::Variant::merils)));
              },
          .reconstructions = {{"merils", "Merils", "Pedar Foss",
                               "Nothing is captured until every piece is placed.", 15}},
          .family_page = embedded::morris_history};
}

shelf::Entry shelf::morris() {
  return {.info = {.id = "morris",
                   .name = "Nine Men's Morris",
                   .other_names = {"Mill", "Mühle"},
                   .kind = "duel",
                   .summary = "Make lines of three to take your opponent's pieces, one by one.",
                   .history = "A favourite across medieval Europe, described in Alfonso X's Book "
                              "of Games of 1283, and often said to go back to Rome. These are "
                              "today's standard rules. In a paper of 1996 Ralph Gasser showed by "
                              "computer that best play ends in a draw.",
                   .minutes = 15,
                   .complexity = 3,
                   .goal = "Each line of three takes a piece. Take seven to win.",
                   .family = "merils"},
          .page = embedded::morris_page,
          .start =
              [](std::string_view) {
                return std::optional(make_game("morris", Morris(Morris::Variant::morris)));
              },
          .reconstructions = {{"morris", "Nine Men's Morris", "Today's standard rules",
                               "Mills capture from the start, and protect their pieces.", 15}},
          .family_page = embedded::morris_history};
}

}  // namespace ludus
