#include "tests/simulation/player.hpp"

#include <array>
#include <tuple>

#include <doctest/doctest.h>

#include "engine/puzzles/set_file.hpp"
#include "protocol/digest.hpp"

namespace ludus::test {
namespace {

using namespace protocol;

constexpr std::array rule_sets{"rota",   "rota",   "ur:1", "ur-masters:1", "latrunculi:4x4:2",
                               "morris", "scripta"};
constexpr std::array setups{std::pair{"rota", "w.hand3_b.hand3_turn.b"},
                            std::pair{"morris", "w.a1.a4.a7_b.b2.d2.f4.g7_turn.w.remove"},
                            std::pair{"latrunculi:4x4:2", "w.a1.b2_b.c3.d4_turn.b.quiet55"},
                            std::pair{"scripta", "w.24.28_b.26.hit1_turn.b.dice25"}};
constexpr std::array offer_kinds{OfferKind::draw, OfferKind::takeback, OfferKind::takeback,
                                 OfferKind::rematch};

}  // namespace

void SimulatedPlayer::act() {
  if (!rig_.is_connected(connection_)) {
    connect();
  }
  read();
  if (!is_online() || (!chance_.one_in(4) && try_to_move())) {
    return;
  }
  if (chance_.one_in(20)) {
    practise();
  } else if (chance_.one_in(25)) {
    act_on_others();
  } else if (chance_.one_in(12)) {
    act_on_account();
  } else if (chance_.one_in(8)) {
    act_in_club();
  } else if (hosted_ && chance_.one_in(5)) {
    act_as_host(*hosted_);
  } else if (chance_.one_in(10)) {
    act_in_tournament();
  } else if (states_.empty() || chance_.one_in(3)) {
    act_outside();
  } else {
    act_in_match(State(chance_.pick(states_).second));
  }
}

void SimulatedPlayer::connect() {
  connection_ = rig_.connect(address_);
  greeted_ = false;
  states_.clear();
  rig_.send(connection_, {.body = Hello{.token = token_}});
}

void SimulatedPlayer::lose_link() {
  if (rig_.is_connected(connection_)) {
    rig_.disconnect(connection_);
  }
}

void SimulatedPlayer::resend_all() {
  if (!is_online()) {
    lose_link();
    return;
  }
  const std::int64_t last_before_fault = last_request_;
  read();
  for (const auto& [id, body] : unanswered_) {
    if (id <= last_before_fault) {
      rig_.send(connection_, {id, body});
    }
  }
}

void SimulatedPlayer::send(RequestBody body) {
  witness_.asked(id_, body);
  rig_.send(connection_, {++last_request_, body});
  unanswered_.emplace(last_request_, std::move(body));
}

void SimulatedPlayer::read() {
  for (const Message& message : std::exchange(rig_.inbox(connection_), {})) {
    if (const auto* state = std::get_if<State>(&message)) {
      witness_.saw(*state);
      REQUIRE(state->rev >= states_[state->match].rev);
      states_[state->match] = *state;
    } else if (const auto* ok = std::get_if<Ok>(&message)) {
      answered(ok->id, ok, nullptr);
    } else if (const auto* error = std::get_if<Error>(&message); error && error->id) {
      answered(*error->id, nullptr, error);
    } else if (error != nullptr) {
      // No identity is lost unless its owner asked for that.
      REQUIRE((error->code == code::banned || witness_.may_have_left(id_)));
      witness_.refused(*error);
      token_.reset();
      lose_link();
      return;
    } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
      welcomed(*welcome);
    } else if (const auto* paired = std::get_if<Paired>(&message)) {
      send(Watch{paired->match});
    } else if (const auto* waiting = std::get_if<Challenges>(&message)) {
      for (const MatchSummary& challenge : waiting->challenges) {
        chance_.one_in(4) ? send(DeclineChallenge{challenge.match}) : send(Join{challenge.match});
      }
    } else if (const auto* inbox = std::get_if<Inbox>(&message)) {
      witness_.saw(inbox->notices, id_);
    } else if (const auto* chat = std::get_if<Chat>(&message)) {
      heard(*chat);
    } else {
      read_of_club(message);
    }
  }
}

void SimulatedPlayer::read_of_club(const Message& message) {
  if (const auto* club = std::get_if<Club>(&message)) {
    witness_.saw(*club);
    if (club->classroom && std::ranges::count(club->classroom->hosts, id_, &Player::id) > 0) {
      hosted_ = *club;
    }
  } else if (const auto* desk = std::get_if<Desk>(&message)) {
    witness_.saw(*desk);
  } else if (const auto* own = std::get_if<Standing>(&message)) {
    const auto match = own->member ? own->member->match : std::nullopt;
    if (match && !states_.contains(*match)) {
      send(Watch{*match});
    }
  }
}

void SimulatedPlayer::welcomed(const Welcome& welcome) {
  if (welcome.player.id != id_) {
    unanswered_.clear();
    created_by_key_.clear();
  }
  witness_.saw(*welcome.inbox, welcome.player.id);
  greeted_ = true;
  token_ = welcome.token;
  id_ = welcome.player.id;
  for (const auto& [id, body] : unanswered_) {
    rig_.send(connection_, {id, body});
  }
  for (const std::string& match : welcome.matches) {
    send(Watch{match});
  }
}

void SimulatedPlayer::answered(const RequestId& id, const Ok* ok, const Error* error) {
  const auto request = unanswered_.extract(std::get<std::int64_t>(id));
  REQUIRE_FALSE(request.empty());
  if (error != nullptr) {
    witness_.refused(*error);
    return;
  }
  witness_.acknowledged(request.mapped(), *ok);
  witness_.practised(id_, request.mapped(), *ok);
  if (const auto* create = std::get_if<Create>(&request.mapped())) {
    const std::string& match = std::get<Create::Answer>(ok->answer).match;
    REQUIRE(created_by_key_.emplace(*create->key, match).first->second == match);
  } else if (const auto* unwatch = std::get_if<Unwatch>(&request.mapped())) {
    states_.erase(unwatch->match);
  }
}

void SimulatedPlayer::heard(const Chat& chat) {
  const auto known = states_.find(chat.match);
  if (known == states_.end()) {
    return;
  }
  const bool seated =
      is_seated(known->second, Side::white) || is_seated(known->second, Side::black);
  for (const ChatLine& line : chat.lines) {
    REQUIRE((seated || line.room == Room::spectators));
  }
}

bool SimulatedPlayer::is_seated(const State& state, Side side) const {
  return state.players[side] && state.players[side]->id == id_;
}

bool SimulatedPlayer::try_to_move() {
  bool moved = false;
  for (const auto& [match, state] : states_) {
    if (state.turn && is_seated(state, *state.turn) && !chance_.one_in(5)) {
      const std::string nonce = std::to_string(chance_.below(1'000'000));
      send(Move{
          .match = match, .seq = state.seq, .step = chance_.pick(state.legal), .nonce = nonce});
      moved = true;
    }
  }
  return moved;
}

void SimulatedPlayer::act_in_match(const State& state) {
  const std::string& match = state.match;
  if (state.offers && chance_.one_in(2)) {
    const std::uint32_t offer = chance_.pick(*state.offers).id;
    chance_.one_in(4) ? send(Decline{match, offer}) : send(Accept{match, offer});
  } else if (state.claim) {
    send(Claim{match, chance_.one_in(2) ? Claimed::win : Claimed::draw});
  } else if (state.status == Status::waiting && !chance_.one_in(8)) {
    send(Join{match});
  } else if (state.from && !state.rematch && (state.result || state.ply <= 2)) {
    // These two lead back to the setup.
    send(MakeOffer{match, state.result ? OfferKind::rematch : OfferKind::takeback, fresh_key()});
  } else if (state.result && chance_.one_in(2)) {
    send(Unwatch{match});
  } else if (state.rematch) {
    send(Watch{*state.rematch});
  } else {
    const std::vector<RequestBody> acts{
        MakeOffer{match, chance_.pick(offer_kinds), fresh_key()},
        MakeOffer{match, chance_.pick(offer_kinds), fresh_key()},
        Say{match, "ave", fresh_key()},
        Mute{match, chance_.one_in(2)},
        Hint{match},
        Move{.match = match, .seq = state.seq, .steps = std::vector<std::string>{"a1", "b2"}},
        chance_.one_in(4) ? RequestBody(Resign{match}) : History{match},
        chance_.one_in(4) ? RequestBody(Abort{match}) : ListRoutes{match},
        chance_.one_in(4) ? RequestBody(Unwatch{match}) : Claim{match}};
    send(chance_.pick(acts));
  }
}

void SimulatedPlayer::act_outside() {
  Create create{.rules = chance_.pick(rule_sets),
                .listed = chance_.one_in(2),
                .clock = any_clock(),
                .key = fresh_key()};
  if (chance_.one_in(5)) {
    create.bot = 1;
  } else if (chance_.one_in(8)) {
    create.side = SideChoice::both;
  } else {
    create.rated = chance_.one_in(2);
  }
  if (!create.rated.has_value() && create.listed == false) {
    create.fleeting = chance_.one_in(2);
  }
  if (chance_.one_in(5)) {
    std::tie(create.rules, create.from) = chance_.pick(setups);
    create.rated = chance_.one_in(10);
  }
  const auto& known = witness_.matches();
  const std::size_t recent = std::min<std::size_t>(known.size(), 8);
  const std::string match =
      known.empty() ? "none" : known[known.size() - 1 - chance_.below(recent)];
  const std::vector<RequestBody> acts{
      create,
      last_create_.value_or(create),
      Seek{.rules = "rota", .clock = any_clock(), .key = fresh_key()},
      Join{match},
      Join{match},
      Watch{known.empty() ? match : chance_.pick(known)},
      History{known.empty() ? match : chance_.pick(known)},
      chance_.one_in(2) ? RequestBody(WatchLobby{}) : UnwatchLobby{},
      chance_.one_in(2) ? RequestBody(Rename{fresh_key()}) : Transfer{}};
  const RequestBody& act = chance_.pick(acts);
  if (const auto* made = std::get_if<Create>(&act)) {
    last_create_ = *made;
  }
  send(act);
}

void SimulatedPlayer::act_in_club() {
  const std::string& club = witness_.latest_club();
  if (chance_.one_in(40)) {
    chance_.one_in(2) ? send(OpenClub{"Club", fresh_key()}) : send(CloseClub{club});
    return;
  }
  const std::vector<RequestBody> acts{
      WatchClub{club, true}, WatchClub{club}, StartRound{club, "rota", any_clock(), 1, fresh_key()},
      StartRound{club, "ur:1", any_clock(), 1, fresh_key()},
      chance_.one_in(4) ? RequestBody(EndRound{club, 1000}) : UnwatchClub{}};
  send(chance_.pick(acts));
}

void SimulatedPlayer::act_as_host(const Club& club) {
  const std::string& id = club.club;
  const auto anyone = [&] { return club.members.empty() ? id_ : chance_.pick(club.members).id; };
  if (club.round > 0 && chance_.one_in(8)) {
    send(EndRound{id, club.round});
    send(NewSeason{id, fresh_key()});
    return;
  }
  const auto verdict = static_cast<Verdict>(chance_.below(4));
  const std::vector<RequestBody> acts{
      SetClub{id,
              chance_.one_in(8),
              static_cast<NamePolicy>(chance_.below(3)),
              !chance_.one_in(4),
              {},
              {},
              chance_.one_in(2)},
      NameMember{id, anyone(), "Rufus"},
      AddPupils{id, "Ann\nBen"},
      EnterCode{chance_.pick(witness_.codes())},
      RenewCode{id, CodeKind::door, std::nullopt, fresh_key()},
      SetHost{id, anyone(), chance_.one_in(2)},
      StartRound{
          .club = id, .rules = "rota", .key = fresh_key(), .system = PairingSystem::round_robin},
      SetResult{id, club.round, 0, verdict},
      AddResult{id, anyone(), anyone(), verdict, fresh_key()},
      SetHomework{id, HomeworkKind::lesson, "rota", {"1", "2", "3", "4"}, fresh_key()},
      DropHomework{id, static_cast<std::uint32_t>(chance_.below(8))}};
  send(chance_.pick(acts));
}

void SimulatedPlayer::act_in_tournament() {
  const std::string& club = witness_.latest_tournament();
  if (chance_.one_in(12)) {
    Announce event{.name = "Open",
                   .rules = "ur:1",
                   .clock = TimeControl{60'000, 0},
                   .rated = chance_.one_in(3),
                   .key = fresh_key()};
    event.system = chance_.one_in(2) ? TournamentSystem::arena : TournamentSystem::swiss;
    (event.system == TournamentSystem::arena ? event.minutes : event.rounds) = 2;
    send(event);
    return;
  }
  send(WatchClub{club});
  send(SetEntry{
      club, chance_.one_in(6) ? static_cast<Participation>(chance_.below(3)) : Participation::in});
}

void SimulatedPlayer::act_on_account() {
  const std::string name = "Member " + std::string(1, static_cast<char>('a' + chance_.below(12)));
  const std::string password = "a password";
  if (chance_.one_in(60)) {
    chance_.one_in(2) ? send(DeleteAccount{password}) : send(SignOut{true});
    return;
  }
  const std::vector<RequestBody> acts{
      Register{name, password, fresh_key()},
      Register{name, password, fresh_key()},
      SignIn{name, password},
      Rename{name},
      Seek{.rules = "ur:1", .key = fresh_key(), .rated = true},
      Seek{.rules = "ur:1", .key = fresh_key(), .rated = true},
      Create{.rules = "ur:1", .key = fresh_key(), .rated = true, .opponent = name}};
  send(chance_.pick(acts));
}

void SimulatedPlayer::act_on_others() {
  if (states_.empty()) {
    return;
  }
  const State state = chance_.pick(states_).second;
  const auto& seat = state.players[chance_.pick(both_sides)];
  const std::string other = seat ? seat->id : "nobody";
  const std::vector<RequestBody> acts{
      Block{other, chance_.one_in(2)},
      ReportPlayer{other},
      ReportChat{state.match, other},
      ReportName{state.match, other},
      chance_.one_in(4) ? RequestBody(ClearInbox{}) : ListBlocks{},
      SubscribePush{"https://push.example/" + id_, to_base64url(std::string(65, '\4')),
                    to_base64url(std::string(16, 'a'))}};
  send(chance_.pick(acts));
}

void SimulatedPlayer::practise() {
  const std::string& puzzle = chance_.pick((*puzzles::shipped_set("rota"))->puzzles).id;
  const std::vector<RequestBody> acts{FinishStep{"rota", std::to_string(chance_.below(20))},
                                      FinishPuzzle{"rota", puzzle, chance_.one_in(2)},
                                      NextPuzzle{"rota"}};
  send(chance_.pick(acts));
}

std::optional<TimeControl> SimulatedPlayer::any_clock() {
  const std::array<std::optional<TimeControl>, 4> clocks{
      std::nullopt, TimeControl{5000, 0}, TimeControl{60'000, 1000}, TimeControl{.days = 1}};
  return chance_.pick(clocks);
}

std::string SimulatedPlayer::fresh_key() {
  return std::to_string(chance_.below(1'000'000'000'000));
}

}  // namespace ludus::test
