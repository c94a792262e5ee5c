#include "ui/export/slide.h"

#include "core/text/error.h"
#include "ui/files/text_file.h"
#include "ui/language.h"
#include "ui/scenes/caption.h"
#include "ui/scenes/scene.h"

namespace rs::ui {

QImage renderSlide(const Job& job, const Snapshot& snapshot, QSize size, const Theme& theme)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw outOfMemory();
    image.fill(theme.card);
    QPainter painter(&image);
    Canvas canvas(painter, theme);

    // Laid out at one size and scaled, so that every size looks the same.
    const double scale = std::min(size.width() / 800.0, size.height() / 600.0);
    const Canvas::Layer layer(canvas, 1, {}, {scale, scale});
    const QRectF page({0, 0}, QSizeF(size) / scale);
    const QRectF header(18, 6, page.width() / 2 - 18, 36);
    canvas.text(header, localized(job.brief().title), {22, theme.ink, Face::Bold, alignLeft});
    canvas.text(header.translated(header.width(), 0),
                localized(Text::tr("%1 · step %2").with(job.algorithm->name, snapshot.step)),
                {14, theme.muted, Face::Plain, alignRight});

    const StageAreas areas(page.adjusted(0, header.bottom(), 0, 0));
    sceneFor(*job.puzzle).draw(canvas, {*snapshot.picture, *snapshot.picture}, areas.scene);
    drawCaption(canvas, areas.caption, snapshot);
    return image;
}

void savePng(const QImage& image, const QString& path)
{
    writeFile(path, [&](QIODevice& file) { return image.save(&file, "PNG"); });
}

} // namespace rs::ui
