// Matches for a passing visitor.

#include "tests/server/member.hpp"

namespace ludus::test {

TEST_CASE("a fleeting match lasts while it is watched, and ends a minute after it is left") {
  Rig rig({.compaction_floor = 1});
  Client visitor(rig, "Livia");
  visitor.ok(Create{.rules = "rota", .side = SideChoice::both, .fleeting = true});
  visitor.play("c");
  visitor.play("1");
  rig.run_for(1h);
  rig.flush();
  rig.crash(1min);
  rig.run_for(limits::fleeting_absence - 1s);
  CHECK(rig.hub().counts().unfinished_matches == 1);
  rig.run_for(2s);
  CHECK(rig.hub().counts().unfinished_matches == 0);
}

TEST_CASE("a fleeting match can be aborted at any time") {
  Rig rig;
  Client visitor(rig, "Livia");
  const std::string match =
      visitor.ok(Create{.rules = "rota", .side = SideChoice::both, .fleeting = true}).match;
  visitor.play("c");
  visitor.play("1");
  visitor.ok(Abort{match});
  CHECK(visitor.state().result == Result::aborted());
}

}  // namespace ludus::test
