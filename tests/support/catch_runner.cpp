#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"

int rs::test::runTests(int argc, char** argv)
{
    return Catch::Session().run(argc, argv);
}
