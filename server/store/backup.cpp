#include "server/store/backup.hpp"

#include <cerrno>
#include <chrono>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/core/matches/match.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/journal_follower.hpp"
#include "server/store/queries.hpp"
#include "server/store/replacement.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/store.hpp"

namespace ludus::server {
namespace {

namespace fs = std::filesystem;

void throw_if(bool failed, const fs::path& path) {
  if (failed) {
    throw std::system_error(errno, std::generic_category(), path.string());
  }
}

/// A database under a temporary name, which is deleted unless it gets its real one.
class Draft {
 public:
  Draft(const fs::path& path, const fs::path& target)
      : target_(fs::absolute(target)), path_(fs::absolute(path)) {
    // Unlike SQLite, this says plainly why a file cannot be made.
    const int descriptor = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    throw_if(descriptor < 0, target_.parent_path());
    close(descriptor);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    std::error_code ignored;
    for (const char* suffix : database_suffixes) {
      fs::remove(path_ + suffix, ignored);
    }
  }

  const std::string& path() const { return path_; }

  void publish() {
    // SQLite does not say when it fails to move the log into the database as it closes.
    if (fs::exists(path_ + "-wal")) {
      throw StoreError("the copy could not be finished");
    }
    sync_to_disk(path_);
    fs::rename(path_, target_);
    sync_to_disk(target_.parent_path());
  }

 private:
  fs::path target_;
  std::string path_;
};

struct Contents {
  std::string summary;
  std::vector<std::string> matches_with_dice;  ///< The unfinished ones.
};

/// Checks every page of a database that nothing is writing to, and replays its unfinished matches.
Contents check_contents(const std::string& path) {
  Sqlite database(path, Sqlite::Access::frozen);
  if (database.version() == 0) {
    throw StoreError("it is empty");
  }
  database.check_pages(true);
  const Snapshot journal = read_unmigrated(database);
  Contents contents{fmt::format("players: {}, finished matches: {}, unfinished: {}",
                                database.number("SELECT count(*) FROM players"),
                                database.number("SELECT count(*) FROM archive"),
                                journal.matches.size())};
  for (const auto& [id, record] : journal.matches) {
    if (const auto match = Match::restore(record, journal.now); !match) {
      throw StoreError("it is damaged: " + match.error().message);
    }
    if (record.header.seed) {
      contents.matches_with_dice.push_back(id);
    }
  }
  return contents;
}

std::string seed_warning(const Contents& contents) {
  std::string list;
  for (const std::string& match : contents.matches_with_dice) {
    list += "  " + match + "\n";
  }
  const char* warning =
      "these matches have dice. If one finished after the backup, its players know its seed; "
      "`admin end MATCH` voids it:\n";
  return list.empty() ? "" : warning + list;
}

/// Clients ignore a state whose rev is below one that they have seen, and the lost server went on
/// past the backup. Microseconds since 1970 are beyond any rev that it can have reached.
void skip_used_revs(const std::string& path) {
  Store store(path);
  const Snapshot snapshot = store.recover();
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  const std::uint64_t revs =
      std::chrono::duration_cast<std::chrono::microseconds>(since_1970).count();
  store.commit(
      std::vector<Change>{Heartbeat{snapshot.now, std::max(revs, snapshot.revs_reserved)}});
}

/// So that a restore by root leaves a file that the server's own user can open.
void give_to_owner_of(const fs::path& folder, const fs::path& file) {
  struct stat status{};
  throw_if(stat(folder.c_str(), &status) != 0, folder);
  throw_if(geteuid() == 0 && chown(file.c_str(), status.st_uid, status.st_gid) != 0, file);
}

}  // namespace

Expected<std::string> back_up(const fs::path& data, const fs::path& file) {
  const auto folder = DataFolder::visit(data);
  if (!folder) {
    return folder.error();
  }
  try {
    if (fs::exists(Replacement(folder->database()).pending())) {
      throw StoreError("a restore is unfinished there; start the server, which finishes it");
    }
    if (!fs::exists(folder->database())) {
      throw StoreError("there is no such database; is --data right?");
    }
    if (fs::is_directory(file)) {
      throw StoreError("that is a folder; name a new file in it");
    }
    if (fs::exists(file)) {
      throw StoreError("that file exists already; choose another name");
    }
    Draft draft(fmt::format("{}.{}.part", file.string(), getpid()), file);
    Sqlite(folder->database(), Sqlite::Access::read).run("VACUUM INTO ?", draft.path());
    const Contents contents = check_contents(draft.path());
    draft.publish();
    return fmt::format("backed up to {} ({})\n", file.string(), contents.summary);
  } catch (const std::runtime_error& error) {
    return Failure{fmt::format("cannot back up {} to {}: {}", folder->database(), file.string(),
                               error.what())};
  }
}

Expected<std::string> restore(const fs::path& data, const fs::path& file) {
  const auto folder = DataFolder::hold(data);
  if (!folder) {
    return folder.error();
  }
  const Replacement replacement(folder->database());
  try {
    if (fs::is_directory(file)) {
      throw StoreError("that is a folder; name a backup's file, or the ludus.db in a data folder");
    }
    Draft draft(replacement.draft(), replacement.pending());
    // By way of SQLite, which also reads the log if this is a copy of a whole data folder.
    const bool has_log = fs::exists(file.string() + "-wal");
    Sqlite(file, has_log ? Sqlite::Access::read : Sqlite::Access::frozen)
        .run("VACUUM INTO ?", draft.path());
    const Contents contents = check_contents(draft.path());
    skip_used_revs(draft.path());
    give_to_owner_of(folder->path(), draft.path());
    draft.publish();
    const auto aside = replacement.settle();
    const std::string moved = aside ? "the database that was there is now " + *aside + "\n" : "";
    return fmt::format("restored to {} ({})\n{}{}", folder->database(), contents.summary, moved,
                       seed_warning(contents));
  } catch (const std::runtime_error& error) {
    const auto trouble = folder->write_trouble();
    const bool decided = access(replacement.pending().c_str(), F_OK) == 0;
    return Failure{fmt::format("cannot {} {}: {}{}", decided ? "finish restoring" : "restore",
                               file.string(), trouble ? trouble->message : error.what(),
                               decided ? ". The server finishes it when it starts" : "")};
  }
}

}  // namespace ludus::server
