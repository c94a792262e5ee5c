#include "core/catalogue.h"

#include "core/crossing/river.h"
#include "core/games/blocks/blocks.h"
#include "core/games/calendar/calendar.h"
#include "core/games/nim/nim.h"
#include "core/knowledge/birthday.h"
#include "core/knowledge/hats.h"
#include "core/queens/queens.h"
#include "core/text/readers.h"

namespace rs {

const std::vector<Puzzle>& catalogue()
{
    static const std::vector<Puzzle> puzzles{
        queens::puzzle(), river::puzzle(), birthday::puzzle(), hats::puzzle(),
        blocks::puzzle(), nim::puzzle(),   calendar::puzzle(),
    };
    return puzzles;
}

const Puzzle& findPuzzle(std::string_view id)
{
    return readItem(id, catalogue(), &Puzzle::id, Abbreviations::Refused);
}

} // namespace rs
