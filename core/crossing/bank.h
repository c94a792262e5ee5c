// The two sides of a river, and what a search has made of a state.
#pragma once

#include <cstdint>

namespace rs::crossing {

enum class Bank : std::uint8_t { Near, Far };

[[nodiscard]] constexpr Bank opposite(Bank bank)
{
    return bank == Bank::Near ? Bank::Far : Bank::Near;
}

enum class Visit : std::uint8_t { None, Queued, Visited };

} // namespace rs::crossing
