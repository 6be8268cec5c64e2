#ifndef SQUAD_PLAYTEST_H
#define SQUAD_PLAYTEST_H

#include "squad.h"

tp_game squad_playtest(squad *game);

#endif
