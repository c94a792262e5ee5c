// The picture of a written knowledge puzzle at one step.
#pragma once

#include "core/engine/inquiry/inquiry.h"
#include "core/puzzles/knowledge/elimination_play.h"
#include "core/puzzles/knowledge/written/conversation.h"
#include "core/puzzles/knowledge/written/doubts.h"

namespace rs::knowledge::written {

/// With more people than this, the links between worlds are not drawn.
inline constexpr std::size_t maxLinkedPeople = 12;

/// A world that is shown on screen.
struct WorldCard {
    World world = 0;
    Values values;
    /// For each person, a number that is the same on the cards that they can't tell apart. In a
    /// crowd, only the speaker's is worked out.
    std::vector<int> sights;
    /// The statement that has struck it out, or 0.
    int struckBy = 0;
    /// Whether the claim typed into Ask holds in this world.
    bool isLit = false;
    /// Whether the innermost thought allows it.
    bool isImagined = false;
    /// The values of the expressions in `WorldsPicture::derived`.
    std::vector<Scalar> derived;
};

/// A world of a chain of doubts, and who can't rule it out from the one before.
struct ChainCard {
    Doubt doubt;
    Values values;
};

/// The worlds of two variables as a grid: the first goes down, and the second across.
struct WorldGrid {
    /// If a variable has more values than this, a cell stands for several worlds.
    static constexpr std::uint32_t maxSide = 100;

    struct Cell {
        std::uint32_t worlds = 0;
        std::uint32_t left = 0;
        /// The cell's longest-surviving world so far, and the statement that struck it out, or 0.
        World world = 0;
        std::uint32_t combination = 0;
        int struckBy = 0;
        bool isLit = false;
        /// Whether the speaker can't tell one of its worlds from the one being examined.
        bool isAlike = false;
    };

    /// For each row, and each column, the index of its first value.
    std::array<std::vector<std::uint32_t>, 2> axes;
    /// Row by row.
    std::vector<Cell> cells;
    /// The cells of the worlds that the picture names.
    std::map<World, std::size_t> cellOf;
};

struct WorldsPicture : Picture {
    std::shared_ptr<const Model> model;
    EventKind stepKind = Start;
    /// The current statement, from 1; 0 before the first.
    int statement = 0;
    /// The statements made so far, which belong to `model`.
    std::vector<const Statement*> said;
    /// What the current one tells, with its value, if it tells everybody.
    Text told;
    /// How many worlds there were before each statement so far, and how many there are now.
    std::vector<BigCount> tallies;
    BigCount left;
    /// For a crowd whose worlds are too many to show.
    Ladder ladder;

    /// The real world, or the one that is supposed to be, and whether that is not the file's own.
    std::optional<World> real;
    Values realValues;
    bool isSupposed = false;
    /// What the user has asked, and the answers.
    Inquiry inquiry;
    std::vector<Thought> thoughts;
    std::vector<ChainCard> chain;
    /// The link that is being narrated, or 0.
    int link = 0;
    Text chainSummary;

    /// In the order of their worlds.
    std::vector<WorldCard> cards;
    /// The source text of the first few expressions that people see, other than plain variables.
    std::vector<std::string> derived;
    /// Whether the cards are only a sample of the remaining worlds.
    bool isSample = false;
    std::optional<WorldGrid> field;

    /// The world being examined, and the other worlds that decide whether it is struck out.
    std::optional<World> examined;
    std::vector<World> witnesses;
    /// Whether the worlds are highlighted by a claim typed into Ask.
    bool isHighlighting = false;
    /// Whether the strikes are the user's own (Play mode), and whether they can still be changed.
    bool isInPlay = false;
    bool isOpen = false;

    [[nodiscard]] const Statement* current() const { return said.empty() ? nullptr : said.back(); }
    [[nodiscard]] BigCount total() const { return tallies.empty() ? left : tallies.front(); }
};

/// What a picture should highlight.
struct PictureFocus {
    /// The verdict on one world, and the statement that it refers to.
    std::optional<WorldVerdict> verdict;
    int statement = 0;
    /// Where the claim that is being tried out holds, and what the innermost thought allows.
    std::optional<Set> lit;
    Set imagined;
    /// These go into the picture's fields of the same names.
    std::optional<World> supposed;
    Inquiry inquiry;
    std::vector<Thought> thoughts;
    std::vector<Doubt> chain;
    int link = 0;
    Text chainSummary;
};

[[nodiscard]] std::shared_ptr<WorldsPicture>
pictureAt(Conversation& conversation, const EliminationStep& position, const PictureFocus& focus);

} // namespace rs::knowledge::written
