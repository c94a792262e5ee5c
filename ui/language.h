// Puts the core's texts into the user's language, through Qt's translators.
#pragma once

#include "core/text/text.h"

#include <QString>

namespace rs::ui {

struct Tongue {
    std::string id;
    /// In itself.
    QString name;
    QString locale;
    /// For Chinese and Japanese letters, many of which the two write differently.
    QString font;
};

/// English comes first.
[[nodiscard]] const std::vector<Tongue>& tongues();
/// By its id, as in "zh" or "zh_CN.UTF-8", or by a name. Throws an `Error`.
[[nodiscard]] const Tongue& readTongue(std::string_view typed);
[[nodiscard]] const Tongue& systemTongue();
[[nodiscard]] const Tongue& currentTongue();
/// For all texts and numbers from now on. Widgets' own texts follow only once there is an
/// application.
void speak(const Tongue& tongue);

[[nodiscard]] const Language& userLanguage();

[[nodiscard]] QString localized(const Text& text);

/// A number with its digits grouped as the user's language groups them.
[[nodiscard]] QString localized(std::uint64_t number);

} // namespace rs::ui
