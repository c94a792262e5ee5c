#include "ui/programs/process.h"

#include "core/engine/run/stop.h"
#include "core/i18n/error.h"
#include "ui/files/text_file.h"
#include "ui/programs/confinement.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

namespace rs::ui {
namespace {

constexpr qsizetype mostOutputBytes = qsizetype{programOutputMegabytes} << 20;

Error folderError(const QString& cause)
{
    return Error(Text::tr("A temporary folder can’t be made: %1").with(causeOf(cause)), {},
                 ErrorKind::System);
}

std::string validText(const QByteArray& bytes)
{
    return QString::fromUtf8(bytes).toStdString();
}

} // namespace

ProcessFolder::ProcessFolder()
    : m_folder(QDir::temp().absoluteFilePath(QStringLiteral("riddlescope-XXXXXX")))
{
    if (!m_folder.isValid() || !QDir(m_folder.path()).mkdir(QStringLiteral("work"))) {
        throw folderError(m_folder.errorString());
    }
}

ProcessFolder::~ProcessFolder()
{
    Confinement::endStrays(m_folder.path());
}

ProgramRun ProcessFolder::run(const ProcessRequest& request, const std::stop_token& stop) const
{
    throwIfStopped(stop);
    QFile input(pathOf(QStringLiteral("input")));
    if (!input.open(QIODevice::WriteOnly) ||
        input.write(QByteArray::fromStdString(request.input)) < 0 || !input.flush())
        throw folderError(input.errorString());
    input.close();

    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("PYTHONUTF8"), QStringLiteral("1"));
    environment.insert(QStringLiteral("PYTHONDONTWRITEBYTECODE"), QStringLiteral("1"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(pathOf(QStringLiteral("work")));
    process.setStandardInputFile(input.fileName());
    QElapsedTimer clock;
    clock.start();
    const Confinement confinement(process, request.command, m_folder.path());
    if (process.error() == QProcess::FailedToStart) {
        throw Error(Text::tr("“%1” can’t be started. Check that it is installed, and is a program.")
                        .with(request.command.front().toStdString()),
                    {}, ErrorKind::System);
    }

    ProgramRun run;
    QByteArray output;
    QByteArray errors;
    for (bool isOver = false; !isOver && run.end == ProgramRun::End::Exited;) {
        throwIfStopped(stop);
        isOver = process.waitForFinished(15) || process.state() == QProcess::NotRunning;
        const QByteArray moreOutput = process.readAllStandardOutput();
        const QByteArray moreErrors = process.readAllStandardError();
        // A compiler's first error says the most, and so does a crash's last.
        errors += moreErrors;
        if (constexpr qsizetype kept = 16'000; errors.size() > 3 * kept)
            errors = errors.left(kept) + "\n…\n" + errors.right(kept);
        bool isWanted = true;
        if (!request.listener) {
            output += moreOutput;
            isWanted = output.size() <= mostOutputBytes;
        } else if (!moreOutput.isEmpty() || !moreErrors.isEmpty()) {
            isWanted = request.listener(moreOutput, moreErrors);
            clock.start();
        }
        if (!isWanted)
            run.end = ProgramRun::End::Flooded;
        else if (!isOver && clock.hasExpired(qRound64(request.seconds * 1000)))
            run.end = ProgramRun::End::TimedOut;
    }
    if (run.end == ProgramRun::End::Exited) {
        run.end = process.exitStatus() == QProcess::CrashExit ? ProgramRun::End::Killed : run.end;
        run.status = process.exitCode();
    }
    run.output = validText(run.end == ProgramRun::End::Flooded ? output.left(1000) : output);
    run.errors = validText(errors);
    run.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    return run;
}

QString printable(const std::string& output)
{
    QString text =
        QString::fromStdString(output).replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' &&
            character != u'\t')
            character = character == u'\r' ? QChar(u'\n') : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

} // namespace rs::ui
