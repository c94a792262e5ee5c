#include "tests/support/catch.h"

int main(int argc, char** argv)
{
    return rs::test::runTests(argc, argv);
}
