#pragma once

// The life of a match in the hub: opening, storing, showing and ending it.

#include "server/core/world.hpp"

namespace ludus::server {

/// Takes a new or a restored match into memory.
Table& add_table(World& world, Match match);
/// Makes and stores a match on these terms, giving it an id and a seed. Publish it next.
Table& open_table(World& world, MatchHeader terms, Game start);
void seat_player(World& world, Table& table, Side side, Occupant occupant);

/// Stores a change to the header or the clock.
void save(World& world, Table& table);

/// Shows a changed match to its watchers, and sees to what must follow: its alarm, a bot's turn.
void publish(World& world, Table& table);
/// Shows an unchanged match to one connection.
void show(World& world, const Table& table, ConnectionId to);

/// Stores a step that was just played, lets offers lapse, and ends the match if the step did.
/// Publish it next.
void record_step(World& world, Table& table, Side mover, StepPlayed entry);
/// Ends and archives a match. Publish it next.
void finish(World& world, Table& table, Result result);

/// Makes sure that the hub looks at the table by its next deadline.
void set_alarm(World& world, Table& table);
void ring_alarms(World& world);

}  // namespace ludus::server
