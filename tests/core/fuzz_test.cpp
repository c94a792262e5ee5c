// The fuzzer's targets, on their seeds and on what it has found with them.
#include "tests/fuzz/targets.h"
#include "tests/support/catch.h"

namespace rs::test {

TEST_CASE("Every target of the fuzzer takes its seeds", "[fuzz]")
{
    for (const fuzz::Target& target : fuzz::targets()) {
        for (const std::string& seed : target.seeds) {
            INFO(target.name + ": " + seed);
            CHECK_NOTHROW(target.read(seed));
        }
        CHECK_FALSE(fuzz::tryInput(target, "?"));
    }
    CHECK_FALSE(fuzz::isText("\xe7\xba"));
}

} // namespace rs::test
