#include "ui/programs/toolchain.h"

#include "core/i18n/error.h"
#include "ui/files/installed_programs.h"
#include "ui/files/text_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace rs::ui {
namespace {

constexpr double compilerSeconds = 60;

QString suffixOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

/// Another program that is needed. `product` and `package` say how to get it.
struct Tool {
    QStringList names;
    std::string product;
    std::string package;

    [[nodiscard]] Error missing() const
    {
        return Error(
            Text::tr(
                "This program needs %1, which was not found. Install %2, and put it on the PATH.")
                .with(names.front().toStdString(), product)
                .then(installationHint(package)),
            {}, ErrorKind::System);
    }

    [[nodiscard]] QString path() const
    {
        QString found = findInstalled(names);
        if (found.isEmpty())
            throw missing();
        return found;
    }
};

ProgramRun compile(const QStringList& compiler, const ProcessFolder& folder,
                   const std::stop_token& stop)
{
    ProgramRun run = folder.run({.command = compiler, .seconds = compilerSeconds}, stop);
    if (run.end == ProgramRun::End::TimedOut)
        throw Error(
            Text::tr("The compiler was still at work after %1 s.").with(qRound(compilerSeconds)),
            {}, ErrorKind::TooLarge);
    return run;
}

BuiltProgram builtBy(const ProgramRun& compilation, QStringList command)
{
    return compilation.isClean() ? BuiltProgram{std::move(command)}
                                 : BuiltProgram{{}, compilation.output + compilation.errors};
}

BuiltProgram buildPython(const QString& path, const ProcessFolder& folder,
                         const std::stop_token& stop)
{
    const Tool python{{"python3", "python", "py"}, "Python 3", "python3"};
    // The interpreter's own path is used from then on, since a launcher would obey a "#!" line.
    const QString parse = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "
                          "'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    const ProgramRun run =
        compile({python.path(), "-I", "-X", "utf8", "-c", parse, path}, folder, stop);
    // A syntax error gives 1. A launcher with no Python behind it gives something else.
    if (run.end == ProgramRun::End::Exited && run.status > 1)
        throw python.missing();
    return builtBy(run, {QString::fromStdString(run.output).trimmed(), path});
}

BuiltProgram buildNative(const QString& path, bool isC, const ProcessFolder& folder,
                         const std::stop_token& stop)
{
    // The protector turns many an overrun array into a crash, rather than luck.
    QStringList options{"-O2", "-fstack-protector-strong", "-x",  isC ? "c" : "c++", path,
                        "-o",  "../program.exe",           "-lm", "-pthread"};
    const qsizetype source = options.indexOf(path);
    if (isWindows) {
        // As on a judge, it needs no library beside it, and has 8 MB of stack.
        options << "-static" << "-Wl,--stack,8388608";
        // GCC can't open a file whose name is outside the system's code page.
        if (path.toUtf8().size() != path.size()) {
            const QString copy = "source." + suffixOf(path);
            QFile::copy(path, folder.pathOf("work/" + copy));
            options.replace(source, copy);
            options << "-iquote" << QFileInfo(path).path();
        }
    }
    const Tool tool = isC ? Tool{{"cc", "gcc", "clang"}, "GCC", "gcc"}
                          : Tool{{"c++", "g++", "clang++"}, "GCC", "g++"};
    const auto compileAs = [&](const QStringList& standard) {
        return compile(QStringList{tool.path()} + standard + options, folder, stop);
    };
    ProgramRun run = compileAs(isC ? QStringList() : QStringList{"-std=gnu++20"});
    // The GCC that comes with Dev-C++ is older than that.
    if (!run.isClean() && run.errors.find("-std=gnu++20") != std::string::npos)
        run = compileAs({"-std=gnu++14"});
    if (!run.isClean()) {
        // A broken compiler is no fault of the student's.
        writeTextFile(folder.pathOf("work/empty"), "int main(void) { return 0; }\n");
        options.replace(source, "empty");
        if (const ProgramRun trial = compileAs({}); !trial.isClean()) {
            throw Error(Text::tr("The compiler “%1” fails even on an empty program:\n%2")
                            .with(tool.path().toStdString(),
                                  printable(trial.errors).trimmed().toStdString()),
                        {}, ErrorKind::System);
        }
    }
    return builtBy(run, {folder.pathOf(QStringLiteral("program.exe"))});
}

/// Java wants a file to be named after its public class, and to be told which class has `main`.
struct JavaNames {
    explicit JavaNames(const QString& source)
    {
        static const QRegularExpression token(
            QStringLiteral(
                R"re(//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|\bpackage\s+([\w.]+))re"
                R"re(|(\bpublic\s+(?:\w+\s+)?)?\b(?:class|enum|record|interface)\s+(\w+)|(\bvoid\s+main\s*\())re"),
            QRegularExpression::UseUnicodePropertiesOption);
        QString package;
        QString current;
        int depth = 0;
        for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
            depth += static_cast<int>(match.captured() == u"{") -
                     static_cast<int>(match.captured() == u"}");
            if (match.capturedLength(1) > 0) {
                package = match.captured(1) + u'.';
            } else if (match.capturedLength(3) > 0 && depth == 0) {
                current = match.captured(3);
                file = match.capturedLength(2) > 0 ? current : file;
            } else if (match.capturedLength(4) > 0 && depth == 1) {
                main = package + current;
            }
        }
    }

    QString file = QStringLiteral("Main");
    QString main = QStringLiteral("Main");
};

BuiltProgram buildJava(const QString& path, const ProcessFolder& folder,
                       const std::stop_token& stop)
{
    const QString javac = Tool{{"javac"}, "OpenJDK", "default-jdk-headless"}.path();
    const QString java = Tool{{"java"}, "OpenJDK", "default-jdk-headless"}.path();
    const std::string source = readTextFile(path);
    const JavaNames names(QString::fromStdString(source));
    const QString name = names.file + QStringLiteral(".java");
    writeTextFile(folder.pathOf("work/" + name), source);
    const QString classes = folder.pathOf(QStringLiteral("classes"));
    return builtBy(compile({javac, "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                            "-encoding", "UTF-8", "-proc:none", "-d", classes, name},
                           folder, stop),
                   {java, "-Xmx1g", "-Xms32m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                    "-XX:TieredStopAtLevel=1", "-cp", classes, names.main});
}

} // namespace

QStringList sourcePatterns()
{
    return {"*.py", "*.c", "*.cpp", "*.cc", "*.cxx", "*.java"};
}

bool isSourceFile(const QString& path)
{
    return sourcePatterns().contains("*." + suffixOf(path));
}

bool isPythonFile(const QString& path)
{
    return suffixOf(path) == u"py";
}

BuiltProgram buildProgram(const QString& path, const ProcessFolder& folder,
                          const std::stop_token& stop)
{
    if (QFile file(path); !file.open(QIODevice::ReadOnly))
        static_cast<void>(readTextFile(path)); // It throws, with the cause.
    // An absolute path can't be taken for an option.
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isPythonFile(path))
        return buildPython(absolute, folder, stop);
    if (suffixOf(path) == u"java")
        return buildJava(absolute, folder, stop);
    if (isSourceFile(path))
        return buildNative(absolute, suffixOf(path) == u"c", folder, stop);
    if (!QFileInfo(path).isExecutable()) {
        throw Error(
            Text::tr("“%1” is neither an executable nor a .py, .c, .cpp or .java file. For another "
                     "language, give the command that runs it: riddlescope check PUZZLE -- COMMAND")
                .with(path.toStdString()));
    }
    return {{absolute}};
}

QStringList anchoredCommand(QStringList command)
{
    for (qsizetype i = 0; i < command.size(); ++i) {
        // A bare word may be a program on the PATH, or a subcommand such as "run".
        const QFileInfo file(command[i]);
        const bool isPath =
            command[i].contains(u'/') || command[i].contains(QDir::separator()) ||
            command[i] == u"." ||
            (file.isFile() && (i > 0 || QStandardPaths::findExecutable(command[i]).isEmpty()));
        if (isPath && file.exists())
            command[i] = file.absoluteFilePath();
    }
    return command;
}

} // namespace rs::ui
