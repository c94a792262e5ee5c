#include "ui/export/film.h"
#include "ui/export/writers.h"
#include "ui/files/installed_programs.h"
#include "ui/files/text_file.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace rs::ui {
namespace {

/// H.264 at a constant frame rate, in standard colours, with the index first: any player takes it.
QStringList encoding(QSize size)
{
    // Without -xerror, ffmpeg 5.1 exits with 0 when its last write fails. The colour space is given
    // for the input too, or ffmpeg 7.1 assumes BT.601 and converts it.
    return QStringLiteral("-hide_banner -loglevel error -xerror -f rawvideo -pixel_format yuv420p "
                          "-video_size %1x%2 -framerate %3 %4 -i pipe:0 %4 "
                          "-c:v libx264 -preset superfast -crf 20 -movflags +faststart film.mp4")
        .arg(size.width())
        .arg(size.height())
        .arg(framesPerSecond)
        .arg(u"-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv")
        .split(u' ');
}

/// Converts a frame to BT.709 YUV planes. ffmpeg could, but would redo it for each repeated frame.
QByteArray planesOf(const QImage& frame)
{
    const qsizetype area = qsizetype{frame.width()} * frame.height();
    QByteArray planes(area * 3 / 2, 0);
    char* luma = planes.data();
    char* chroma = luma + area;
    const auto mix = [](QRgb colour, int red, int green, int blue) {
        return qRed(colour) * red + qGreen(colour) * green + qBlue(colour) * blue;
    };
    for (int y = 0; y < frame.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(frame.constScanLine(y));
        for (int x = 0; x < frame.width(); ++x)
            *luma++ =
                static_cast<char>(16 + ((mix(row[x], 11'966, 40'254, 4064) + (1 << 15)) >> 16));
        for (int x = 0; y % 2 == 1 && x < frame.width(); x += 2, ++chroma) {
            const auto average = [&](int red, int green, int blue) {
                int sum = 1 << 17;
                for (const QRgb colour :
                     {row[x], row[x + 1], row[x - frame.width()], row[x + 1 - frame.width()]})
                    sum += mix(colour, red, green, blue);
                return static_cast<char>(128 + (sum >> 18));
            };
            chroma[0] = average(-6596, -22'188, 28'784);
            chroma[area / 4] = average(28'784, -26'145, -2639);
        }
    }
    return planes;
}

Error failureOf(QProcess& ffmpeg)
{
    const QString said = QString::fromLocal8Bit(ffmpeg.readAllStandardError()).trimmed();
    if (said.contains(QStringLiteral("No space left"))) {
        return Error(
            Text::tr("There is no space left in the temporary folder “%1”, where the video "
                     "is made. Free some there, or export fewer steps.")
                .with(QDir::toNativeSeparators(QDir::tempPath()).toStdString()),
            {}, ErrorKind::System);
    }
    // An ffmpeg without libx264 complains first about that encoder's options.
    const bool lacksEncoder = said.contains(QStringLiteral("Unknown encoder")) ||
                              said.contains(QStringLiteral("Unrecognized option"));
    return Error(
        Text::tr("ffmpeg could not make the video: %1.")
            .with((said.isEmpty() ? ffmpeg.errorString() : said.section(u'\n', 0, 0)).toStdString())
            .then(lacksEncoder
                      ? Text::tr("It needs the H.264 encoder libx264. A GIF needs neither.")
                      : Text()),
        {}, ErrorKind::System);
}

} // namespace

QString findFfmpeg()
{
    QString path = findInstalled({QStringLiteral("ffmpeg")});
    if (path.isEmpty()) {
        throw Error(
            Text::tr("MP4 needs the program ffmpeg, which was not found. Get it from "
                     "ffmpeg.org, and put it on the PATH. The other formats work without it.")
                .then(installationHint("ffmpeg")),
            {}, ErrorKind::System);
    }
    return path;
}

bool writeMp4(QIODevice& file, const ExportRequest& request, SlideDeck& deck,
              const ExportControl& control)
{
    ExportRequest even = request; // H.264 requires an even width and height.
    even.size += QSize(request.size.width() % 2, request.size.height() % 2);

    // ffmpeg works in a temporary folder, so the user's file name is never passed to it.
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(
            Text::tr("Can’t make a temporary folder: %1.").with(causeOf(folder.errorString())), {},
            ErrorKind::System);
    QProcess ffmpeg;
    const auto end = qScopeGuard([&] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    ffmpeg.setWorkingDirectory(folder.path());
    ffmpeg.start(findFfmpeg(), encoding(even.size));
    ffmpeg.waitForStarted();
    renderFilm(even, deck, control, [&](const QImage& frame, int ticks) {
        const QByteArray planes = planesOf(frame);
        for (int tick = 0; tick < ticks; ++tick) {
            if (ffmpeg.state() == QProcess::Running)
                ffmpeg.write(planes);
            while (ffmpeg.bytesToWrite() > 0 && ffmpeg.state() == QProcess::Running &&
                   !control.stop.stop_requested())
                ffmpeg.waitForBytesWritten(50);
            throwIfStopped(control.stop);
            if (ffmpeg.state() != QProcess::Running)
                throw failureOf(ffmpeg);
        }
    });
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() == QProcess::Running && !ffmpeg.waitForFinished(50))
        throwIfStopped(control.stop);

    QFile film(folder.filePath(QStringLiteral("film.mp4")));
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 ||
        !film.open(QIODevice::ReadOnly))
        throw failureOf(ffmpeg);
    while (!film.atEnd()) {
        if (file.write(film.read(1 << 20)) <= 0)
            return false;
    }
    return true;
}

} // namespace rs::ui
