#pragma once

// The members of the engine's types that cross the wire. The engine itself does without Boost.

#include <boost/describe.hpp>

#include "engine/core/arrangement.hpp"
#include "engine/core/event.hpp"
#include "engine/core/game_info.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/outlook.hpp"
#include "engine/core/route.hpp"
#include "engine/core/view.hpp"
#include "engine/search/review.hpp"

namespace ludus {

BOOST_DESCRIBE_ENUM(Side, white, black)
BOOST_DESCRIBE_ENUM(Action, place, move, remove, roll)
BOOST_DESCRIBE_STRUCT(Dice, (), (count, faces))
BOOST_DESCRIBE_ENUM(PieceMark, dux, bound, unknown)
BOOST_DESCRIBE_STRUCT(Pieces, (), (places, hand, hit, off, marks))
BOOST_DESCRIBE_ENUM(EventKind, placed, moved, borne_off, captured, hit, rolled, again, passed,
                    unknown, bound, freed)
BOOST_DESCRIBE_ENUM(EventCause, unknown, mill, rosette, capture, zero, exact_roll, exact_die,
                    no_landing, closed)
BOOST_DESCRIBE_STRUCT(Event, (), (ply, side, kind, from, to, dice, why, lines, via, at, cause))
BOOST_DESCRIBE_ENUM(Layout, points, squares, rows, unknown)
BOOST_DESCRIBE_STRUCT(Place, (), (id, x, y, names, mark))
BOOST_DESCRIBE_STRUCT(Geometry, (), (layout, width, height, places, lines, tracks))
BOOST_DESCRIBE_STRUCT(Editor, (), (pieces, stack, hand, hit, removal, dice, quiet_moves, off, mark))
BOOST_DESCRIBE_STRUCT(Outlook, (), (winner, moves_left, repeating))
BOOST_DESCRIBE_STRUCT(Route, (), (move, steps, hits))
BOOST_DESCRIBE_STRUCT(Parameter, (), (name, symbol, min, max, usual, note))
BOOST_DESCRIBE_STRUCT(GameInfo, (),
                      (id, aliases, name, other_names, kind, summary, history, minutes, complexity,
                       rated, dice, pattern, parameters, goal, family))
BOOST_DESCRIBE_STRUCT(Reconstruction, (), (rules, name, by, difference, minutes))
BOOST_DESCRIBE_STRUCT(Family, (), (id, name, reconstructions))
BOOST_DESCRIBE_ENUM(Severity, inaccuracy, mistake, blunder)
BOOST_DESCRIBE_STRUCT(ReviewTotals, (), (luck, loss, choices, inaccuracies, mistakes, blunders))
BOOST_DESCRIBE_STRUCT(View, (), (white, black, action, dice))

}  // namespace ludus
