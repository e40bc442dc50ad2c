#pragma once

// The bodies of HTTP requests and answers.

#include <map>

#include "engine/core/arrangement.hpp"
#include "engine/core/event.hpp"
#include "engine/core/game_info.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/view.hpp"
#include "engine/search/review.hpp"
#include "protocol/common.hpp"
#include "protocol/page.hpp"

namespace ludus::protocol {

struct GameEntry : GameInfo {
  Geometry board;
};
BOOST_DESCRIBE_STRUCT(GameEntry, (GameInfo), (board))

struct Catalogue {
  std::vector<GameEntry> games;
  std::optional<std::vector<Family>> families;
};
BOOST_DESCRIBE_STRUCT(Catalogue, (), (games, families))

struct FamilyPage : Family {
  std::string page;
  std::vector<PageBlock> blocks;
};
BOOST_DESCRIBE_STRUCT(FamilyPage, (Family), (page, blocks))

struct RuleSet {
  std::string rules;
  GameEntry game;
  View start;
  std::string page;
  std::optional<std::string> blank_roll;
  std::optional<std::vector<PageBlock>> blocks;
  std::optional<Editor> editor;
};
BOOST_DESCRIBE_STRUCT(RuleSet, (), (rules, game, start, page, blank_roll, blocks, editor))

struct MatchReport {
  std::string match;
  std::string rules;
  Status status = Status::waiting;
  BySide<Nullable<Occupant>> players;
  std::vector<std::string> steps;
  std::string sides;
  Nullable<Result> result;
  Nullable<DiceProof> dice;
  std::int64_t created_at = 0;
  std::optional<TimeControl> time_control;
  std::optional<bool> rated;
  std::optional<std::string> from;
};
BOOST_DESCRIBE_STRUCT(MatchReport, (),
                      (match, rules, status, players, steps, sides, result, dice, created_at,
                       time_control, rated, from))

struct PastMatches {
  std::vector<MatchSummary> matches;
  Nullable<std::int64_t> next;
};
BOOST_DESCRIBE_STRUCT(PastMatches, (), (matches, next))

/// One step of a tree.
struct TreeNode {
  std::string step;
  std::optional<std::uint32_t> parent;  ///< An earlier node. Empty for a step from the start.
  std::optional<Side> side;
  std::optional<std::string> before;  ///< The comment that opens a variation.
  std::optional<std::string> comment;
  std::optional<std::vector<std::uint8_t>> glyphs;  ///< By their numbers in PGN.
};
BOOST_DESCRIBE_STRUCT(TreeNode, (), (step, parent, side, before, comment, glyphs))

/// A game with its variations and comments. Of the nodes that share a parent, the first is the main
/// line. It is a flat list, since a long game would nest deeper than JSON may.
struct GameTree {
  std::optional<std::string> comment;
  std::vector<TreeNode> nodes;
};
BOOST_DESCRIBE_STRUCT(GameTree, (), (comment, nodes))

struct RecordTag {
  std::string name;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(RecordTag, (), (name, value))

/// One of the games in a file of several. If it cannot be read, it has a `refusal` instead of
/// rules.
struct ListedGame {
  std::optional<std::string> file;  ///< Its name in a zip.
  std::optional<std::string> rules;
  BySide<std::optional<std::string>> names;
  std::optional<std::string> date;
  std::vector<std::string> steps;
  Nullable<Result> result;
  std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(ListedGame, (), (file, rules, names, date, steps, result, refusal))

struct RecordQuery {
  std::string rules;
  std::optional<std::string> from;
  GameTree tree;
  std::optional<BySide<std::optional<std::string>>> names;
  std::optional<Result> result;
  std::optional<std::vector<RecordTag>> tags;
};
BOOST_DESCRIBE_STRUCT(RecordQuery, (), (rules, from, tree, names, result, tags))

struct GivenPieces {
  std::vector<Stack> places;
  std::optional<int> hand;
  std::optional<int> hit;
  std::optional<PieceMarks> marks;
};
BOOST_DESCRIBE_STRUCT(GivenPieces, (), (places, hand, hit, marks))

/// An Arrangement in the terms of a View, with what is 0 or empty left out.
struct GivenArrangement {
  GivenPieces white;
  GivenPieces black;
  Side turn = Side::white;
  std::optional<Action> action;
  std::optional<std::vector<int>> dice;
  std::optional<int> quiet_moves;
};
BOOST_DESCRIBE_STRUCT(GivenArrangement, (), (white, black, turn, action, dice, quiet_moves))

struct PositionsQuery {
  std::optional<std::string> record;
  std::optional<std::string> rules;
  std::optional<std::vector<std::string>> steps;
  std::optional<std::uint32_t> since;
  std::optional<std::uint32_t> game;  ///< In a file of several, from 1.
  std::optional<std::string> from;
  std::optional<GivenArrangement> arrangement;
};
BOOST_DESCRIBE_STRUCT(PositionsQuery, (), (record, rules, steps, since, game, from, arrangement))

struct Frame {
  std::uint32_t ply = 0;
  Nullable<Side> turn;
  std::vector<std::string> legal;
  std::vector<Event> events;
  View position;
  std::string setup;
  std::optional<int> quiet_moves;
};
BOOST_DESCRIBE_STRUCT(Frame, (), (ply, turn, legal, events, position, setup, quiet_moves))

struct Positions {
  std::string rules;
  std::vector<std::string> steps;
  std::string sides;
  BySide<std::optional<std::string>> names;
  Nullable<Result> result;
  Nullable<DiceProof> dice;
  std::vector<Frame> frames;
  std::optional<std::vector<Route>> routes;
  std::optional<GameTree> tree;
  std::optional<std::vector<RecordTag>> tags;
  std::optional<std::uint32_t> game;
  std::optional<std::vector<ListedGame>> games;
  std::optional<std::string> from;
};
BOOST_DESCRIBE_STRUCT(Positions, (),
                      (rules, steps, sides, names, result, dice, frames, routes, tree, tags, game,
                       games, from))

struct AnalysisQuery {
  std::string rules;
  std::optional<std::vector<std::string>> steps;
  std::optional<std::uint32_t> ms;
  std::optional<std::string> from;
};
BOOST_DESCRIBE_STRUCT(AnalysisQuery, (), (rules, steps, ms, from))

struct StepValue {
  std::string step;
  double value = 0;
  bool exact = false;
};
BOOST_DESCRIBE_STRUCT(StepValue, (), (step, value, exact))

struct AnalysisReport {
  std::string rules;
  Side turn = Side::white;
  std::string best;
  double value = 0;
  bool exact = false;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::vector<StepValue> steps;
};
BOOST_DESCRIBE_STRUCT(AnalysisReport, (), (rules, turn, best, value, exact, depth, nodes, steps))

struct ReviewQuery {
  std::optional<std::string> match;
  std::optional<std::string> record;
  std::optional<std::string> rules;
  std::optional<std::vector<std::string>> steps;
  std::optional<std::uint32_t> game;
  std::optional<std::string> from;
};
BOOST_DESCRIBE_STRUCT(ReviewQuery, (), (match, record, rules, steps, game, from))

struct StepFault {
  Severity severity = Severity::inaccuracy;
  StepValue better;
};
BOOST_DESCRIBE_STRUCT(StepFault, (), (severity, better))

struct StepReview : StepValue {
  Side side = Side::white;
  std::optional<double> luck;
  std::optional<double> loss;
  std::optional<StepFault> fault;
};
BOOST_DESCRIBE_STRUCT(StepReview, (StepValue), (side, luck, loss, fault))

struct ReviewReport {
  std::string rules;
  double value = 0;
  bool exact = false;
  std::vector<StepReview> steps;
  BySide<ReviewTotals> totals;
  std::optional<std::string> from;
};
BOOST_DESCRIBE_STRUCT(ReviewReport, (), (rules, value, exact, steps, totals, from))

struct ReviewProgress {
  std::uint32_t done = 0;
  std::uint32_t total = 0;
  Nullable<ReviewReport> review;
  std::optional<std::uint32_t> ahead;  ///< While it waits: the reviews that come first.
};
BOOST_DESCRIBE_STRUCT(ReviewProgress, (), (done, total, review, ahead))

struct SolveReport {
  std::string rules;
  double value = 0;
  std::uint64_t positions = 0;
  std::optional<std::string> table;
};
BOOST_DESCRIBE_STRUCT(SolveReport, (), (rules, value, positions, table))

struct EndgameReport {
  std::string rules;
  int pieces = 0;
  std::uint64_t positions = 0;
  std::string folder;
  std::optional<double> value;  ///< Of the whole game, once every endgame is solved.
};
BOOST_DESCRIBE_STRUCT(EndgameReport, (), (rules, pieces, positions, folder, value))

struct Rating {
  double rating = 0;
  double deviation = 0;
  double volatility = 0;
  std::uint32_t games = 0;
  bool provisional = true;
};
BOOST_DESCRIBE_STRUCT(Rating, (), (rating, deviation, volatility, games, provisional))

struct Tally {
  std::uint32_t wins = 0;
  std::uint32_t draws = 0;
  std::uint32_t losses = 0;
};
BOOST_DESCRIBE_STRUCT(Tally, (), (wins, draws, losses))

struct Profile {
  std::string id;
  std::string name;
  AccountKind account = AccountKind::person;
  std::int64_t registered_at = 0;
  std::map<std::string, Rating> ratings;
  std::map<std::string, Tally> results;
};
BOOST_DESCRIBE_STRUCT(Profile, (), (id, name, account, registered_at, ratings, results))

struct RatingPoint {
  std::uint32_t games = 0;
  std::int64_t at = 0;
  int rating = 0;
};
BOOST_DESCRIBE_STRUCT(RatingPoint, (), (games, at, rating))

struct RatingHistory {
  std::string rules;
  std::vector<RatingPoint> points;
  std::optional<int> start;
};
BOOST_DESCRIBE_STRUCT(RatingHistory, (), (rules, points, start))

struct Leader {
  std::string id;
  std::string name;
  Rating rating;
};
BOOST_DESCRIBE_STRUCT(Leader, (), (id, name, rating))

struct Leaderboard {
  std::string rules;
  std::vector<Leader> players;
};
BOOST_DESCRIBE_STRUCT(Leaderboard, (), (rules, players))

struct ExportedMatch {
  std::string match;
  std::string record;
};
BOOST_DESCRIBE_STRUCT(ExportedMatch, (), (match, record))

struct ExportPage {
  std::vector<ExportedMatch> matches;
  Nullable<std::int64_t> next;
};
BOOST_DESCRIBE_STRUCT(ExportPage, (), (matches, next))

/// Finished public matches that are worth a look.
struct Showcase {
  std::vector<MatchSummary> recent;
  std::vector<MatchSummary> notable;
};
BOOST_DESCRIBE_STRUCT(Showcase, (), (recent, notable))

/// For how many days things are stored.
struct Retention {
  int unused_guests = 0;
  int aborted_matches = 0;
  int notices = 0;
  int reports = 0;
  int clubs = 0;
};
BOOST_DESCRIBE_STRUCT(Retention, (), (unused_guests, aborted_matches, notices, reports, clubs))

/// What the operator says about the server.
struct SiteInfo {
  std::string name = "Ludus";
  std::optional<std::string> contact;
  std::optional<std::vector<PageBlock>> imprint;
  std::optional<std::vector<PageBlock>> privacy;
  Retention retention;
};
BOOST_DESCRIBE_STRUCT(SiteInfo, (), (name, contact, imprint, privacy, retention))

struct DeviceToken {
  Nullable<std::string> token;
};
BOOST_DESCRIBE_STRUCT(DeviceToken, (), (token))

struct Health {
  std::string status;
  std::string version;
};
BOOST_DESCRIBE_STRUCT(Health, (), (status, version))

}  // namespace ludus::protocol
