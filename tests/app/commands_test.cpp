// The built program, run as a script would run it: with no display.
#include "tests/support/program.h"
#include "ui/files/text_file.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace rs::test {

TEST_CASE("solve prints the answer in words or as JSON", "[commands]")
{
    CHECK(riddlescope("solve birthday").out.starts_with("The birthday is 1 September.\n"));
    const auto answer = riddlescope("--json solve queens n=10 --lang ja").json();
    CHECK(answer["puzzle"] == "queens");
    CHECK(answer["algorithm"] == "fast");
    CHECK(answer["solutions"] == 724);
    CHECK(answer["exact"] == true);
    CHECK(riddlescope("solve river --algorithm=greedy --json").json()["exact"] == false);
    CHECK(riddlescope("solve queens n=3").status == 0);
}

TEST_CASE("Output has a line for each step, and plain spaces to search for", "[commands]")
{
    const QTemporaryDir folder;
    ui::writeTextFile(
        folder.filePath("a.riddle"),
        "format = 1\npuzzle = 'knowledge'\n[variables]\nx = '1..2'\ny = '1..1'\n[[says]]\n"
        "text = \"One\\r\\ntwo\\tthree\\u2028four\"\nclaim = 'x == 2'");
    const std::string trace = riddlescope("trace a.riddle", folder.path()).out;
    CHECK_THAT(trace, contains("One two three four"));
    CHECK(std::ranges::count(trace, '\n') == std::ranges::count(trace, '\t'));
    CHECK_THAT(riddlescope("solve a.riddle", folder.path()).out, contains("x = 2"));
}

TEST_CASE("A setting that has no effect is pointed out beside the answer", "[commands]")
{
    const Result weightless = riddlescope("solve missionaries max_weight=100 --json");
    CHECK(weightless.json()["cost"] == 11);
    CHECK_THAT(weightless.err, startsWith("riddlescope: warning: max_weight has no effect."));
    CHECK_THAT(riddlescope("solve queens seed=2").err,
               contains("seed has no effect on the method bitmask"));
    CHECK(riddlescope("solve missionaries").err.empty());
}

TEST_CASE("A Cram board that is too open is refused with Cram's own limit", "[commands]")
{
    const Result result = riddlescope("solve blocks block=1x2 board=6x7");
    CHECK(result.reportsError("too open for 1 × 2 blocks"));
    CHECK(result.reportsError("more than 3,000,000 shapes"));
    CHECK_FALSE(result.reportsError("9 × 9"));
}

TEST_CASE("Settings survive being split at spaces by a shell", "[commands]")
{
    CHECK(riddlescope("solve queens n = 6").out == riddlescope("solve queens n=6").out);
    CHECK(riddlescope("solve birthday dates=May 15, May 16 --json").json()["remaining"][0] == 2);
    CHECK(riddlescope("solve queens n=1 000 goal=first --algorithm min-conflicts").status == 2);
}

TEST_CASE("Options are accepted as word processors and input methods alter them", "[commands]")
{
    const std::string clean = riddlescope("solve queens n=5 --json --algorithm scan").out;
    for (const char* options :
         {"—json –algorithm scan", "-json -Algorithm=SCAN", "－－ｊｓｏｎ --algorithm＝scan"})
        CHECK(riddlescope(QString("solve queens n=5 ") + options).out == clean);
    for (const char* option :
         {"--LANG ja", "—lang=ja_JP.UTF-8", "--lang ja-JP", "--lang Japanese", "--lang 日本語"})
        CHECK(riddlescope(QString("solve birthday ") + option).out ==
              riddlescope("solve birthday --lang ja").out);
    CHECK(riddlescope("solve birthday --lang 中文").out ==
          riddlescope("solve birthday --lang zh_CN").out);
}

TEST_CASE("solve --boards prints every solution", "[commands]")
{
    CHECK(riddlescope("solve queens n=4 --boards")
              .out.starts_with(".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\nThere are 2"));
    CHECK(riddlescope("solve queens n=10 --boards --json").json()["boards"].size() == 724);
    CHECK(riddlescope("solve queens --algorithm mirror --boards --json").json()["boards"].size() ==
          92);
}

TEST_CASE("trace prints a line for each step", "[commands]")
{
    const std::string whole = riddlescope("trace birthday").out;
    CHECK(std::ranges::count(whole, '\n') == 26);
    CHECK(whole.starts_with("0\t"));
    CHECK(whole.ends_with("The birthday is 1 September.\n"));
    CHECK(
        riddlescope("trace queens n=32 --from 2 --limit 1 --json").out ==
        R"({"step":2,"event":"place","line":6,"text":"Row 1, column 1 is safe, so put a queen there and go on."})"
        "\n");
    CHECK(riddlescope("trace birthday --from 26").out.empty());
}

TEST_CASE("judge reads standard input or a file, in any encoding with a byte order mark",
          "[commands]")
{
    const auto judge = [](const QByteArray& input) {
        return riddlescope("judge queens --lang ja", {}, {}, input);
    };
    CHECK(judge("10\n6\n").out == "724\n4\n");
    CHECK(judge(QByteArray::fromHex("fffe38000d000a00")).out == "92\n");
    CHECK(judge("").status == 0);
    CHECK(judge("8\nx\n").status == 2);
    CHECK(judge("8\nx\n").reportsError("2行"));

    const QTemporaryDir folder;
    QFile file(folder.filePath("in.txt"));
    REQUIRE(file.open(QIODevice::WriteOnly));
    file.write("1\n2001 11 3\n");
    file.close();
    CHECK(riddlescope("judge calendar in.txt", folder.path()).out == "YES\n");
    CHECK(riddlescope("judge nim in.txt", folder.path()).reportsError("in.txt: line 2"));
    CHECK(riddlescope("judge nim absent.txt", folder.path()).status == 1);
}

TEST_CASE("A full memo table gives exit status 3", "[commands]")
{
    const Result result = riddlescope("solve blocks board=9x9 --algorithm memo --json");
    CHECK(result.status == 3);
    CHECK(result.reportsError("limit of 128 MB"));
}

TEST_CASE("list, --help and --version describe the program", "[commands]")
{
    const auto river = riddlescope("list --json").json()["puzzles"][1];
    CHECK(river["id"] == "river");
    CHECK(river["settings"][2]["name"] == "boat");
    CHECK(river["settings"][2]["default"] == 5);
    CHECK(river["settings"][2]["max"] == 500);
    CHECK(river["algorithms"][0]["id"] == "bfs");
    CHECK(riddlescope("list").out.find("  boat=5  (1 to 500)\n") != std::string::npos);
    CHECK(riddlescope("--help").out.find("riddlescope export") != std::string::npos);
    CHECK(riddlescope("trace -h").out.find("--limit N") != std::string::npos);
    CHECK(riddlescope("--version").out.starts_with("riddlescope 0."));
}

TEST_CASE("export draws the step, size and theme that were asked for", "[commands]")
{
    const QTemporaryDir folder;
    const auto picture = [&](const QString& arguments) {
        const Result result =
            riddlescope("export " + arguments + " --out \"a 图.PNG\"", folder.path());
        CHECK(result.err.empty());
        return QImage(folder.filePath("a 图.PNG"));
    };
    const QImage usual = picture("hats");
    CHECK((usual.size() == QSize(1280, 720)));
    CHECK((usual == picture("hats --step last")));
    CHECK((usual != picture("hats --step 0")));
    const QImage dark = picture("river --size 300×200 --theme dark");
    CHECK((dark.size() == QSize(300, 200)));
    CHECK(dark.pixelColor(0, 0).lightness() < 64);

    // A refused export leaves the earlier file unchanged, and creates no other.
    CHECK(riddlescope("export hats --step 999 --out \"a 图.PNG\"", folder.path())
              .reportsError("--step: There is no step 999."));
    CHECK((QImage(folder.filePath("a 图.PNG")) == dark));
    CHECK(QDir(folder.path()).entryList(QDir::Files).size() == 1);

    const Result unwritable = riddlescope("export hats --out absent/a.png", folder.path());
    CHECK(unwritable.status == 1);
    CHECK(unwritable.reportsError("absent/a.png"));
}

TEST_CASE("Bad usage is explained, with exit status 2", "[commands]")
{
    const std::vector<std::pair<const char*, const char*>> cases{
        {"solve", "or a puzzle: queens, river"},
        {"slove queens", "Did you mean “solve”?"},
        {"qeens", "Did you mean “queens”?"},
        {"queens n=0", "n: “0” is out of range"},
        {"solve queens 8", "like n=8"},
        {"solve queens --jsno", "Did you mean “--json”?"},
        {"solve queens --step 3", "“--step” is unknown"},
        {"solve queens --algorithm", "--algorithm: Its value is missing"},
        {"solve queens --lang fr", "Use en, zh or ja"},
        {"solve hats --boards", "--boards"},
        {"solve queens --boards --algorithm fast", "without making them"},
        {"trace hats --limit -1", "--limit: “-1” is out of range"},
        {"export hats", "--out"},
        {"export hats --out a.bmp", "ends in .png"},
        {"export hats --out a.gif --worksheet", "ends in .pdf"},
        {"export hats --out a.pdf --with-key", "Add --worksheet"},
        {"generate", "queens, river"},
        {"generate knowledge", "queens"},
        {"generate nim count=3", "seed"},
        {"homework nim --out a", "either --count"},
        {"homework nim --count 2 --names a --out a", "either --count"},
        {"homework nim --count 2", "--out"},
        {"homework nim --count 0 --out a", "from 1 to 300"},
        {"export hats --out a.gif --step 1 --to 2", "either one step"},
        {"export hats --out a.gif --seconds 0", "from 0.04 to 60"},
        {"export hats --out a.png --size 0x5", "like 1280x720"},
        {"export hats --out a.png --theme pink", "light, dark or contrast"},
    };
    for (const auto& [arguments, words] : cases) {
        const Result result = riddlescope(arguments);
        INFO(std::string(arguments) + " → " + result.err);
        CHECK(result.status == 2);
        CHECK(result.reportsError(words));
    }
}

#ifdef Q_OS_LINUX
TEST_CASE("With no display, the program says what works without one", "[commands]")
{
    const Result result = riddlescope("", {}, GENERATE("", "no such display"));
    CHECK(result.status == 1);
    CHECK(result.reportsError("riddlescope solve"));
    CHECK(result.reportsError("riddlescope export"));
}
#endif

TEST_CASE("Messages follow the system's language or --lang, but JSON values don't", "[app]")
{
    qputenv("SYSTEM_LANGUAGE_TO_TEST", "ja");
    const Result bySystem = riddlescope("solve birthday");
    const Result overridden = riddlescope("solve birthday --lang=en");
    qunsetenv("SYSTEM_LANGUAGE_TO_TEST");
#ifdef Q_OS_LINUX // Elsewhere, the system's language is not in the environment.
    CHECK_THAT(bySystem.out, contains("9月1日"));
#endif
    CHECK_THAT(overridden.out, contains("1 September"));
    CHECK(riddlescope("solve none.riddle --lang zh").reportsError("没有这个文件"));
    CHECK(riddlescope("slove --lang zh").reportsError("。"));
    for (const QString what : {"cheryl", "wolf-goat-cabbage", "hats"}) {
        nlohmann::json english = riddlescope("solve --json " + what).json();
        const nlohmann::json chinese = riddlescope("solve --json --lang zh " + what).json();
        CHECK(std::exchange(english["text"], chinese["text"]) != chinese["text"]);
        CHECK(english == chinese);
    }
}

TEST_CASE("A file or a gallery id can be given in place of a puzzle", "[app]")
{
    const QTemporaryDir folder;
    const auto write = [&](const QString& name, const std::string& text) {
        ui::writeTextFile(folder.filePath(name), text);
    };
    write("homework", riddlescope("generate birthday seed=3 count=12").out);
    CHECK(riddlescope("solve homework --json", folder.path()).json()["remaining"].front() == 12);
    CHECK(
        riddlescope("solve homework dates=1/1 --json", folder.path()).json()["remaining"].front() ==
        1);
    CHECK(riddlescope("solve missionaries-four seats=3 --json").json()["cost"] == 9);
    for (const auto& entry :
         riddlescope("list --json").json().at("gallery").get<std::vector<nlohmann::json>>())
        CHECK(riddlescope("solve --json " + QString::fromStdString(entry["id"])).json()["puzzle"] ==
              entry["puzzle"]);

    write("a b.riddle",
          "format = 1\npuzzle = 'knowledge'\nwhere = '1 / x'\n[variables]\nx = '0..1'");
    const Result divided = riddlescope("solve \"a b.riddle\"", folder.path());
    CHECK(divided.status == 2);
    CHECK(divided.reportsError("a b.riddle: line 3, column 10: “1 / x” divides by zero"));
    CHECK(riddlescope("solve absent.riddle").status == 1);
    CHECK(riddlescope("generate nim").out.starts_with("format = 1\npuzzle = \"nim\""));
    CHECK(riddlescope("judge crossing").status == 2);
}

} // namespace rs::test
