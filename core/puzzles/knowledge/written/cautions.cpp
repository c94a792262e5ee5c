#include "core/puzzles/knowledge/written/cautions.h"

#include "core/input/characters.h"

#include <algorithm>
#include <set>

namespace rs::knowledge::written {
namespace {

class CautionFinder {
public:
    explicit CautionFinder(const Model& model) : m_model(model)
    {
        for (const Variable& variable : model.variables)
            m_listed.emplace_back(variable.listed.begin(), variable.listed.end());
    }

    [[nodiscard]] Text read(const Expression& expression, const Term& term) const
    {
        Text caution = term.op == Op::Knows        ? andForComma(expression, term)
                       : term.op == Op::Comparison ? impossibleEquality(expression, term)
                                                   : Text();
        for (std::size_t i = 0; i < term.operands.size() && caution.empty(); ++i)
            caution = read(expression, term.operands[i]);
        return caution;
    }

private:
    /// Detects `knows(Ann, x and y)` where the variables take values other than 0 and 1.
    [[nodiscard]] Text andForComma(const Expression& expression, const Term& knows) const
    {
        const auto hasManyValues = [&](const Term& each) {
            const auto cell = m_model.cellOf(each);
            if (!cell)
                return false;
            const Variable& variable = m_model.variableOf(*cell);
            return variable.count > 2 || variable.isEndless() ||
                   ((variable.at(0) | variable.at(variable.count - 1)) & ~1) != 0;
        };
        for (const Term& known : knows.operands) {
            if (known.op == Op::And && std::ranges::all_of(known.operands, hasManyValues)) {
                return Text::tr("%1 only asks whether neither is 0. To know each, write commas: "
                                "knows(…, %2).")
                    .with(inQuotes(expression.spelling(known)),
                          expression.spelling(known.operands.front()) + ", " +
                              expression.spelling(known.operands.back()));
            }
        }
        return {};
    }

    /// Detects a comparison of a variable with a text that is not among its values, or of a text
    /// variable with a number.
    [[nodiscard]] Text impossibleEquality(const Expression& expression, const Term& chain) const
    {
        for (std::size_t i = 1; i < chain.operands.size(); ++i) {
            const Term& left = chain.operands[i - 1];
            const Term& right = chain.operands[i];
            for (const Term& other :
                 right.op == Op::List ? std::span(right.operands) : std::span(&right, 1)) {
                if (isNever(left, other) || isNever(other, left)) {
                    return Text::tr("%1 can never equal %2.")
                        .with(abridged(expression.spelling(left)),
                              abridged(expression.spelling(other)));
                }
            }
        }
        return {};
    }

    /// A number outside a variable's range is not a mistake: the range may have been made smaller.
    [[nodiscard]] bool isNever(const Term& name, const Term& constant) const
    {
        const auto cell = m_model.cellOf(name);
        if (!cell || constant.op != Op::Constant || isList(constant.value))
            return false;
        const std::set<Scalar>& listed = m_listed[m_model.variableAt[*cell]];
        return isNumber(constant.value) ? !listed.empty() && !isNumber(*listed.rbegin())
                                        : !listed.contains(constant.value);
    }

    const Model& m_model;
    std::vector<std::set<Scalar>> m_listed;
};

} // namespace

Text cautionAbout(const Model& model)
{
    if (model.mixedCase) {
        return Text::tr("%1 and %2 count as two values. If they are one, spell them alike.")
            .with(inQuotes(model.declared.texts.spell(model.mixedCase->first)),
                  inQuotes(model.declared.texts.spell(model.mixedCase->second)));
    }
    const CautionFinder finder(model);
    Text caution;
    const auto read = [&](const Expression& expression) {
        if (caution.empty())
            caution = finder.read(expression, expression.root);
    };
    if (model.where)
        read(*model.where);
    for (const std::vector<Sight>& sights : model.sights) {
        for (const Sight& sight : sights)
            read(*sight.expression);
    }
    std::ranges::for_each(model.statements, read, &Statement::claim);
    return caution;
}

Text cautionAbout(const Model& model, const Expression& claim)
{
    return CautionFinder(model).read(claim, claim.root);
}

} // namespace rs::knowledge::written
