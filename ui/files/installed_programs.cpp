#include "ui/files/installed_programs.h"

#include <QDir>
#include <QStandardPaths>

#include <vector>

namespace rs::ui {
namespace {

/// Where Windows programs that classrooms use are installed, often without being put on the PATH.
QStringList usualFolders()
{
    QStringList folders;
    const auto add = [&](const char* variable, const QStringList& paths) {
        for (const QString& path : qEnvironmentVariableIsSet(variable) ? paths : QStringList())
            folders << qEnvironmentVariable(variable) + u'/' + path;
    };
    const auto addPythons = [&](const char* variable, const QString& parent) {
        const QDir folder(qEnvironmentVariable(variable) + u'/' + parent);
        for (const QString& name : folder.entryList({"Python3*"}, QDir::Dirs, QDir::Time))
            add(variable, {parent + name});
    };
    addPythons("LOCALAPPDATA", "Programs/Python/");
    addPythons("ProgramFiles", "");
    add("LOCALAPPDATA", {"Programs/Thonny"});
    add("USERPROFILE", {"anaconda3", "miniconda3"});
    add("JAVA_HOME", {"bin"});
    add("SystemDrive", {"msys64/ucrt64/bin", "msys64/mingw64/bin", "mingw64/bin", "MinGW/bin"});
    for (const char* variable : {"ProgramFiles", "ProgramFiles(x86)"})
        add(variable, {"Thonny", "CodeBlocks/MinGW/bin", "Dev-Cpp/MinGW64/bin",
                       "Embarcadero/Dev-Cpp/TDM-GCC-64/bin"});
    return folders;
}

} // namespace

QString findInstalled(const QStringList& names)
{
    // An empty list stands for the PATH.
    std::vector<QStringList> places{{}};
    if (isWindows) {
        // WindowsApps has a python.exe even without Python: it only advertises the Store.
        QStringList path = qEnvironmentVariable("PATH").split(u';', Qt::SkipEmptyParts);
        const QStringList store = path.filter("WindowsApps", Qt::CaseInsensitive);
        path.removeIf([&](const QString& folder) { return store.contains(folder); });
        places = {path, usualFolders(), store};
        std::erase(places, QStringList());
    }
    for (const QStringList& folders : places) {
        for (const QString& name : names) {
            // A batch file would hand its arguments to a shell.
            QString found =
                QStandardPaths::findExecutable(isWindows ? name + ".exe" : name, folders);
            if (!found.isEmpty())
                return found;
        }
    }
    return {};
}

Text installationHint(const std::string& package)
{
    return isWindows ? Text() : Text::tr("On Debian or Ubuntu: sudo apt install %1").with(package);
}

} // namespace rs::ui
