#include "ui/language.h"

#include "core/text/readers.h"
#include "core/text/typed.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <atomic>

/// A static library's resources are left out unless something asks for them, from outside any
/// namespace.
static void linkTranslations()
{
    Q_INIT_RESOURCE(translations);
}

namespace rs::ui {
namespace {

std::atomic<std::size_t> spoken = 0;

/// They are never unloaded, since another thread may be using one.
QTranslator& translatorFor(const Tongue& tongue)
{
    static std::vector<std::unique_ptr<QTranslator>> all = [] {
        linkTranslations();
        std::vector<std::unique_ptr<QTranslator>> loaded;
        for (const Tongue& each : tongues()) // English has no file, and needs none.
            static_cast<void>(
                loaded.emplace_back(std::make_unique<QTranslator>())
                    ->load(QStringLiteral(":/translations/%1.qm").arg(each.id.c_str())));
        return loaded;
    }();
    return *all.at(&tongue - tongues().data());
}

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
        const QString result = translatorFor(currentTongue()).translate("Text", source, note, n);
        return result.isEmpty() ? std::nullopt : std::optional(result.toStdString());
    }

    [[nodiscard]] std::string number(std::uint64_t magnitude) const override
    {
        return localized(magnitude).toStdString();
    }
};

} // namespace

const std::vector<Tongue>& tongues()
{
    static const std::vector<Tongue> all{{"en", "English", "en", "Noto Sans CJK SC"},
                                         {"zh", "简体中文", "zh_CN", "Noto Sans CJK SC"},
                                         {"ja", "日本語", "ja", "Noto Sans CJK JP"}};
    return all;
}

const Tongue& readTongue(std::string_view typed)
{
    const QString plain = QString::fromStdString(plainForm(typed));
    for (const Tongue& tongue : tongues()) {
        const QLocale::Language language = QLocale(tongue.locale).language();
        if (QLocale(plain.toLower()).language() == language ||
            (plain.size() > 1 && tongue.name.endsWith(plain)) ||
            plain.compare(QLocale::languageToString(language), Qt::CaseInsensitive) == 0)
            return tongue;
    }
    return readItem(typed, tongues(), &Tongue::id);
}

const Tongue& systemTongue()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        const auto tongue =
            std::ranges::find(tongues(), wanted.section(u'-', 0, 0).toStdString(), &Tongue::id);
        if (tongue != tongues().end())
            return *tongue;
    }
    return tongues().front();
}

const Tongue& currentTongue()
{
    return tongues()[spoken];
}

void speak(const Tongue& tongue)
{
    if (QCoreApplication::instance() != nullptr) {
        static QTranslator ofQt;
        QCoreApplication::removeTranslator(&translatorFor(currentTongue()));
        QCoreApplication::removeTranslator(&ofQt);
        if (ofQt.load(QStringLiteral("qtbase_") + tongue.locale,
                      QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&ofQt);
        QCoreApplication::installTranslator(&translatorFor(tongue));
    }
    spoken = &tongue - tongues().data();
    // Numbers are written to suit the words round them, whatever the system's region.
    QLocale::setDefault(QLocale(tongue.locale));
}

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
