// Caps a program's memory, and ends it with all that it has started. There is a source file for
// each system.
#pragma once

#include <QProcess>

namespace rs::ui {

class Confinement {
public:
    /// Starts `process`, whose environment must be set. `folder` is the one that it works in.
    Confinement(QProcess& process, const QStringList& command, const QString& folder);
    ~Confinement();
    Confinement(const Confinement&) = delete;
    Confinement& operator=(const Confinement&) = delete;

    /// Ends any process that was started in `folder`, and has escaped from its confinement.
    static void endStrays(const QString& folder);

private:
    QProcess& m_process;
    /// The process group's id, or the job object's handle.
    qintptr m_group = 0;
};

} // namespace rs::ui
