#include "core/expression/text_template.h"

namespace rs {

TextTemplate readTextTemplate(const LocatedText& source, const Scope& scope,
                              const Declarations& declared)
{
    const std::string& text = source.text;
    TextTemplate result{text, {""}};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isDoubled = text.compare(at, 2, "{{") == 0 || text.compare(at, 2, "}}") == 0;
        if (isDoubled || text[at] != '{') {
            result.pieces.back() += text[at];
            at += isDoubled ? 1 : 0;
            continue;
        }
        const std::size_t close = text.find('}', at);
        if (close == std::string::npos)
            throw source.error(Text::tr("This “{” has no “}”. Write a value like {n}."), at,
                               at + 1);
        if (constexpr std::size_t mostHoles = 50; result.holes.size() == mostHoles)
            throw source.error(Text::tr("A sentence can have up to %1 values.").with(mostHoles), at,
                               close, ErrorKind::TooLarge);
        result.holes.push_back(readExpression(source, scope, declared, at + 1, close));
        result.pieces.emplace_back();
        at = close;
    }
    return result;
}

} // namespace rs
