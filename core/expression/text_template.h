// A sentence in which `{…}` stands for an expression's value.
#pragma once

#include "core/expression/expression.h"

namespace rs {

struct TextTemplate {
    std::string written;
    /// One more than there are `holes`.
    std::vector<std::string> pieces;
    std::vector<Expression> holes;

    /// `spell(hole)` gives a hole's value as text.
    template <class Spell>
    [[nodiscard]] std::string filled(const Spell& spell) const
    {
        std::string text = pieces.front();
        for (std::size_t i = 0; i < holes.size(); ++i)
            text += spell(holes[i]) + pieces[i + 1];
        return text;
    }
};

/// Throws an `Error` that points at the mistake.
[[nodiscard]] TextTemplate readTextTemplate(const LocatedText& source, const Scope& scope,
                                            const Declarations& declared);

} // namespace rs
