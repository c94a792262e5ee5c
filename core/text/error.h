// The one exception that carries a message for the user.
#pragma once

#include "core/text/text.h"

#include <stdexcept>
#include <string>
#include <utility>

namespace rs {

/// The values are the program's exit statuses.
enum class Fault : std::uint8_t { System = 1, BadInput = 2, TooLarge = 3 };

class Error : public std::runtime_error {
public:
    /// `setting` is the key of the setting to blame, if there is one.
    explicit Error(Text text, std::string setting = {}, Fault fault = Fault::BadInput)
        : std::runtime_error(text.render()), m_text(std::move(text)), m_setting(std::move(setting)),
          m_fault(fault)
    {
    }

    [[nodiscard]] const Text& text() const { return m_text; }
    [[nodiscard]] const std::string& setting() const { return m_setting; }
    [[nodiscard]] Fault fault() const { return m_fault; }

private:
    Text m_text;
    std::string m_setting;
    Fault m_fault;
};

/// What to tell the user about a `std::bad_alloc`.
[[nodiscard]] inline Error outOfMemory()
{
    return Error(
        Text::tr("This computer has too little free memory for that. Try a smaller puzzle."), {},
        Fault::TooLarge);
}

} // namespace rs
