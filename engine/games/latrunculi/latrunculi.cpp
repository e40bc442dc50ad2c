#include "engine/games/latrunculi/latrunculi.hpp"

#include "engine/core/model.hpp"
#include "engine/games/placing.hpp"

namespace ludus {

template <class Bits, LatrunculiVariant Variant>
Latrunculi<Bits, Variant> Latrunculi<Bits, Variant>::with_pieces(BySide<Bits> pieces,
                                                                 Side turn) const {
  Latrunculi position(grid_->columns, grid_->rows, this->pieces_each());
  position.mine_ = pieces[turn];
  position.theirs_ = pieces[opponent(turn)];
  position.my_hand_ = 0;
  position.their_hand_ = 0;
  position.turn_ = turn;
  return position;
}

template <class Bits, LatrunculiVariant Variant>
Expected<Step> Latrunculi<Bits, Variant>::parse(std::string_view text) const {
  if (const std::optional<Step> step = placing::parse(*this, text)) {
    return *step;
  }
  return placing::unreadable(*this, text, this->range_of_squares());
}

template <class Bits, LatrunculiVariant Variant>
std::string Latrunculi<Bits, Variant>::refusal(Step step) const {
  return placing::refusal(*this, step)
      .value_or(this->place_name(step.to) + " is not next to " + this->place_name(step.from) +
                ": a piece moves one square along a row or a column");
}

template <class Bits, LatrunculiVariant Variant>
void Latrunculi<Bits, Variant>::narrate(Step step, std::vector<Event>& events) const {
  events.push_back(placing::event(*this, step));
  const Bits captured = step.action == Action::move ? captures(step.to) : Bits{};
  this->tell_of(captured, EventKind::captured, events);
  if (captured != Bits{} && !piso) {
    events.push_back(
        {.kind = EventKind::again, .why = "made a capture", .cause = EventCause::capture});
  }
}

template <class Bits, LatrunculiVariant Variant>
View Latrunculi<Bits, Variant>::view() const {
  return placing::view(*this, this->pieces_each());
}

template <class Bits, LatrunculiVariant Variant>
Editor Latrunculi<Bits, Variant>::editor() const {
  return {.pieces = this->pieces_each(), .quiet_moves = Field::max_quiet_moves};
}

template <class Bits, LatrunculiVariant Variant>
Expected<Latrunculi<Bits, Variant>, SetupError> Latrunculi<Bits, Variant>::arranged(
    const Arrangement& arrangement) const {
  Latrunculi position = *this;
  if (auto error = position.arrange(arrangement, !piso)) {
    return *error;
  }
  // The hand tells whether this is a turn's second placement.
  const int per_turn = piso ? 1 : 2;
  const int held = position.my_hand_;
  const int as_turn_began = held == 0 ? 0 : held + ((this->pieces_each() - held) % per_turn);
  if (auto error =
          placing::check_hands(position, std::max(as_turn_began - per_turn, 0), as_turn_began)) {
    return *error;
  }
  return position;
}

template class Latrunculi<std::uint64_t>;
template class Latrunculi<WideBits>;
template class Latrunculi<std::uint64_t, LatrunculiVariant::piso>;
template class Latrunculi<WideBits, LatrunculiVariant::piso>;

template class ModelOf<SmallLatrunculi>;
template class ModelOf<LargeLatrunculi>;
template class ModelOf<SmallPiso>;
template class ModelOf<LargePiso>;

}  // namespace ludus
