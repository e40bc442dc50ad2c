#include "engine/games/ur/ur.hpp"

#include <numeric>

#include "engine/core/model.hpp"
#include "engine/games/race.hpp"

namespace ludus {

namespace {

struct Cell {
  int x;
  int y;
};

/// Where a square of white's path lies. Black's path is its mirror image, top to bottom.
Cell white_cell(Ur::Variant variant, int square) {
  static constexpr std::array<Cell, 3> finkel_end{{{7, 1}, {7, 0}, {6, 0}}};
  static constexpr std::array<Cell, 5> masters_end{{{6, 2}, {7, 2}, {7, 1}, {7, 0}, {6, 0}}};
  if (square <= 4) {
    return {4 - square, 0};
  }
  if (square <= 11 || variant == Ur::Variant::aseb) {
    return {square - 5, 1};
  }
  return variant == Ur::Variant::finkel ? finkel_end[square - 12] : masters_end[square - 12];
}

std::pair<EventCause, std::string> why_unplayable(const Ur& position, int distance) {
  if (distance == 0) {
    return {EventCause::zero, "a roll of 0 moves nothing"};
  }
  const Side side = position.turn();
  const Ur::Squares within_reach = bit(position.goal() - distance + 1) - 1;
  if (position.hand(side) == 0 && (position.pieces(side) & within_reach) == 0) {
    return {EventCause::exact_roll, "bearing off needs the exact roll"};
  }
  return {EventCause::no_landing,
          "no piece can land " + notation::counted(distance, "square") + " ahead"};
}

}  // namespace

Step Ur::roll(std::span<const int> faces) const {
  const int total = std::accumulate(faces.begin(), faces.end(), 0);
  return make_step(Action::roll, 0, total == 0 && masters() ? 4 : total);
}

std::string Ur::place_id(Side side, int square) const {
  const Squares shared = seen_by_opponent(bit(square));
  if (shared == 0) {
    return race::private_id(side, square);
  }
  return std::to_string(side == Side::white ? square : std::countr_zero(shared));
}

std::string Ur::write(Step step) const {
  if (step.action == Action::roll) {
    return 'r' + std::to_string(step.to);
  }
  return race::write_move(step.from, step.to, goal());
}

Expected<Step> Ur::parse(std::string_view text) const {
  if (text.size() == 2 && text[0] == 'r' && text[1] >= (masters() ? '1' : '0') && text[1] <= '4') {
    return make_step(Action::roll, 0, text[1] - '0');
  }
  if (const std::optional<Step> move = race::parse_move(text, goal())) {
    return *move;
  }
  return race::unreadable(*this, text);
}

std::string Ur::refusal(Step step) const {
  if (const std::optional<std::string> common = race::refusal(*this, step)) {
    return *common;
  }
  if (step.from == 0 ? hand(turn_) == 0 : !has_bit(pieces(turn_), step.from)) {
    return race::nothing_on(turn_, step.from, "square");
  }
  const std::string rolled = "the roll is " + std::to_string(distance_);
  const int distance = step.to - step.from;
  if (distance != distance_ && step.to == goal()) {
    return "bearing off from square " + std::to_string(step.from) + " needs exactly " +
           std::to_string(distance) + ", and " + rolled;
  }
  if (distance != distance_) {
    return rolled + ", so a piece must move exactly " + notation::counted(distance_, "square");
  }
  const std::string square = "square " + std::to_string(step.to);
  if (has_bit(pieces(turn_), step.to)) {
    return square + " already holds a " + notation::name(turn_) + " piece";
  }
  return square + " is a rosette, where the " + notation::name(opponent(turn_)) + " piece is safe";
}

void Ur::narrate(Step step, std::vector<Event>& events) const {
  if (step.action == Action::roll) {
    const std::vector<int> rolled(1, step.to);
    events.push_back({.kind = EventKind::rolled, .dice = rolled});
    if (targets(step.to) == 0) {
      const auto [cause, why] = why_unplayable(*this, step.to);
      events.push_back({.kind = EventKind::passed, .dice = rolled, .why = why, .cause = cause});
    }
    return;
  }
  events.push_back(race::event(*this, step));
  if (has_bit(enemies(), step.to)) {
    events.push_back({.kind = EventKind::hit, .from = place_id(turn_, step.to)});
  }
  if (has_bit(rosettes(), step.to)) {
    events.push_back(
        {.kind = EventKind::again, .why = "landed on a rosette", .cause = EventCause::rosette});
  } else if (rolls_for_capture(step)) {
    events.push_back(
        {.kind = EventKind::again, .why = "made a capture", .cause = EventCause::capture});
  }
}

View Ur::view() const {
  View view;
  view.action = next();
  if (distance_ > 0) {
    view.dice.push_back(distance_);
  }
  for (const Side side : both_sides) {
    view[side].places.reserve(count_bits(pieces(side)));
    for_each_bit(pieces(side),
                 [&](int square) { view[side].places.push_back({place_id(side, square)}); });
    view[side].hand = hand(side);
    view[side].off = home(side);
  }
  return view;
}

Geometry Ur::geometry() const {
  const double width = variant_ == Variant::aseb ? 11 : 7;
  Geometry board{.layout = Layout::squares, .width = width, .height = 2};
  for (const Side side : both_sides) {
    for (int square = 1; square < goal(); ++square) {
      const Cell cell = white_cell(variant_, square);
      Place place{.id = place_id(side, square),
                  .x = static_cast<double>(cell.x),
                  .y = side == Side::white ? cell.y : board.height - cell.y};
      if (has_bit(rosettes(), square)) {
        place.mark = "rosette";
      }
      race::extend_track(board, side, place);
    }
  }
  return board;
}

template class ModelOf<Ur>;

}  // namespace ludus
