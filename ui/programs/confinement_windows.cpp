// A job object holds the program and everything that it starts. Windows ends them all when the last
// handle to the job is closed, even if that is because Riddlescope has been killed.
#include "ui/programs/confinement.h"

#include "core/programs/checking/program_run.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <bit>
#include <qt_windows.h>

namespace rs::ui {
namespace {

HANDLE makeJobObject()
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Without the last flag, a crash would wait for somebody to close its dialog.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = SIZE_T{programMemoryGigabytes} << 30;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

bool hasProcesses(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof counts,
                              nullptr);
    return counts.ActiveProcesses > 0;
}

} // namespace

Confinement::Confinement(QProcess& process, const QStringList& command, const QString& /*folder*/)
    : m_process(process), m_group(std::bit_cast<qintptr>(makeJobObject()))
{
    QProcessEnvironment environment = process.processEnvironment();
    for (const char* name : {"TEMP", "TMP"})
        environment.insert(QLatin1String(name),
                           QDir::toNativeSeparators(process.workingDirectory()));
    // A compiler that is not on the PATH needs its own folder there, to find its libraries.
    if (const QFileInfo program(command.front()); program.isAbsolute()) {
        environment.insert(QStringLiteral("PATH"), QDir::toNativeSeparators(program.path()) + u';' +
                                                       environment.value(QStringLiteral("PATH")));
    }
    process.setProcessEnvironment(environment);

    // It starts suspended, so that it can't start another before it is in the job. With a hidden
    // console of its own, it doesn't get the user's Ctrl+C.
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier(
        [&started](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
            started = arguments->processInformation;
        });
    // It inherits this mode, in which a missing library is an exit status instead of a dialog.
    const UINT usualMode = SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    process.start(command.front(), command.mid(1));
    SetErrorMode(usualMode);
    process.setCreateProcessArgumentsModifier({});
    if (process.state() == QProcess::Running && started != nullptr) {
        AssignProcessToJobObject(std::bit_cast<HANDLE>(m_group), started->hProcess);
        ResumeThread(started->hThread);
    }
}

Confinement::~Confinement()
{
    auto* job = std::bit_cast<HANDLE>(m_group);
    TerminateJobObject(job, 1);
    m_process.kill();
    m_process.waitForFinished();
    // Their folder can't be removed until they have all gone.
    for (const QDeadlineTimer patience(2000); hasProcesses(job) && !patience.hasExpired();)
        QThread::msleep(5);
    CloseHandle(job);
}

/// No process can leave its job.
void Confinement::endStrays(const QString& /*folder*/) {}

} // namespace rs::ui
