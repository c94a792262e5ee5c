// Catch2, in whichever of its two layouts the system has.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

namespace rs::test {

/// Runs the tests that the command line asks for, and returns the exit status.
int runTests(int argc, char** argv);

} // namespace rs::test
