// Worksheets, their answer keys, and the breaking of both into pages.
#include "tests/support/export_fixture.h"
#include "tests/support/outcomes.h"
#include "ui/export/worksheet.h"

namespace rs::test {
namespace {

constexpr std::array sheetPuzzles{
    "queens",   "river",           "birthday",        "hats",          "blocks",           "nim",
    "calendar", "sum-and-product", "three-logicians", "sixteen-cards", "wolf-goat-cabbage"};

} // namespace

TEST_CASE_METHOD(ExportFixture, "A worksheet's answers are in a separate file", "[export]")
{
    for (const char* line : sheetPuzzles) {
        CAPTURE(line);
        const QString path = write({jobOf(line), ui::ExportFormat::Worksheet});
        const QStringList sheet = pagesOf(path);
        const std::string summary = QString::fromStdString(runOf(line)->answer().summary.render())
                                        .simplified()
                                        .toStdString();
        REQUIRE(sheet.size() == 1);
        CHECK_THAT(sheet[0].toStdString(),
                   contains("Answer, and why") && !contains(summary) && !contains("world"));
        CHECK_THAT(pagesOf(folder.filePath("out-key.pdf")).value(0).toStdString(),
                   startsWith("Answer key") && contains(summary));
    }
    const auto sheetOf = [&](const char* line) {
        return pagesOf(write({jobOf(line), ui::ExportFormat::Worksheet})).front().toStdString();
    };
    CHECK_THAT(sheetOf("nim heaps=13,17"),
               contains("Who wins") && contains("13") && contains("17"));
    CHECK_THAT(sheetOf("calendar preset=century"),
               contains("January 1900 Mon") && contains("November 2001 Mon"));
    CHECK(ui::keyPathFor("a.b/sheet") == "a.b/sheet-key");
}

TEST_CASE_METHOD(ExportFixture, "A worksheet's key can follow it in the same file", "[export]")
{
    for (const char* line : {"queens", "queens fast"}) {
        const QStringList pages = pagesOf(write(
            {.job = jobOf(line), .format = ui::ExportFormat::Worksheet, .attachesKey = true}));
        CHECK(pages.size() == 2);
        CHECK(pages.back().endsWith("90 91 92"));
        CHECK_FALSE(QFile::exists(folder.filePath("out-key.pdf")));
    }
}

TEST_CASE("What a student strikes out is pale enough for a pen", "[export]")
{
    for (const char* line :
         {"queens", "birthday", "calendar", "sum-and-product", "sixteen-cards"}) {
        CAPTURE(line);
        const Job job = jobOf(line);
        const QImage page = ui::previewOf(ui::Worksheet{job, job.start()->picture()});
        // Shrinking averages away the text and the outlines, and leaves any dark fills.
        const QImage coarse =
            page.copy(0, 380, page.width(), 320)
                .scaled(page.width() / 16, 20, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        int dark = 0;
        for (int i = 0; i < coarse.width() * coarse.height(); ++i)
            dark += qGray(coarse.pixel(i % coarse.width(), i / coarse.width())) < 110 ? 1 : 0;
        CHECK(dark <= 4);
    }
}

TEST_CASE("No page ends with a heading, and no line is left alone on a page", "[export]")
{
    for (int before = 40; before < 56; ++before) {
        for (int after = 1; after < 6; ++after) {
            CAPTURE(before, after);
            ui::PageBlocks blocks(before, {20});
            blocks.push_back({.height = 20, .keepsWithNext = true});
            blocks.insert(blocks.end(), after, {20});
            std::size_t total = 0;
            for (const ui::PageBlocks& page : ui::paginate(blocks)) {
                total += page.size();
                REQUIRE(page.size() >= 3);
                CHECK(ui::heightOf(page) <= ui::printableArea.height());
                CHECK_FALSE(page.back().keepsWithNext);
            }
            CHECK(total == blocks.size());
        }
    }
}

} // namespace rs::test
