// Ask: the user's own questions about the current step.
#pragma once

#include "core/engine/puzzle/instance.h"
#include "core/engine/run/stepper.h"

namespace rs {

/// A request for information that a step's snapshot does not normally include.
struct Inquiry {
    /// A claim to evaluate, as typed.
    std::string claim;
    /// The index of the scene part whose outcome is to be explained.
    std::optional<int> subject;
    /// By name: whose thoughts are shown, then whose thoughts within those, and so on.
    std::vector<std::string> thinkers;
    /// The values of a world that is supposed to be the real one.
    std::vector<std::string> supposed;
    /// The link to narrate, from 1, of the chain of doubts that breaks the claim.
    int link = 0;

    /// What carries over from one step to the next.
    [[nodiscard]] Inquiry lasting() const { return {claim, {}, thinkers, supposed}; }
    bool operator==(const Inquiry&) const = default;
};

/// Says that a puzzle's steppers are `Inquirable`, and take typed claims.
struct InquiryAbility {
    /// A claim to show as an example.
    std::function<std::string(const Instance&)> sampleClaim;
};

class Inquirable {
public:
    virtual ~Inquirable() = default;

    /// Adds the answer to this step's snapshot.
    virtual void inquire(const Inquiry& inquiry, Snapshot& snapshot) const = 0;
};

/// Does nothing for a stepper that is not `Inquirable`.
inline void inquire(const Stepper& stepper, const Inquiry& inquiry, Snapshot& snapshot)
{
    if (const auto* inquirable = dynamic_cast<const Inquirable*>(&stepper);
        inquirable != nullptr && inquiry != Inquiry())
        inquirable->inquire(inquiry, snapshot);
}

} // namespace rs
