#include "ui/programs/confinement.h"

#include "core/programs/checking/program_run.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace rs::ui {
namespace {

/// Set to the folder in every process that works there, and so in those that they start.
constexpr const char* folderVariable = "RIDDLESCOPE_FOLDER";

/// Runs in the child, just before the program starts.
void confineChild()
{
    setsid();
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    };
    // Not the address space, of which Java and Go reserve far more than they use.
    limit(RLIMIT_DATA, rlim_t{programMemoryGigabytes} << 30);
    limit(RLIMIT_FSIZE, rlim_t{256} << 20);
    limit(RLIMIT_CORE, 0);
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_DFL);
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

} // namespace

Confinement::Confinement(QProcess& process, const QStringList& command, const QString& folder)
    : m_process(process)
{
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert(QLatin1String(folderVariable), folder);
    environment.insert(QStringLiteral("TMPDIR"), process.workingDirectory());
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier(confineChild);
    process.start(command.front(), command.mid(1));
    if (process.waitForStarted())
        m_group = process.processId();
}

Confinement::~Confinement()
{
    if (m_group != 0)
        kill(-static_cast<pid_t>(m_group), SIGKILL);
    m_process.kill();
    m_process.waitForFinished();
}

/// Daemons leave their group, but keep their environment.
void Confinement::endStrays([[maybe_unused]] const QString& folder)
{
#ifdef Q_OS_LINUX
    const QByteArray mark = folderVariable + ('=' + QFile::encodeName(folder)) + '\0';
    for (const QString& id :
         QDir(QStringLiteral("/proc")).entryList({QStringLiteral("[1-9]*")}, QDir::Dirs)) {
        QFile environment(QStringLiteral("/proc/%1/environ").arg(id));
        if (environment.open(QIODevice::ReadOnly) && environment.readAll().contains(mark))
            kill(id.toInt(), SIGKILL);
    }
#endif
}

} // namespace rs::ui
