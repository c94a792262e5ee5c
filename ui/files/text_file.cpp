#include "ui/files/text_file.h"

#include "core/i18n/error.h"

#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <cerrno>
#include <map>
#include <system_error>

namespace rs::ui {
namespace {

/// When a disk fills up, a write may be partial, and Qt 6.4 would commit the truncated file. This
/// device retries until everything is written or the system reports an error, and remembers any
/// failure.
class CheckedFileWriter final : public QIODevice {
public:
    explicit CheckedFileWriter(QIODevice& file) : m_file(file) { QIODevice::open(WriteOnly); }

    bool drain()
    {
        for (QByteArrayView rest = m_waiting; !rest.isEmpty() && !m_hasFailed;) {
            const qint64 taken = m_file.write(rest.data(), rest.size());
            m_hasFailed = taken <= 0;
            rest = rest.sliced(std::max<qint64>(taken, 0));
        }
        m_waiting.clear();
        return !m_hasFailed;
    }

private:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        m_waiting.append(data, size);
        return m_waiting.size() < (1 << 16) || drain() ? size : -1;
    }

    QIODevice& m_file;
    QByteArray m_waiting;
    bool m_hasFailed = false;
};

} // namespace

Error readError(const Text& name, const QString& reported)
{
    return Error(Text::tr("Can’t read %1: %2.").with(name, causeOf(reported)), {},
                 ErrorKind::System);
}

std::string readText(const Text& name, const std::function<QByteArray()>& readSome)
{
    QByteArray bytes;
    for (bool more = true; more && bytes.size() <= maxTextBytes;) {
        const QByteArray piece = readSome();
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (bytes.size() > maxTextBytes) {
        throw Error(Text::tr("There is more than %1 MB in %2, which is the limit. Split it.")
                        .with(maxTextBytes >> 20, name),
                    {}, ErrorKind::TooLarge);
    }

    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Error(Text::tr("The encoding of %1 is unknown. Save it as UTF-8 text.").with(name));
    return text.toStdString();
}

std::string readTextFile(const QString& path)
{
    const Text name = Text::tr("“%1”").with(path.toStdString());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw readError(name, file.errorString());
    return readText(name, [&] {
        QByteArray bytes = file.read(1 << 16);
        if (file.error() != QFile::NoError)
            throw readError(name, file.errorString());
        return bytes;
    });
}

void writeFile(const QString& path, const std::function<bool(QIODevice&)>& write,
               const std::function<void()>& beforeReplacing)
{
    QSaveFile file(path);
    const auto writeAll = [&] {
        CheckedFileWriter writer(file);
        try {
            return write(writer) && writer.drain();
        } catch (const WriteFailed&) {
            return false;
        }
    };
    const bool isWritten = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll();
    if (isWritten && beforeReplacing)
        beforeReplacing();
    if (!isWritten || !file.commit()) {
        // Windows doesn't let a file be replaced while a PDF reader or a spreadsheet has it open.
        if (isWritten && file.error() == QFile::RenameError && QFile::exists(path)) {
            throw Error(
                Text::tr("Can’t replace “%1”. If another program has it open, close it there, "
                         "or else choose another name.")
                    .with(path.toStdString()),
                {}, ErrorKind::System);
        }
        throw Error(
            Text::tr("Can’t write “%1”: %2. Choose a folder that exists and can be written to.")
                .with(path.toStdString(), causeOf(file.errorString())),
            {}, ErrorKind::System);
    }
}

void writeTextFile(const QString& path, const std::string& text)
{
    writeFile(path, [&](QIODevice& file) {
        return file.write(text.data(), std::ssize(text)) == std::ssize(text);
    });
}

QString fileNameFor(QString title, const QString& extension)
{
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|.\x00-\x1f])"));
    return title.remove(unfit).trimmed().left(60) + u'.' + extension;
}

Text causeOf(const QString& reported)
{
    const std::map<int, Text> usual{{ENOENT, Text::tr("No such file or directory")},
                                    {EACCES, Text::tr("Permission denied")},
                                    {EISDIR, Text::tr("It is a folder")},
                                    {EFBIG, Text::tr("The file is larger than the system allows")},
                                    {ENOSPC, Text::tr("No space left on the disk")},
                                    {EROFS, Text::tr("The disk is read-only")}};
    // Qt reports only the system's words, so the code is found from those. Windows has codes of
    // its own, which the standard library turns into the usual ones.
    for (int code = 1; code < 256; ++code) {
        const auto cause = usual.find(std::system_category().default_error_condition(code).value());
        if (cause != usual.end() && reported == qt_error_string(code))
            return cause->second;
    }
    static const QRegularExpression fullStop(QStringLiteral("[.。]\\s*$"));
    return Text::verbatim(QString(reported).remove(fullStop).toStdString());
}

} // namespace rs::ui
