// What a shell may offer for the word that is being typed.
#pragma once

#include "app/commands.h"

namespace rs::app {

/// `words` follow the program's name, and the last is unfinished. With no offer, a shell falls back
/// on the names of files.
[[nodiscard]] std::vector<std::string> completions(const std::vector<Command>& commands,
                                                   std::span<const std::string> words);

} // namespace rs::app
