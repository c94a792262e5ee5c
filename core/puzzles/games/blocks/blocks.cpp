#include "core/puzzles/games/blocks/blocks.h"

#include "core/engine/compare/comparison.h"
#include "core/engine/puzzle/threads_setting.h"
#include "core/engine/run/random.h"
#include "core/puzzles/games/blocks/notation.h"
#include "core/puzzles/games/blocks/openness.h"
#include "core/puzzles/games/search.h"
#include "core/puzzles/games/sum_search.h"

namespace rs::blocks {
namespace {

/// The largest board, walled off into rooms, with a cell taken here and there.
std::string boardOfRooms()
{
    Random random(3);
    Board board = readBoard(writeSize({maxSide, maxSide}));
    const auto take = [&](int row, int column) { board.free.rows[row] &= ~(Row{1} << column); };
    for (int top = 0; top < maxSide;) {
        const int wall = top + 3 + random.below(3);
        for (int column = 2 + random.below(4); column < maxSide; column += 4 + random.below(4)) {
            for (int row = top; row < std::min(wall, maxSide); ++row)
                take(row, column);
            // Compilers evaluate a call's arguments in different orders.
            const int left = column - 1 - random.below(2);
            take(std::min(top + random.below(wall - top), maxSide - 1), left);
        }
        if (wall < maxSide)
            board.free.rows[wall] = 0;
        top = wall + 1;
    }
    return writeBoard(board);
}

/// Warns if some region has more moves than an empty 9 × 9 board has for a 2 × 2 block.
Text warningFor(const Rules& rules)
{
    const std::size_t moves = rules.mostMovesInARegion();
    if (moves <= 64)
        return {};
    return moves <= 81 && rules.block() == Size{2, 2}
               ? Text::tr("Probably too open for any method but “Answer only, fast”.")
               : Text::tr("Probably too open to solve: draw some walls.");
}

CompareAbility comparison()
{
    return {Text::tr("steps"), Text::tr("columns, of 4 rows"), 2, 9,
            [](int columns) { return EnteredSettings{{"board", writeSize({4, columns})}}; }};
}

} // namespace

BlocksInstance::BlocksInstance(const Settings& settings)
    : InstanceOf(settings), m_block(readSize(settings.at("block"))),
      m_threads(threadCount(settings))
{
}

void BlocksInstance::checkLimits(const Algorithm& method) const
{
    const Rules& rules = problem();
    const int side = method.isTuned ? 10 : 9;
    // The estimate counts only a small share of the shapes, so a board that reaches this number has
    // far more than any method's table holds.
    constexpr int tooManyShapes = 3'000'000;
    if (rules.block() == Size{2, 2} && hasOpenArea(rules.start(), {side, side + 1}))
        throw Error(rules.tooLarge(), "board", ErrorKind::TooLarge);
    if (hasMoreShapesThan(rules, tooManyShapes)) {
        throw Error(rules.tooLarge().then(
                        Text::tr("Play could leave more than %1 shapes, which is the limit.")
                            .with(tooManyShapes)),
                    "board", ErrorKind::TooLarge);
    }
}

Description BlocksInstance::describe() const
{
    const Size block = m_block;
    const Text size = Text::tr("%1\u00a0×\u00a0%2").with(block.height, block.width);
    return games::withTheory(
        {block.height * block.width == 2 ? Text::tr("Cram") : Text::tr("Blocks"),
         Text::tr("Take turns to put down a %1 block. Whoever can’t, loses.").with(size),
         {Text::tr("Two players take turns to put a %1 block on free cells of the board.")
              .with(size)
              .then(block.height != block.width ? Text::tr("It may be turned.") : Text())
              .then(Text::tr("Whoever has no room for one loses."))},
         Text::tr("Click or drag on the board to fill or free cells."),
         warningFor(problem())});
}

std::string BlocksInstance::tunedMethod() const
{
    // Up to the size of an empty 7 × 7 board, a memo shared between many boards is faster.
    return problem().mostMovesInARegion() > 36 ? "fast" : "";
}

Puzzle puzzle()
{
    using namespace games;
    return {
        .id = "blocks",
        .name = Text::tr("Blocks"),
        .family = Text::tr("Games"),
        .settings =
            {{.key = "board",
              .type = Setting::Type::List,
              .label = Text::tr("Board"),
              .help = Text::tr("The size of an empty board, like 4x4, or its rows, like "
                               "000/010, with 0 for free and 1 for taken. Up to %1 × %1.")
                          .with(maxSide),
              .initial = "4x4",
              .tidyList = [](std::string_view typed) { return writeBoard(readBoard(typed)); },
              .joint = "",
              .separator = "/"},
             {.key = "block",
              .type = Setting::Type::List,
              .label = Text::tr("Block"),
              .help = Text::tr("The size of a block, which may be turned. 1x2 is the game "
                               "of Cram."),
              .initial = "2x2",
              .tidyList = [](std::string_view typed) { return writeSize(readSize(typed)); }},
             threadsSetting()},
        .presets = {{"four", Text::tr("Four by four"), {}},
                    {"regions",
                     Text::tr("Two regions"),
                     {{"board", "00010000/00010000/00010000/11111111"}},
                     "grundy"},
                    {"cram", Text::tr("Cram"), {{"board", "3x3"}, {"block", "1x2"}}},
                    {"rooms", Text::tr("Many small rooms"), {{"board", boardOfRooms()}}, "grundy"}},
        .algorithms = {searchMethod<Rules>(Memoization::None),
                       searchMethod<Rules>(Memoization::Positions),
                       grundyMethod([] { return Memo(shapeTableLimit); }), fastMethod()},
        .detailNames = {Text::tr("Every step"), Text::tr("First moves only"),
                        Text::tr("Results only")},
        .read = readInstance<BlocksInstance>,
        .abilities = {playAbility(), homeworkAbility(), exercise(), checkAbility(),
                      listingAbility(), comparison(), resultMark()},
    };
}

} // namespace rs::blocks
