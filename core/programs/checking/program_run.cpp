#include "core/programs/checking/program_run.h"

#include "core/input/characters.h"

#include <sstream>

namespace rs {

std::string ProgramRun::statusName() const
{
    if (status >= 0)
        return std::to_string(status);
    std::ostringstream code;
    code << "0x" << std::hex << std::uppercase << static_cast<std::uint32_t>(status);
    return code.str();
}

std::vector<std::string> significantLines(std::string_view output)
{
    std::vector<std::string> lines;
    for (const std::string_view line : splitAt(output, "\r\n")) {
        if (const std::size_t last = line.find_last_not_of(" \t"); last != std::string_view::npos)
            lines.emplace_back(line.substr(0, last + 1));
    }
    return lines;
}

} // namespace rs
