#include "core/catalogue.h"

#include "core/crossing/river.h"
#include "core/crossing/written/ferry.h"
#include "core/games/blocks/blocks.h"
#include "core/games/calendar/calendar.h"
#include "core/games/nim/nim.h"
#include "core/knowledge/birthday.h"
#include "core/knowledge/hats.h"
#include "core/knowledge/written/dialogue.h"
#include "core/queens/queens.h"
#include "core/text/readers.h"

#include <algorithm>

namespace rs {

const std::vector<Puzzle>& allPuzzles()
{
    static const std::vector<Puzzle> puzzles{
        queens::puzzle(), river::puzzle(),    birthday::puzzle(), hats::puzzle(),  blocks::puzzle(),
        nim::puzzle(),    calendar::puzzle(), dialogue::puzzle(), ferry::puzzle(),
    };
    return puzzles;
}

std::span<const Puzzle> catalogue()
{
    return {allPuzzles().begin(), std::ranges::find_if(allPuzzles(), &Puzzle::isWritten)};
}

const Puzzle& findPuzzle(std::string_view id)
{
    return readItem(id, allPuzzles(), &Puzzle::id, Abbreviations::Refused);
}

} // namespace rs
