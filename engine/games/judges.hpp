#pragma once

// The search::Judge of each position in visit.hpp.

#include "engine/games/latrunculi/judge.hpp"
#include "engine/games/morris/judge.hpp"
#include "engine/games/rota/judge.hpp"
#include "engine/games/scripta/judge.hpp"
#include "engine/games/ur/judge.hpp"
