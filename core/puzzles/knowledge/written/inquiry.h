// Answers the user's own questions: where a claim holds and which doubts break it, why a world goes
// or stays, and what one person thinks that another thinks.
#pragma once

#include "core/puzzles/knowledge/written/doubts.h"
#include "core/puzzles/knowledge/written/picture.h"

namespace rs::knowledge::written {

/// A world as `Inquiry::supposed` names it.
[[nodiscard]] std::vector<std::string> supposition(const Model& model, const Values& values);

class Inquirer {
public:
    explicit Inquirer(Conversation& conversation) : m_conversation(conversation) {}

    void answer(const EliminationStep& position, const Inquiry& inquiry, Snapshot& snapshot);

private:
    /// Kept, since going along a chain asks about the same claim again and again.
    struct TriedClaim {
        std::string typed;
        int stage = 0;
        std::optional<World> start;
        Expression claim;
        Set holding;
        DoubtChain chain;
        Text verdict;
        /// The one world that the claim picks out, if it does.
        std::optional<World> named;
    };

    const TriedClaim& tryClaim(const std::string& typed, int stage, std::optional<World> start);
    [[nodiscard]] Text narrateLink(const TriedClaim& tried, std::size_t link);
    [[nodiscard]] Text explainFate(const EliminationStep& position, World world,
                                   PictureFocus& focus);
    void think(const std::vector<std::string>& thinkers, int stage, PictureFocus& focus);

    Conversation& m_conversation;
    std::unique_ptr<TriedClaim> m_tried;
};

} // namespace rs::knowledge::written
