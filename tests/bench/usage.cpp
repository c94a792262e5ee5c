#include "tests/bench/usage.h"

#include "ui/files/text_file.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace rs::bench {

Usage usageOf(const std::string& arguments, const std::string& input)
{
    const QTemporaryDir folder;
    ui::writeTextFile(folder.filePath("input"), input);
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    process.start("sh", QStringList{"-c", R"(ulimit -v 1048576 && exec time -f %M "$@")", "sh",
                                    RIDDLESCOPE_PROGRAM} +
                            QProcess::splitCommand(QString::fromStdString(arguments)));
    process.waitForFinished(-1);
    return {process.exitCode(), static_cast<double>(clock.nsecsElapsed()) / 1e9,
            process.readAllStandardError().trimmed().split('\n').back().toDouble() / 1024};
}

Usage leastUsageOf(const std::string& arguments, const std::string& input)
{
    Usage least = usageOf(arguments, input);
    for (int run = 1; run < 3; ++run)
        least.seconds = std::min(least.seconds, usageOf(arguments, input).seconds);
    return least;
}

} // namespace rs::bench
