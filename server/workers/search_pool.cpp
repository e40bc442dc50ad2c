#include "server/workers/search_pool.hpp"

#include <fmt/core.h>

#include "engine/disk/endgame_file.hpp"
#include "engine/disk/table_file.hpp"
#include "engine/search/bot.hpp"
#include "server/net/log.hpp"

namespace ludus::server {
namespace {

constexpr Millis least_search{2};

/// What a job may take now: its share of what is left of its time.
Millis share_of(Millis time, const Turn& turn) {
  const auto waited = std::chrono::duration_cast<Millis>(turn.waited);
  const auto parts = static_cast<Millis::rep>(turn.parts);
  return std::max({(time - waited) / parts, time / (4 * parts), least_search});
}

/// No clock runs for an analysis, so a useful answer is worth a wait, though not a time-out.
Millis analysis_share_of(Millis time, const Turn& turn) {
  const bool overdue = turn.waited > limits::analysis_patience;
  const Millis useful = overdue ? Millis::zero() : std::min(time, limits::useful_analysis_time);
  return std::max(share_of(time, turn), useful);
}

limits::Queue room_in(limits::Queue queue, bool rate_limits) {
  return {.per_address = rate_limits ? queue.per_address : queue.in_all, .in_all = queue.in_all};
}

/// The hub asks once for each turn, so none may be refused. Its limits on matches bound the queue.
constexpr limits::Queue room_for_every_match{.per_address = SIZE_MAX, .in_all = SIZE_MAX};

SolvedTables open_tables(const std::filesystem::path& folder) {
  SolvedTables tables;
  for (const std::filesystem::path& path : disk::tables_in(folder)) {
    if (const Expected<SolvedTable> table = disk::open_table(path)) {
      tables.add(*table);
      log::info(fmt::format("{} is solved, by {}", table->layout.rules(), path.string()));
    } else {
      log::warn(table.error().message + ". Bots and analysis will search instead");
    }
  }
  for (const auto variant : {Morris::Variant::merils, Morris::Variant::morris}) {
    for (const Failure& failure : disk::open_endgames(folder, variant, tables.endgames())) {
      log::warn(failure.message + ". Bots and analysis will search instead");
    }
  }
  return tables;
}

}  // namespace

SearchPool::SearchPool(EventLoop& loop, std::size_t bot_threads,
                       const std::filesystem::path& data_folder, bool rate_limits)
    : tables_(open_tables(data_folder)),
      bots_(loop, bot_threads, Priority::low, room_for_every_match),
      analyst_(loop, 1, Priority::low, room_in(limits::queued_analyses, rate_limits)),
      reviews_(loop, bot_threads, {.tables = &tables_, .stop = &stop_},
               room_in(limits::queued_reviews, rate_limits)) {
  const auto prepare = [](const Turn& /*turn*/) {
    prepare_search();
    return true;
  };
  analyst_.add({}, {.work = prepare, .done = [](bool /*worked*/) {}});
}

SearchPool::~SearchPool() {
  stop_ = true;
}

void SearchPool::choose(AskBot job, std::function<void(Step)> done) {
  const Asker asker = job.asker;
  std::string match = job.turn.match;
  auto work = [this, job = std::move(job)](const Turn& turn) {
    return choose_step(job.game, {.level = job.level,
                                  .seed = job.variety,
                                  .time = share_of(job.time, turn),
                                  .stop = &stop_,
                                  .tables = &tables_});
  };
  auto finish = [done = std::move(done)](std::optional<Step> step) {
    if (step) {
      done(*step);
    }
  };
  bots_.add(asker, FairPool::job_of<Step>(std::move(match), std::move(work), std::move(finish)));
}

void SearchPool::analyse(const Asker& asker, std::shared_ptr<const Game> game, Millis time,
                         std::function<void(std::optional<Analysis>)> done) {
  auto work = [this, game = std::move(game), time](const Turn& turn) {
    return ludus::analyse(*game, {.time = analysis_share_of(time, turn), .stop = &stop_}, &tables_);
  };
  analyst_.add(asker, FairPool::job_of<Analysis>("", std::move(work), std::move(done)));
}

}  // namespace ludus::server
