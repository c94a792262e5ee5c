#include "ui/scenes/scene_list.h"

#include <map>

namespace rs::ui {

const Scene& sceneFor(const Puzzle& puzzle)
{
    static const std::map<std::string, const Scene*> scenes{
        {"queens", &chessboardScene()}, {"river", &riverbanksScene()},
        {"birthday", &dateGridScene()}, {"hats", &hatLineScene()},
        {"blocks", &blockBoardScene()}, {"nim", &heapsScene()},
        {"calendar", &calendarScene()}, {"knowledge", &worldsScene()},
        {"crossing", &ferryScene()},
    };
    return *scenes.at(puzzle.id);
}

} // namespace rs::ui
