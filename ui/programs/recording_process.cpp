#include "ui/programs/recording_process.h"

#include "core/programs/following/board_finder.h"
#include "core/programs/following/judgement.h"
#include "ui/files/bundled.h"
#include "ui/files/text_file.h"
#include "ui/programs/toolchain.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

namespace rs::ui {
namespace {

using following::Recording;

constexpr int mostRecordingMinutes = 5;
constexpr qint64 mostSourceBytes = 200'000;

/// Collects a stream, and hands it on in whole lines.
class LineBuffer {
public:
    [[nodiscard]] QByteArray take(const QByteArray& more)
    {
        m_partial += more;
        const qsizetype end = more.contains('\n') ? m_partial.lastIndexOf('\n') + 1 : 0;
        const QByteArray lines = m_partial.left(end);
        m_partial.remove(0, end);
        m_partial.truncate(16 << 20);
        return lines;
    }

private:
    QByteArray m_partial;
};

/// The records for what a program in another language has printed. Its other errors are dropped.
std::string recordsOf(const QByteArray& lines, bool isOutput)
{
    QString records;
    for (const QString& line : printable(lines.toStdString()).split(u'\n', Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch match = printedMove().match(line); match.hasMatch()) {
            records += QStringList{match.captured(1).size() == 5 ? "p" : "x", match.captured(4),
                                   match.captured(2), match.captured(3)}
                           .join(u'\t') +
                       u'\n';
        } else if (isOutput) {
            records += "o\t" + line.simplified() + u'\n';
        }
    }
    return records.toStdString();
}

class ProgramRecorder {
public:
    ProgramRecorder(const FollowRequest& request, const RecordingListener& listener)
        : m_request(request), m_listener(listener), m_isPython(isPythonFile(request.path))
    {
        std::string source;
        if (isSourceFile(request.path))
            source = readTextFile(request.path);
        if (std::ssize(source) > mostSourceBytes)
            throw Error(Text::tr("A program can be followed only if it is under %1 KB.")
                            .with(mostSourceBytes / 1000),
                        {}, ErrorKind::TooLarge);
        m_program.run = {
            QFileInfo(request.path).fileName().toStdString(),
            following::sourceListing(source, m_isPython ? CodeLanguage::Python : CodeLanguage::Cpp),
            request.n, m_recording};
    }

    RecordedProgram record(const std::stop_token& stop)
    {
        // Steppers wait for more until the recording ends, so it must end whatever happens.
        const auto ender =
            qScopeGuard([this] { m_recording->end({Text::tr("The program was stopped.")}); });
        const ProcessFolder folder;
        ProcessRequest process{commandIn(folder, stop), std::to_string(m_request.n) + "\n0\n"};
        process.listener = [this](const QByteArray& output, const QByteArray& errors) {
            return take(output, errors);
        };
        m_clock.start();
        const ProgramRun run = folder.run(process, stop);
        if (run.end == ProgramRun::End::TimedOut) {
            m_recording->end({Text::tr("The program was stopped after %1 s without a step.")
                                  .with(qRound(process.seconds))});
        } else if (!m_isPython) {
            take("\n", "\n");
        }
        if (!run.isClean())
            m_recording->append("e\t0\t" +
                                std::string(run.end == ProgramRun::End::Killed && run.status > 0
                                                ? "signal "
                                                : "exit ") +
                                run.statusName() + "\n");
        m_recording->end({});
        findBoard();
        m_program.run.judgement = following::judge(m_program.run, stop);
        return m_program;
    }

private:
    [[nodiscard]] QStringList commandIn(const ProcessFolder& folder,
                                        const std::stop_token& stop) const
    {
        const BuiltProgram built = buildProgram(m_request.path, folder, stop);
        if (built.command.isEmpty())
            throw Error(Text::tr("The program does not compile.\n%1")
                            .with(printable(built.compilerErrors).trimmed().toStdString()));
        if (!m_isPython)
            return built.command;
        const QString recorder = folder.pathOf(QStringLiteral("recorder.py"));
        writeTextFile(recorder, bundledSource("programs/recorder.py"));
        return {built.command.front(), recorder, built.command.back(),
                QString::number(m_request.n)};
    }

    bool take(const QByteArray& output, const QByteArray& errors)
    {
        const bool isWanted =
            m_recording->append(m_isPython ? printableRecords(m_output.take(output))
                                           : recordsOf(m_errors.take(errors), false) +
                                                 recordsOf(m_output.take(output), true));
        if (m_clock.hasExpired(qint64{mostRecordingMinutes} * 60'000))
            m_recording->end(
                {Text::tr("The program was stopped after %1 minutes, which is the limit.")
                     .with(mostRecordingMinutes)});
        if (m_listener.onPreview && m_program.readings.empty() &&
            m_recording->stepCount() > following::previewSteps) {
            findBoard();
            m_listener.onPreview(m_program);
        }
        if (m_listener.onProgress)
            m_listener.onProgress(m_recording->stepCount());
        return isWanted;
    }

    [[nodiscard]] static std::string printableRecords(const QByteArray& records)
    {
        return printable(records.toStdString()).toStdString();
    }

    void findBoard()
    {
        if (m_program.readings.empty())
            m_program.readings = following::findBoards(*m_recording, m_request.n);
        const auto chosen = std::ranges::find(m_program.readings, m_request.variable,
                                              &following::BoardReading::variable);
        m_program.run.reading =
            chosen != m_program.readings.end() ? *chosen : m_program.readings.front();
    }

    const FollowRequest& m_request;
    const RecordingListener& m_listener;
    bool m_isPython;
    std::shared_ptr<Recording> m_recording = std::make_shared<Recording>();
    RecordedProgram m_program;
    LineBuffer m_output;
    LineBuffer m_errors;
    QElapsedTimer m_clock;
};

} // namespace

const QRegularExpression& printedMove()
{
    static const QRegularExpression move(
        QStringLiteral(
            R"(^\s*(place|remove)[\s,:]+(\d{1,4})[\s,:]+(\d{1,4})(?:[\s,:]+(\d{1,6}))?\s*$)"),
        QRegularExpression::CaseInsensitiveOption);
    return move;
}

RecordedProgram recordProgram(const FollowRequest& request, const std::stop_token& stop,
                              const RecordingListener& listener)
{
    return ProgramRecorder(request, listener).record(stop);
}

} // namespace rs::ui
