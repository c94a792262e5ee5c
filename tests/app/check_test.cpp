// `riddlescope check` and `--program`, on real programs in four languages.
#include "tests/support/program.h"
#include "ui/files/installed_programs.h"
#include "ui/files/text_file.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace rs::test {
namespace {

const QString programFolder = RIDDLESCOPE_SOURCE "/tests/files/programs";

class CheckFixture {
public:
    /// Writes a program, and runs a command in its folder.
    [[nodiscard]] Result runOn(const QString& name, const std::string& source,
                               const QString& arguments) const
    {
        ui::writeTextFile(folder.filePath(name), source);
        return riddlescope(arguments, folder.path());
    }

    QTemporaryDir folder;
};

/// The steps of a followed program, by their event.
std::multimap<std::string, nlohmann::json> followedSteps(const QString& arguments)
{
    const Result result = riddlescope("trace queens --json " + arguments, programFolder);
    INFO(result.err);
    REQUIRE(result.status == 0);
    std::multimap<std::string, nlohmann::json> steps;
    std::istringstream lines(result.out);
    for (std::string line; std::getline(lines, line);) {
        const auto step = nlohmann::json::parse(line);
        steps.emplace(step.at("event"), step);
    }
    return steps;
}

bool says(const nlohmann::json& object, const std::string& words)
{
    UNSCOPED_INFO(object.dump());
    return object.at("text").get<std::string>().find(words) != std::string::npos;
}

TEST_CASE("Programs in different styles and languages get the right verdict", "[check]")
{
    struct Expected {
        QString file;
        std::string verdict;
        nlohmann::json input;
        nlohmann::json mistake;
    };
    const Expected expected = GENERATE(values<Expected>({
        {"nim_right.java", "accepted"},
        {"blocks_right.py", "accepted"},
        // No date that exists has another answer if 1900 is a leap year.
        {"calendar_leap_1900.py", "accepted"},
        {"nim_byte.c", "wrong", "1\n1\n256\n"},
        {"calendar_parity.c", "wrong", "1\n2001 9 30\n", "parity-without-exceptions"},
        {"blocks_no_undo.cc", "wrong", "2 4\n0000\n0000\n", "no-undo-on-win"},
        {"river_tie.py", "wrong", "2 1 1\n", "tie-is-safe"},
        {"birthday_unique_days.py", "wrong", "1/1,1/2,2/1\n", "strikes-only-unique-days"},
        {"hats_first_only.py", "wrong", "red,red,blue,blue\n", "first-speaker-only"},
        {"queens_prints_moves.c", "wrong", "5\n0\n", "only-previous-row"},
        {"queens_count_kept.py", "wrong", "1\n1\n0\n"},
        {"queens_index_error.py", "wrong", "1\n0\n"},
    }));
    CAPTURE(expected.file.toStdString());
    const Result result = riddlescope(
        "check " + expected.file.section('_', 0, 0) + " --json " + expected.file, programFolder);
    const nlohmann::json report = result.json();
    CHECK(result.status == (expected.verdict == "accepted" ? 0 : 4));
    CHECK(report.at("verdict") == expected.verdict);
    CHECK(report.at("input") == expected.input);
    CHECK(report.at("mistake") == expected.mistake);
    CHECK(report.at("errors").get<std::string>().empty());
}

TEST_CASE("A followed program that is right is never accused", "[check]")
{
    const auto [arguments, answer] = GENERATE(table<QString, std::string>({
        {"n=5 --program queens_class.py", "there are 10 solutions"},
        {"n=4 --program queens_fixed_stale.py", "there are 92 solutions"},
        {"n=6 --program queens_loop_from_one.py", "there are 4 solutions"},
        {"n=4 --program queens_loop_from_one.py", "there are 2 solutions"},
        {"n=5 --program queens_count_kept.py", "there are 10 solutions"},
        {"n=5 --program queens_table.py", "there are 10 solutions"},
        {"--program queens_first_grid.py", "solution that it prints is right"},
    }));
    CAPTURE(arguments.toStdString());
    const auto steps = followedSteps(arguments);
    CHECK(steps.count("mistake") == 0);
    CHECK(steps.count("place") > 10);
    CHECK(says(steps.find("finish")->second, answer));
}

TEST_CASE("A followed program that is wrong has one mistake, where it first went wrong", "[check]")
{
    const auto [arguments, line, words] = GENERATE(table<QString, int, std::string>({
        {"n=4 --program ../../../resources/programs/example.py", 18,
         "share a diagonal. It builds on them"},
        {"n=5 --program queens_class_alias.py", 19, "rows 1 and 2 share a column"},
        {"n=6 --program queens_pairs_gives_up.py", 10, "It gives up this position"},
        {"n=4 --program queens_permutations.py", 5, "It accepts this board"},
        {"n=6 --program queens_prints_moves.c", 14, "rows 1 and 6 share a diagonal"},
        {"n=4 --program queens_index_error.py", 6, "IndexError"},
    }));
    CAPTURE(arguments.toStdString());
    const auto steps = followedSteps(arguments);
    REQUIRE(steps.count("mistake") == 1);
    CHECK(steps.find("mistake")->second.at("line") == line);
    CHECK(says(steps.find("mistake")->second, words));
}

TEST_CASE_METHOD(CheckFixture, "A compiler's errors are shown, and a missing compiler is named",
                 "[check]")
{
    const Result broken = runOn("a.c", "int main(void) { return lost; }", "check nim a.c --json");
    CHECK(broken.status == 4);
    CHECK(broken.json().at("verdict") == "does-not-compile");
    CHECK(says(broken.json(), "a.c:1:25"));
    CHECK(runOn("a.py", "print(", "check nim a.py --json").json().at("verdict") ==
          "does-not-compile");

#ifdef Q_OS_UNIX
    const Result missing = shell("PATH=/nowhere riddlescope check nim a.c", folder.path());
    CHECK(missing.status == 1);
    CHECK(missing.reportsError("apt install gcc"));
    const Result unusable = shell(
        "mkdir bin; ln -s \"$(type -P false)\" bin/cc; PATH=$PWD/bin riddlescope check nim a.c",
        folder.path());
    CHECK(unusable.status == 1);
    CHECK(unusable.reportsError("fails even on an empty program"));
#endif
}

TEST_CASE_METHOD(CheckFixture, "A program's time, memory and output are capped", "[check]")
{
    const auto [source, verdict, words] = GENERATE(table<std::string, std::string, std::string>({
        {"while True: pass", "timeout", "still running after 1 s"},
        {"while True: print('John' * 999)", "wrong", "more than 1 MB"},
        {"bytearray(3 << 30)", "crashed", "exit status 1"},
        {ui::isWindows ? "import os; os._exit(-0x3ffffffb)" : "import os; os.abort()", "crashed",
         ui::isWindows ? "error 0xC0000005" : "signal 6"},
    }));
    const nlohmann::json report =
        runOn("a.py", source,
              QString("check nim a.py --json --seconds %1").arg(verdict == "timeout" ? 1 : 30))
            .json();
    CHECK(report.at("verdict") == verdict);
    CHECK(says(report, words));
}

TEST_CASE_METHOD(CheckFixture, "What a program has started ends with it", "[check]")
{
    // Each of the two holds a lock for as long as it lives.
    const std::string source =
        "import os, subprocess, sys, time\n"
        "name = os.path.join(os.path.dirname(__file__), 'lock%d' % len(sys.argv))\n"
        "open(name, 'w').write('%d\\n%s\\n' % (os.getpid(), "
        "os.path.basename(os.path.realpath(sys.executable)).removesuffix('.exe')))\n"
        "if len(sys.argv) == 1: subprocess.Popen([sys.executable, __file__, 'child'])\n"
        "time.sleep(600)\n";
    CHECK(runOn("a.py", source, "check nim a.py --seconds 4 --json").json().at("verdict") ==
          "timeout");
    for (const char* name : {"lock1", "lock2"}) {
        REQUIRE(QFile::exists(folder.filePath(name)));
        QLockFile lock(folder.filePath(name));
        lock.setStaleLockTime(0); // It is stale only if its process has ended.
        CHECK(lock.tryLock(20'000));
    }
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(CheckFixture, "A program works in a temporary folder, and leaves no process",
                 "[check]")
{
    const std::string source = "import os, subprocess, sys, time\n"
                               "open('litter', 'w')\n"
                               "children = [subprocess.Popen(['sleep', '600'], "
                               "start_new_session=alone) for alone in (0, 1)]\n"
                               "print(os.getpid(), *(child.pid for child in children), "
                               "file=open(sys.argv[1], 'a'), flush=True)\n"
                               "time.sleep(600)\n";
    const QString ending =
        GENERATE(as<QString>(), "--seconds 2 -- python3 a.py $PWD/ids >/dev/null",
                 "-- python3 a.py $PWD/ids & until [ -s ids ]; do sleep 0.05; done; kill $!; wait");
    ui::writeTextFile(folder.filePath("a.py"), source);
    const Result result =
        shell("mkdir tmp; TMPDIR=$PWD/tmp \"$PROGRAM\" check nim " + ending +
                  "\n"
                  "for id in $(cat ids); do timeout 20 sh -c \"while grep -q . /proc/$id/cmdline; "
                  "do sleep 0.05; done\" 2>/dev/null && echo gone; done\n"
                  "ls . tmp",
              folder.path());
    CHECK(result.out == "gone\ngone\ngone\n.:\na.py\nids\ntmp\n\ntmp:\n");
}
#endif

TEST_CASE_METHOD(CheckFixture, "No shell sees a file's name, and output stays text", "[check]")
{
    const QString name = "-$(touch hit); &echo %OS% 皇后.py";
    ui::writeTextFile(folder.filePath(name), "print('=1+1\\x1b[2J')");
    const std::string out = riddlescope("check nim \"./" + name + '"', folder.path()).out +
                            riddlescope("check nim . --csv", folder.path()).out;
    CHECK(out.find('\x1b') == std::string::npos);
    CHECK_THAT(out, contains("'=1+1") && contains("皇后.py"));
    CHECK(QDir(folder.path()).entryList(QDir::Files) == QStringList{name});
}

TEST_CASE_METHOD(CheckFixture, "A folder of submissions becomes one table", "[check]")
{
    for (const char* student : {"ann", "bo"})
        QDir(folder.path()).mkdir(student);
    QFile::copy(programFolder + "/nim_byte.c", folder.filePath("ann/a.c"));
    ui::writeTextFile(folder.filePath("bo/a.c"), "x");
    const Result result = runOn("notes.txt", "", "check nim .");
    CHECK(result.status == 4);
    CHECK(result.out == "ann/a.c  Wrong answer: 1 / 1 / 256\nbo/a.c   Does not compile\n");
}

TEST_CASE_METHOD(CheckFixture, "A followed program is exported with its source and variables",
                 "[check]")
{
    const Result result =
        riddlescope("export queens n=4 --program \"" + programFolder +
                        "/queens_class.py\" --step 40 --code --variables --out a.svg",
                    folder.path());
    INFO(result.err);
    REQUIRE(result.status == 0);
    CHECK_THAT(ui::readTextFile(folder.filePath("a.svg")),
               contains("solveNQueens") && contains("go(1)"));
}

} // namespace
} // namespace rs::test
