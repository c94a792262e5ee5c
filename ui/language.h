// Puts the core's texts into the user's language, through Qt's translators.
#pragma once

#include "core/text/text.h"

#include <QString>

namespace rs::ui {

[[nodiscard]] const Language& userLanguage();

[[nodiscard]] QString localized(const Text& text);

/// A number with its digits grouped as the user's language groups them.
[[nodiscard]] QString localized(std::uint64_t number);

} // namespace rs::ui
