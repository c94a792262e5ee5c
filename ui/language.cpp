#include "ui/language.h"

#include <QCoreApplication>
#include <QLocale>

namespace rs::ui {
namespace {

class QtLanguage final : public Language {
public:
    [[nodiscard]] std::optional<std::string>
    translate(const char* source, const char* note,
              std::optional<std::uint64_t> count) const override
    {
        // Qt counts in `int`. Plural rules look at no more than the last digits of a large number.
        constexpr std::uint64_t large = 1'000'000'000;
        const int n =
            count ? static_cast<int>(*count < large ? *count : large + *count % large) : -1;
        std::string result = QCoreApplication::translate("Text", source, note, n).toStdString();
        if (result == source)
            return std::nullopt;
        return result;
    }

    [[nodiscard]] std::string number(std::uint64_t magnitude) const override
    {
        return localized(magnitude).toStdString();
    }
};

} // namespace

const Language& userLanguage()
{
    static const QtLanguage language;
    return language;
}

QString localized(const Text& text)
{
    return QString::fromStdString(text.render(userLanguage()));
}

QString localized(std::uint64_t number)
{
    return QLocale().toString(static_cast<qulonglong>(number));
}

} // namespace rs::ui
