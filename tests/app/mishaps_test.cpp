// How the built program handles system failures and interruptions.
#include "tests/support/program.h"
#include "ui/files/text_file.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_WIN
namespace rs::test {

TEST_CASE("A file that another program has open is kept, and the error says why", "[mishaps]")
{
    const QTemporaryDir folder;
    QFile held(folder.filePath("讲义 1.pdf"));
    REQUIRE(held.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    held.write("precious");
    const Result result = riddlescope("export hats --out \"讲义 1.pdf\"", folder.path());
    held.close();
    CHECK(result.status == 1);
    CHECK(result.reportsError("If another program has it open"));
    CHECK(ui::readTextFile(held.fileName()) == "precious");
    CHECK(QDir(folder.path()).entryList(QDir::Files) == QStringList{"讲义 1.pdf"});
}

TEST_CASE("The program that has no console still reads and writes pipes", "[mishaps]")
{
    QProcess process;
    process.start(QString(RIDDLESCOPE_PROGRAM).chopped(3) + "exe", {"judge", "birthday"});
    CHECK(resultOf(process, "3月4日,3月5日\r\n").out ==
          riddlescope("judge birthday", {}, {}, "3/4,3/5\n").out);
    CHECK(process.exitCode() == 0);
}

} // namespace rs::test
#else
#include <csignal>
#include <unistd.h>

namespace rs::test {
namespace {

QStringList filesIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

/// Ends the process with `signal`, and returns what it has printed.
QByteArray interrupt(QProcess& process, int signal)
{
    REQUIRE(kill(static_cast<pid_t>(process.processId()), signal) == 0);
    REQUIRE(process.waitForFinished(timeoutMs));
    // The program must die of the signal, or a shell loop around it would carry on.
    CHECK(process.exitStatus() == QProcess::CrashExit);
    return process.readAllStandardOutput();
}

} // namespace

TEST_CASE("A video that is cut short as ffmpeg finishes does not replace the old one", "[mishaps]")
{
    const QTemporaryDir folder;
    ui::writeTextFile(folder.filePath("old.mp4"), "precious");
    const Result result =
        shell("ulimit -f 32; riddlescope export queens --to 3 --out old.mp4", folder.path());
    CHECK(result.status == 1);
    CHECK(result.reportsError("ffmpeg could not make the video"));
    CHECK_FALSE(result.reportsError("libx264"));
    CHECK(ui::readTextFile(folder.filePath("old.mp4")) == "precious");
}

#ifdef Q_OS_LINUX
TEST_CASE("An export is refused if no font has one of its characters", "[mishaps]")
{
    const QTemporaryDir folder;
    ui::writeTextFile(folder.filePath("no-fonts.conf"), "<fontconfig></fontconfig>");
    ui::writeTextFile(folder.filePath("odd.riddle"),
                      "format = 1\npuzzle = 'nim'\ntitle = '\U00030EDD\U0002CEB0\U00018B00'");
    for (const char* script :
         {"FONTCONFIG_FILE=$PWD/no-fonts.conf riddlescope export nim --out a.png",
          "FONTCONFIG_FILE=$PWD/no-fonts.conf riddlescope export nim --out a.svg",
          "riddlescope export odd.riddle --step 0 --out a.pdf"}) {
        const Result result = shell(script, folder.path());
        CHECK(result.status == 1);
        CHECK(result.reportsError("No font on this computer has the character"));
    }
    CHECK(filesIn(folder).size() == 2);
}
#endif

TEST_CASE("A full disk leaves the old file intact, and no other file", "[mishaps]")
{
    const QString name = QString("old.") + GENERATE("png", "svg", "pdf", "gif", "html");
    const QTemporaryDir folder;
    ui::writeTextFile(folder.filePath(name), "precious");
    const Result result =
        shell("ulimit -f 2; riddlescope export hats --to 2 --out " + name, folder.path());
    INFO(name.toStdString() + ": " + result.err);
    CHECK(result.status == 1);
    CHECK(result.reportsError("The file is larger than the system allows"));
    CHECK(ui::readTextFile(folder.filePath(name)) == "precious");
    CHECK((filesIn(folder) == QStringList{name}));
}

TEST_CASE("Output that can't be written is an error", "[mishaps]")
{
    const QString command = GENERATE("solve hats", "trace queens n=30", "list", "--help",
                                     "generate birthday", "judge queens <<< 8");
    const QTemporaryDir folder;
    const Result result = shell("ulimit -f 0; riddlescope " + command + " > out", folder.path());
    CHECK(result.status == 1);
    CHECK(result.reportsError("Can’t write the output"));
}

TEST_CASE("Saving in a read-only folder gives an error with the path, and changes nothing",
          "[mishaps]")
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("lesson.riddle");
    ui::writeTextFile(path, "precious");
    const auto readable = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther;
    REQUIRE(QFile::setPermissions(folder.path(), readable));
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 65'534 : user) == 0); // Nothing is read-only for root.
    std::string complaint;
    try {
        ui::writeTextFile(path, "new");
    } catch (const std::exception& error) {
        complaint = error.what();
    }
    REQUIRE(seteuid(user) == 0);
    QFile::setPermissions(folder.path(), readable | QFile::WriteOwner);
    CHECK_THAT(complaint, contains("lesson.riddle”: Permission denied"));
    CHECK(ui::readTextFile(path) == "precious");
}

TEST_CASE("A closed pipe ends an endless run quietly", "[mishaps]")
{
    // The parent process may have set SIGPIPE to be ignored.
    const Result result =
        shell(QString(GENERATE("", "trap '' PIPE;")) + "riddlescope trace queens n=30 | head -n 1");
    CHECK(result.out.starts_with("0\t"));
    CHECK(result.err.empty());
}

TEST_CASE("Arguments in another encoding are refused, not misread", "[mishaps]")
{
    const Result result = shell(R"(riddlescope solve hats hats=$'\xba\xec,\xc0\xb6')");
    CHECK(result.status == 2);
    CHECK(result.reportsError("Set the terminal to UTF-8"));
}

TEST_CASE("An interruption keeps what has been printed, in whole lines", "[mishaps]")
{
    QProcess process;
    process.start(RIDDLESCOPE_PROGRAM, {"trace", "queens", "n=30"});
    REQUIRE(process.waitForReadyRead(timeoutMs));
    CHECK(interrupt(process, SIGTERM).endsWith(".\n"));
}

TEST_CASE("An interruption during an export leaves no file", "[mishaps]")
{
    const QTemporaryDir folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    QProcessEnvironment environment = bareEnvironment();
    environment.insert("TMPDIR", folder.path());
    environment.insert("XDG_RUNTIME_DIR", QDir::tempPath());
    process.setProcessEnvironment(environment);
    process.start(RIDDLESCOPE_PROGRAM, {"export", "queens", "--to", "1900", "--out", "never.mp4"});
    // A video is made in a temporary folder, so the export has begun once that exists.
    REQUIRE(QTest::qWaitFor(
        [&] { return !QDir(folder.path()).entryList({"Riddlescope-*"}).isEmpty(); }, 60'000));
    interrupt(process, SIGTERM);
    CHECK(filesIn(folder).isEmpty());
    CHECK(QDir(folder.path()).entryList({"Riddlescope-*"}).isEmpty());
}

TEST_CASE("The window saves its preferences on SIGTERM", "[mishaps]")
{
    const QTemporaryDir folder;
    ui::writeTextFile(folder.filePath("a.riddle"), "format = 1\npuzzle = 'nim'\n");
    QProcessEnvironment environment = bareEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("XDG_CONFIG_HOME", folder.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(RIDDLESCOPE_PROGRAM, {folder.filePath("a.riddle")});
    const QString preferences = folder.filePath("riddlescope/riddlescope.ini");
    REQUIRE(QTest::qWaitFor([&] { return QFile::exists(preferences); }, 60'000));
    interrupt(process, SIGTERM);
    CHECK(QSettings(preferences, QSettings::IniFormat).contains("layout/window"));
}

} // namespace rs::test
#endif
