// What one run of the built program costs, as GNU time reports it.
#pragma once

#include <string>

namespace rs::bench {

struct Usage {
    int status = -1;
    double seconds = 0;
    double megabytes = 0;
};

/// With no more than 1 GB of address space. The arguments may name the file "input".
[[nodiscard]] Usage usageOf(const std::string& arguments, const std::string& input = {});

/// The best of three, since a shared machine only ever adds time.
[[nodiscard]] Usage leastUsageOf(const std::string& arguments, const std::string& input = {});

} // namespace rs::bench
