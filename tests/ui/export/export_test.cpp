// Exports in each format, read back by an independent program.
#include "tests/support/export_fixture.h"
#include "tests/support/outcomes.h"
#include "tests/support/window_fixture.h"
#include "ui/export/export_dialog.h"
#include "ui/export/exporting.h"
#include "ui/export/slide_deck.h"
#include "ui/export/slide_painter.h"
#include "ui/files/installed_programs.h"
#include "ui/files/text_file.h"

#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rs::test {
namespace {

using ui::ExportFormat;

/// A step in the middle of each scene.
const std::vector<std::pair<std::string, Step>> everyScene{{"queens", 23},
                                                           {"river", 118},
                                                           {"birthday", 9},
                                                           {"hats preset=silence", 10},
                                                           {"blocks preset=regions", 35},
                                                           {"nim", 9},
                                                           {"calendar", 33},
                                                           {"sum-and-product", 10},
                                                           {"three-logicians", 6},
                                                           {"wolf-goat-cabbage", 2}};

QImage slideOf(const ui::ExportRequest& request, Step step)
{
    ui::ExportRequest still = request;
    still.format = ExportFormat::Png;
    still.stepRange = {step, step};
    return ui::renderSlide(still, ui::SlideDeck(still, {}).slideAt(0, {}));
}

/// How many blocks of 16 × 16 pixels differ in their mean colour by more than smoothing would
/// explain.
int blocksApart(const QImage& one, const QImage& other, int tolerance = 30)
{
    REQUIRE(one.size() == other.size());
    const auto means = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(image.size() / 16, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = means(one);
    const QImage b = means(other);
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                               std::abs(qBlue(p) - qBlue(q))}) > tolerance
                         ? 1
                         : 0;
        }
    }
    return count;
}

TEST_CASE_METHOD(ExportFixture, "SVG and PDF show what the PNG shows, with vectors and text",
                 "[export]")
{
    for (const auto& [line, step] : everyScene) {
        CAPTURE(line);
        ui::ExportRequest request{.job = jobOf(line),
                                  .stepRange = {step, step},
                                  .theme = &ui::themes()[step % 2],
                                  .panels = step > 20 ? std::set{Panel::Code} : std::set<Panel>()};
        const QImage png(write(request));
        request.format = ExportFormat::Svg;
        const QString svg = write(request);
        const QImage drawn = imageFrom("rsvg-convert", {svg});
        CHECK(blocksApart(drawn, png) <= 3);
        CHECK(blocksApart(drawn, slideOf(request, 0)) > 10);
        CHECK_THAT(ui::readTextFile(svg), contains("<text") && !contains("<image"));

        request.format = ExportFormat::Slides;
        const QString pdf = write(request);
        CHECK(blocksApart(imageFrom("pdftoppm", {"-png", "-r", "96", pdf}), png, 45) <= 3);
        CHECK(QString::fromStdString(output("pdfimages", {"-list", pdf})).count('\n') == 2);
    }
}

TEST_CASE_METHOD(ExportFixture,
                 "Slides have a page for each step, or for each key moment of a long run",
                 "[export]")
{
    const QString pdf =
        write({.job = jobOf("birthday"), .format = ExportFormat::Slides, .panels = {Panel::Code}});
    const QStringList pages = pagesOf(pdf);
    REQUIRE(std::cmp_equal(pages.size(), runOf("birthday")->position() + 1));
    for (int step = 0; step < pages.size(); ++step)
        CHECK_THAT(pages[step].toStdString(),
                   contains(runOf("birthday", step)->narration().render()) &&
                       contains("for each statement:"));
    const QStringList fonts =
        QString::fromStdString(output("pdffonts", {pdf})).split('\n', Qt::SkipEmptyParts).mid(2);
    CHECK(fonts.size() >= 2);
    CHECK(fonts.filter(QRegularExpression("Identity-H +yes")) == fonts);

    CHECK(pagesOf(write({jobOf("queens"), ExportFormat::Slides})).size() == 94);
    CHECK(pagesOf(write({jobOf("queens"), ExportFormat::Slides, {10, 14}})).size() == 5);
    CHECK(pagesOf(write({jobOf("river"), ExportFormat::Slides})).filter("The boat lands").size() ==
          6);
    CHECK(
        pagesOf(write({jobOf("birthday"), ExportFormat::Slides, {.every = Detail::Key}})).size() ==
        5);
}

TEST_CASE_METHOD(ExportFixture,
                 "A GIF moves between steps, keeps its colours, and pauses at the end", "[export]")
{
    const ui::ExportRequest request{.job = jobOf("river preset=small"),
                                    .format = ExportFormat::Gif,
                                    .stepRange = {1, 3},
                                    .size = {640, 480},
                                    .seconds = 1};
    const QString gif = write(request);
    const Json found = probe(gif);
    CHECK(found["streams"][0]["nb_read_frames"] == "21");
    CHECK(found["format"]["duration"] == "6.000000");
    const QImage last = frameOf(gif, 20);
    CHECK(blocksApart(last, slideOf(request, 3), 3) == 0);
    CHECK(last.pixel(2, 2) == request.theme->card.rgb());
    const QImage moving = frameOf(gif, 2);
    CHECK(blocksApart(moving, slideOf(request, 1)) > 3);
    CHECK(blocksApart(moving, slideOf(request, 2)) > 3);
}

TEST_CASE_METHOD(ExportFixture,
                 "An MP4 is in a format that video players accept, whatever its file is called",
                 "[export]")
{
    ui::ExportRequest request{.job = jobOf("hats"),
                              .format = ExportFormat::Mp4,
                              .stepRange = {0, 3},
                              .size = {639, 479},
                              .seconds = 0.4};
    const QString name = QString(ui::isWindows ? "-y a" : "-y http:a") + "; $(touch b) %d 图.mp4";
    write(request, name);
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden) == QStringList{name});
    REQUIRE(QDir(folder.path()).rename(name, "plain.mp4"));
    const Json stream = probe("plain.mp4")["streams"][0];
    CHECK(stream["codec_name"] == "h264");
    CHECK(stream["pix_fmt"] == "yuv420p");
    for (const char* field : {"color_space", "color_primaries", "color_transfer"})
        CHECK(stream[field] == "bt709");
    CHECK(stream["nb_read_frames"] == std::to_string(4 * 10 + 75));
    request.size = {640, 480};
    CHECK(blocksApart(frameOf("plain.mp4", 100), slideOf(request, 3), 8) == 0);
}

TEST_CASE_METHOD(ExportFixture, "Without ffmpeg, only MP4 is refused", "[export]")
{
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", folder.path().toLocal8Bit());
    const auto outcome = [&](ExportFormat format) {
        return errorOf([&] { return write({jobOf("nim"), format, {0, 1}}); });
    };
    CHECK_THAT(outcome(ExportFormat::Mp4), contains("apt install ffmpeg"));
    CHECK(outcome(ExportFormat::Gif) == "no error");

#ifdef Q_OS_UNIX
    const auto failingWith = [&](const std::string& words) {
        ui::writeTextFile(folder.filePath("ffmpeg"),
                          "#!/bin/sh\necho '" + words + "' >&2\nexit 1\n");
        QFile::setPermissions(folder.filePath("ffmpeg"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return outcome(ExportFormat::Mp4);
    };
    CHECK_THAT(failingWith("Unknown encoder"), contains("Unknown encoder. It needs the H.264"));
    CHECK_THAT(failingWith("Error writing trailer: No space left on device"),
               startsWith("There is no space left in the temporary folder"));
    CHECK(failingWith("Killed") == "ffmpeg could not make the video: Killed.");
#endif
    CHECK_FALSE(QFile::exists(folder.filePath("out.mp4")));
    qputenv("PATH", path);
}

TEST_CASE_METHOD(ExportFixture, "A user's text is escaped in SVG and HTML", "[export]")
{
    const std::string words = "</title><script>alert(1)</script> & \"{{steps}}\" %1 <desc>D<";
    const std::string quoted = "'" + words + "'";
    ui::ExportRequest request{readJob("format = 1\npuzzle = 'knowledge'\ntitle = " + quoted +
                                      "\nstory_text = " + quoted + "\n[variables]\nx = [" + quoted +
                                      ", \"\\u0001\"]\n[sees]\n" + quoted + " = []"),
                              ExportFormat::Svg};
    QXmlStreamReader reader(QByteArray::fromStdString(ui::readTextFile(write(request))));
    int found = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        REQUIRE(reader.name() != u"script");
        found += reader.text().toString().toStdString() == words ? 1 : 0;
    }
    CHECK_FALSE(reader.hasError());
    CHECK(found >= 3);

    request.format = ExportFormat::Html;
    const QString page = QString::fromStdString(ui::readTextFile(write(request)));
    CHECK(page.count("<script") == 1);
    CHECK(page.count("<section") == 2);
    CHECK(page.contains("<h1>" + QString::fromStdString(words).toHtmlEscaped() + "</h1>"));
}

TEST_CASE_METHOD(ExportFixture,
                 "A whole lesson is exported, with its questions and without its notes", "[export]")
{
    ui::ExportRequest request{.format = ExportFormat::Slides,
                              .lesson =
                                  readRiddle(riddleNamed("lecture"), testGallery()).bookmarks};
    const QStringList pages = pagesOf(write(request));
    REQUIRE(pages.size() == 13);
    CHECK_THAT(pages[1].toStdString(), contains("A small board") && contains("step 2"));
    CHECK_THAT(pages[6].toStdString(), contains("A race") && contains("Work by size"));
    CHECK_THAT(pages[8].toStdString(), contains("Who wins?") && !contains("The xor is 0."));
    CHECK_THAT(pages[9].toStdString(), contains("The xor is 0."));
    CHECK_FALSE(pages.join(u' ').contains("Ask which square"));

    request.format = ExportFormat::Html;
    const QString page = QString::fromStdString(ui::readTextFile(write(request)));
    CHECK(page.count("<section") == 12);
    CHECK(page.count("class=\"verdict\"") == 2);
    CHECK(page.contains("one &lt;river&gt; &amp; a boat"));
    CHECK_FALSE(page.contains("Ask which square"));
}

TEST_CASE_METHOD(ExportFixture, "An HTML page embeds every picture and sentence", "[export]")
{
    const ui::ExportRequest request{
        .job = jobOf("nim"), .format = ExportFormat::Html, .panels = {Panel::Code}};
    const QString page = QString::fromStdString(ui::readTextFile(write(request)));
    CHECK_FALSE(page.contains(QRegularExpression("https?:|href=\"[^#]|url\\(|\\{\\{|base64")));
    const auto stepper = request.job.start();
    QString shapes;
    const QRegularExpression section(
        "<defs>(.*?)</defs>.*?<svg (viewBox[^>]*>)(.*?)</svg>.*?\"words\">(.*?)<.*?\"lit\">(.*?)<");
    for (const auto& match : section.globalMatch(page)) {
        shapes += match.captured(1);
        const QString svg = folder.filePath("step.svg");
        ui::writeTextFile(svg, ("<svg xmlns=\"http://www.w3.org/2000/svg\" " + match.captured(2) +
                                "<defs>" + shapes + "</defs>" + match.captured(3) + "</svg>")
                                   .toStdString());
        QProcess renderer;
        renderer.start("rsvg-convert", {"-b", "white", "-w", "720", svg});
        REQUIRE(renderer.waitForFinished());
        QImage drawn(720, 480, QImage::Format_RGB32);
        drawn.fill(Qt::white);
        QPainter painter(&drawn);
        ui::Canvas canvas(painter, *request.theme);
        canvas.isLive = false;
        ui::drawSlideScene(canvas, drawn.rect(), {},
                           {.job = &request.job, .snapshot = stepper->snapshot()});
        CHECK(blocksApart(QImage::fromData(renderer.readAllStandardOutput()), drawn) == 0);
        CHECK(match.captured(4).toStdString() == stepper->narration().render());
        if (const int line = request.job.algorithm->lineOf(stepper->event().kind); line > 0)
            CHECK(match.captured(5) ==
                  ui::localized(request.job.algorithm->code[line - 1].text).toHtmlEscaped());
        stepper->run(1);
    }
    CHECK(stepper->finished());
}

TEST_CASE_METHOD(ExportFixture,
                 "A stopped or refused export leaves the old file intact, and no other file",
                 "[export]")
{
    const QString path = folder.filePath("old");
    ui::writeTextFile(path, "old");
    for (const ui::FormatInfo& info : ui::formats()) {
        std::stop_source source;
        const auto stopHalfway = [&](const Text&, std::optional<double> share) {
            if (!info.isSequence || share > 0.1)
                source.request_stop();
        };
        CHECK_THROWS_AS(
            ui::exportTo(path, {jobOf("nim"), info.format}, {source.get_token(), stopHalfway}),
            Cancelled);
    }
    const auto refusal = [&](const std::string& line, const StepRange& stepRange) {
        return errorOf([&] { return write({jobOf(line), ExportFormat::Gif, stepRange}, "old"); });
    };
    CHECK(refusal("queens n=32", {1'000'000'000'000, 1'000'000'002'000}) ==
          "That makes more than 2,000 steps to show, which is the limit. Choose a shorter range, "
          "such as steps 1000000000000 to 1000000000300, or only the key moments.");
    CHECK_THAT(refusal("queens n=11", {}), startsWith("That makes more than 2,000 steps"));
    CHECK_THAT(refusal("queens", {.every = Detail::Main}),
               startsWith("That makes more than 2,000 steps"));
    CHECK_THAT(refusal("nim", {5, 4}), startsWith("--to: The range ends before it begins."));
    CHECK_THAT(refusal("nim", {99}), startsWith("--from: There is no step 99."));
    CHECK(ui::readTextFile(path) == "old");
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
}

TEST_CASE_METHOD(WindowFixture, "The window copies and exports the current step", "[export]")
{
    const ExportFixture out;
    playback().goTo(23);
    step();
    press(Qt::Key_C, Qt::ControlModifier);
    CHECK(QGuiApplication::clipboard()->image() ==
          slideOf({.job = jobOf("queens"), .size = {1920, 1080}}, 23));

    click("export");
    auto& dialog = find<ui::ExportDialog>();
    const auto status = [&] {
        REQUIRE(QTest::qWaitFor([&] { return dialog.isSettled(); }, 60'000));
        return find<QLabel>("exportStatus").text().toStdString();
    };
    dialog.exportInto(out.folder.filePath("a.GIF"));
    CHECK_THAT(status(), contains("ends in .gif, but this is to be a .png file"));
    dialog.exportInto(out.folder.filePath("a.png"));
    CHECK_THAT(status(), startsWith("Saved as"));
    CHECK(QImage(out.folder.filePath("a.png")) == slideOf({jobOf("queens")}, 23));

    choose("exportFormat", QString::number(static_cast<int>(ExportFormat::Gif)));
    CHECK(status() == "94 key moments.");
    find<QPlainTextEdit>("exportTo").setPlainText("5,000");
    CHECK_THAT(status(), contains("more than 2,000 steps"));
    find<QPlainTextEdit>("exportTo").setPlainText("1999");
    CHECK(status() == "2,000 steps.");
    dialog.exportInto(out.folder.filePath("b.gif"));
    REQUIRE(QTest::qWaitFor(
        [&] { return find<QLabel>("exportStatus").text().startsWith("Drawing"); }, 60'000));
    dialog.reject();
    CHECK(status() == "Stopped. Nothing was written.");
    CHECK(dialog.isVisible());
    launch(); // Closing the old window waits for the export's thread.
    CHECK(QDir(out.folder.path()).entryList(QDir::Files | QDir::Hidden) == QStringList{"a.png"});
}

} // namespace
} // namespace rs::test
