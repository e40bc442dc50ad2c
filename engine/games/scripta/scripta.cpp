#include "engine/games/scripta/scripta.hpp"

#include "engine/core/model.hpp"
#include "engine/games/race.hpp"

namespace ludus {

namespace {

/// "2, 3 and 5".
std::string list_dice(std::span<const std::uint8_t> dice) {
  std::string text;
  for (std::size_t index = 0; index < dice.size(); ++index) {
    if (index > 0) {
      text += index + 1 == dice.size() ? " and " : ", ";
    }
    text += std::to_string(dice[index]);
  }
  return text;
}

template <class Position>
std::string distance_refusal(const Position& position, Step step) {
  const auto dice = position.dice_left();
  const std::string left =
      (dice.size() == 1 ? "the die left is " : "the dice left are ") + list_dice(dice);
  const std::string distance = std::to_string(step.to - step.from);
  if (step.to == Position::goal()) {
    return "bearing off from point " + std::to_string(step.from) + " needs exactly " + distance +
           ", and " + left;
  }
  return "a step moves a piece by one die, and no die shows " + distance + ": " + left;
}

template <class Position>
std::pair<EventCause, std::string> why_unplayable(const Position& position) {
  const Side side = position.turn();
  const int smallest = position.dice_left().front();
  const std::uint64_t reached = std::uint64_t{position.army(side).occupied()} << smallest;
  if ((reached & Position::shared_points) != 0) {
    return {EventCause::closed, "every point within reach is closed"};
  }
  return {EventCause::exact_die, "bearing off needs the exact die"};
}

/// Adds every longer route that carries the piece on from the end of `path`.
template <class Position>
void extend_routes(const Position& position, std::vector<Step>& path, std::vector<std::string> hits,
                   std::vector<Route>& routes) {
  const Step last = path.back();
  if (position.hits(last.to)) {
    hits.push_back(Position::place_id(position.turn(), last.to));
  }
  if (path.size() > 1) {
    Route route{.move = race::write_move(path.front().from, last.to, Position::goal()),
                .hits = hits};
    const bool known = std::ranges::any_of(routes, [&](const Route& other) {
      return other.move == route.move && other.hits == route.hits;
    });
    if (!known) {
      std::ranges::transform(path, std::back_inserter(route.steps), Position::write);
      routes.push_back(std::move(route));
    }
  }
  const Position next = after(position, last);
  if (next.next() == Action::roll) {
    return;
  }
  for (const Step step : next.steps()) {
    if (step.from == last.to) {
      path.push_back(step);
      extend_routes(next, path, hits, routes);
      path.pop_back();
    }
  }
}

/// A point as it lies on the board: twelve columns, with a gap after the sixth. The track runs
/// along the middle row, back along the top and then along the bottom.
template <class Position>
Place place_of(Side side, int point) {
  constexpr int first_top_point = Position::first_home_point - 12;
  int column = point - Position::first_home_point;
  double y = 2;
  if (point < first_top_point) {
    const bool from_the_right = side == Side::black && point <= Position::last_private_point;
    column = from_the_right ? 12 - point : point - 1;
    y = 1;
  } else if (point < Position::first_home_point) {
    column = Position::first_home_point - 1 - point;
    y = 0;
  }
  // The letters are those of the board from Ostia.
  const int sixth = y == 1 ? 0 : 1 + (point - first_top_point) / 6;
  return {.id = Position::place_id(side, point),
          .x = column < 6 ? column : column + 1.0,
          .y = y,
          .mark = std::string(1, static_cast<char>('A' + sixth))};
}

}  // namespace

template <class Track>
ScriptaOn<Track>::ScriptaOn(int pieces) : pieces_(pieces) {
  for (int piece = 0; piece < pieces; ++piece) {
    armies_.white.add(scripta::start);
    armies_.black.add(scripta::start);
  }
}

template <class Track>
Step ScriptaOn<Track>::roll(std::span<const int> faces) {
  Faces sorted{};
  std::ranges::partial_sort_copy(faces, sorted);
  const auto index = static_cast<int>(std::ranges::find(rolls, sorted) - rolls.begin());
  assert(index < roll_count);
  return make_step(Action::roll, 0, index);
}

template <class Track>
std::string ScriptaOn<Track>::place_id(Side side, int point) {
  return point <= last_private_point ? race::private_id(side, point) : std::to_string(point);
}

template <class Track>
std::string ScriptaOn<Track>::write(Step step) {
  if (step.action != Action::roll) {
    return race::write_move(step.from, step.to, goal());
  }
  std::string text = "r";
  for (const int face : rolls[step.to]) {
    text += static_cast<char>('0' + face);
  }
  return text;
}

template <class Track>
Expected<Step> ScriptaOn<Track>::parse(std::string_view text) const {
  if (text.size() == 4 && text[0] == 'r' && text.find_first_not_of("123456", 1) >= text.size()) {
    const Step step = roll(std::array{text[1] - '0', text[2] - '0', text[3] - '0'});
    if (write(step) != text) {
      return Failure{"a roll is written with its dice in ascending order: " + write(step)};
    }
    return step;
  }
  if (const std::optional<Step> move = race::parse_move(text, goal())) {
    return *move;
  }
  return race::unreadable(*this, text);
}

template <class Track>
std::string ScriptaOn<Track>::refusal(Step step) const {
  if (const std::optional<std::string> common = race::refusal(*this, step)) {
    return *common;
  }
  const std::string mover = notation::name(turn_);
  if (army(turn_).count(step.from) == 0) {
    return race::nothing_on(turn_, step.from, "point");
  }
  if (hit(turn_) > 0 && step.from != scripta::start) {
    return mover + " must first bring back " + notation::counted(hit(turn_), "hit piece") +
           ", as in " + write(steps()[0]);
  }
  if (last_private_point > 0 && hand(turn_) > 0 && step.to > last_private_point) {
    return mover + " must enter " + notation::counted(hand(turn_), "more piece") +
           " before any goes past point 6";
  }
  if (step.to == goal() && !may_bear_off(turn_)) {
    return mover + " may bear off only when all its pieces are on points " +
           std::to_string(first_home_point) + " to " + std::to_string(goal() - 1);
  }
  const Side enemy = opponent(turn_);
  if (has_bit(army(enemy).stacked() & shared_points, step.to)) {
    return "point " + std::to_string(step.to) + " is closed by " +
           notation::counted(army(enemy).count(step.to), notation::name(enemy) + " piece");
  }
  return combined_refusal(step).value_or(distance_refusal(*this, step));
}

/// Why a move is no step although several dice add up to it. Empty if none do.
template <class Track>
std::optional<std::string> ScriptaOn<Track>::combined_refusal(Step move) const {
  std::vector<std::string> causes;
  std::vector<std::uint8_t> order(dice_left().begin(), dice_left().end());
  do {
    int reached = move.from;
    std::size_t used = 0;
    while (used < order.size() && reached < move.to) {
      reached += order[used++];
    }
    if (reached != move.to || used < 2) {
      continue;
    }
    const auto dice = std::span(order).first(used);
    const std::optional<std::string> cause = first_refusal(move.from, dice);
    if (!cause) {
      return write(move) + " takes a step for each of the dice " + list_dice(dice) +
             ", starting with " + race::write_move(move.from, move.from + dice[0], goal());
    }
    if (std::ranges::count(causes, *cause) == 0) {
      causes.push_back(*cause);
    }
  } while (std::ranges::next_permutation(order).found);

  std::optional<std::string> text;
  for (const std::string& cause : causes) {
    text = (text ? *text + ", and " : "the piece must land after each die, but ") + cause;
  }
  return text;
}

/// What stops a piece that goes on by these dice in turn, if anything does.
template <class Track>
std::optional<std::string> ScriptaOn<Track>::first_refusal(
    int from, std::span<const std::uint8_t> dice) const {
  ScriptaOn position = *this;
  for (const int die : dice) {
    const Step step = make_step(Action::move, from, from + die);
    if (!position.steps().contains(step)) {
      return position.refusal(step);
    }
    position.play_keeping_turn(step);
    from = step.to;
  }
  return std::nullopt;
}

template <class Track>
void ScriptaOn<Track>::narrate(Step step, std::vector<Event>& events) const {
  ScriptaOn played = *this;
  played.play_keeping_turn(step);
  const auto left = played.dice_left();
  if (step.action == Action::roll) {
    events.push_back(
        {.kind = EventKind::rolled, .dice = std::vector<int>(left.begin(), left.end())});
  } else {
    events.push_back(race::event(*this, step));
    if (hits(step.to)) {
      events.push_back({.kind = EventKind::hit, .from = place_id(turn_, step.to)});
    }
  }
  if (!left.empty() && !played.can_move()) {
    const auto [cause, why] = why_unplayable(played);
    events.push_back({.kind = EventKind::passed,
                      .dice = std::vector<int>(left.begin(), left.end()),
                      .why = why,
                      .cause = cause});
  }
}

template <class Track>
View ScriptaOn<Track>::view() const {
  View view;
  view.action = next();
  view.dice.assign(dice_left().begin(), dice_left().end());
  for (const Side side : both_sides) {
    const Points on_board =
        army(side).occupied() & ~Army::only(scripta::start) & ~Army::only(goal());
    view[side].places.reserve(count_bits(on_board));
    for_each_bit(on_board, [&](int point) {
      view[side].places.push_back({place_id(side, point), army(side).count(point)});
    });
    view[side].hand = hand(side);
    view[side].hit = hit(side);
    view[side].off = home(side);
  }
  return view;
}

template <class Track>
Geometry ScriptaOn<Track>::geometry() {
  Geometry board{.layout = Layout::rows, .width = 12, .height = 2};
  for (const Side side : both_sides) {
    for (int point = 1; point < goal(); ++point) {
      race::extend_track(board, side, place_of<ScriptaOn>(side, point));
    }
  }
  return board;
}

template <class Track>
std::vector<Route> ScriptaOn<Track>::routes() const {
  std::vector<Route> routes;
  if (dice_left().size() < 2) {
    return routes;
  }
  std::vector<Step> path;
  for (const Step first : steps()) {
    path.assign(1, first);
    extend_routes(*this, path, {}, routes);
  }
  return routes;
}

template class ScriptaOn<scripta::OstiaTrack>;
template class ScriptaOn<scripta::MurrayTrack>;
template class ModelOf<Scripta>;
template class ModelOf<MurrayScripta>;

}  // namespace ludus
