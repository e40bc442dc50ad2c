#include "server/core/notices/inboxes.hpp"

#include <algorithm>

#include "server/core/matches/state.hpp"

namespace ludus::server {
namespace {

using protocol::NoticeKind;

}  // namespace

std::vector<protocol::Notice> Inboxes::of(const std::string& player) const {
  std::vector<protocol::Notice> notices;
  for (const protocol::Tournament& tournament : starting_soon_) {
    const Club* club = lobby_.clubs().find(tournament.club);
    const MemberRecord* member = club != nullptr ? find_member(club->record, player) : nullptr;
    if (member != nullptr && member->entry != Participation::out) {
      notices.push_back({.kind = NoticeKind::tournament, .tournament = tournament});
    }
  }
  for (const LiveMatch* live : lobby_.matches().of(player)) {
    if (const auto kind = what_waits(*live, player)) {
      notices.push_back({*kind, own_summary(*live)});
      notices.back().summary->spectators = 0;  // Their coming and going is no news.
    }
  }
  for (protocol::MatchSummary& summary : lobby_.challenges().to(player)) {
    notices.push_back({NoticeKind::challenge, std::move(summary)});
  }
  for (const NoticeRecord* unseen : unseen_.of(player)) {
    protocol::Notice& notice =
        notices.emplace_back(protocol::Notice{NoticeKind::result, summarize(unseen->match)});
    if (has_offer_for(unseen->match, player)) {
      notice.kind = NoticeKind::offer;
      notice.summary->offers = {{on_wire(unseen->match.offers.front())}};
    }
  }
  return notices;
}

std::optional<NoticeKind> Inboxes::what_waits(const LiveMatch& live,
                                              const std::string& player) const {
  const Match& match = live.match;
  const Side side = *match.side_of(player);
  if (!match.is_between_two() || (match.is_present(side) && !match.is_correspondence())) {
    return std::nullopt;
  }
  if (has_offer_for(match.header, player)) {
    return NoticeKind::offer;
  }
  return match.game().turn() == side ? std::optional(NoticeKind::turn) : std::nullopt;
}

bool Inboxes::has_offer_for(const MatchHeader& match, const std::string& player) const {
  return std::ranges::any_of(match.offers, [&](const Offer& offer) {
    const Occupant& maker = *match.players[offer.by];
    return maker.id != player && !is_deleted(maker) && !players_.has_blocked(player, maker.id);
  });
}

std::vector<protocol::Notice> Inboxes::show(const std::string& player) {
  std::vector<protocol::Notice> notices = of(player);
  if (const auto touched = touched_.find(player); touched != touched_.end()) {
    touched->second = true;  // This connection and the others may now differ.
  } else if (!notices.empty()) {
    shown_[player] = notices;
  }
  return notices;
}

void Inboxes::touch(const std::string& player) {
  if (!players_.connections_of(player).empty()) {
    touched_.try_emplace(player, false);
    sending_due_ = std::min(sending_due_, context_.now() + limits::inbox_batch);
  }
}

void Inboxes::note_calendar(const std::vector<protocol::Tournament>& calendar) {
  calendar_ = calendar;
  remind();
}

void Inboxes::run_due() {
  if (reminding_due_ <= context_.now()) {
    remind();
  }
  if (sending_due_ > context_.now()) {
    return;
  }
  sending_due_ = never;
  for (const auto& [player, is_owed] : std::exchange(touched_, {})) {
    std::vector<protocol::Notice> notices = of(player);
    const auto before = shown_.extract(player);
    if (is_owed || (before ? before.mapped() != notices : !notices.empty())) {
      players_.send_to(player, protocol::Inbox{notices});
    }
    if (!notices.empty() && !players_.connections_of(player).empty()) {
      shown_[player] = std::move(notices);
    }
  }
}

void Inboxes::remind() {
  // The wall clock may be set at any time, so even a distant start is looked at this often.
  constexpr Millis longest_wait = std::chrono::minutes(1);
  const bool had_any = !std::exchange(starting_soon_, {}).empty();
  reminding_due_ = never;
  for (protocol::Tournament tournament : calendar_) {
    const Millis wait =
        Millis(tournament.starts_at - context_.wall()) - limits::tournament_reminder;
    const Club* club = lobby_.clubs().find(tournament.club);
    if (wait > Millis::zero()) {
      reminding_due_ = std::min(reminding_due_, context_.now() + std::min(wait, longest_wait));
    } else if (tournament.status == Status::waiting && club != nullptr) {
      tournament.players = 0;  // Nor is each entry news.
      starting_soon_.push_back(std::move(tournament));
      for (const MemberRecord& member : club->record.members) {
        touch(member.player.id);
      }
    }
  }
  for (const auto& [player, notices] : shown_) {
    if (had_any && notices.front().tournament) {
      touch(player);
    }
  }
}

}  // namespace ludus::server
