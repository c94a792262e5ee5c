// The manual, as Help shows it.
#include "tests/support/window_fixture.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>

namespace rs::test {
namespace {

TEST_CASE_METHOD(WindowFixture, "Every link in the window's manual leads to one of its pages",
                 "[help]")
{
    command("manual");
    auto& contents = *find<QDialog>("manualDialog").findChild<QListWidget*>();
    auto& browser = *find<QDialog>("manualDialog").findChild<QTextBrowser*>();
    const QRegularExpression link(QStringLiteral("href=\"([^\"#]+)"));
    int links = 0;
    for (int row = 0; row < contents.count(); ++row) {
        contents.setCurrentRow(row);
        CHECK_FALSE(browser.toPlainText().contains("\\|"));
        for (const QRegularExpressionMatch& match : link.globalMatch(browser.toHtml())) {
            CAPTURE(row, match.captured(1).toStdString());
            CHECK(QFile::exists(":/manual/" + match.captured(1)));
            ++links;
        }
    }
    CHECK(links > 50);

    contents.setCurrentRow(contents.count() - 2);
    CHECK(browser.toPlainText().contains("[--step N|last] [--present]"));
}

TEST_CASE_METHOD(WindowFixture, "The manual is searched across its pages", "[help]")
{
    command("manual");
    auto& contents = *find<QDialog>("manualDialog").findChild<QListWidget*>();
    auto& browser = *find<QDialog>("manualDialog").findChild<QTextBrowser*>();
    auto& search = find<QLineEdit>("manualSearch");
    QTest::keyClicks(&search, "moodle");
    CHECK(contents.currentItem()->text() == "Homework");
    CHECK(contents.isRowHidden(0));
    CHECK(browser.textCursor().selectedText().toLower() == "moodle");
    const int first = browser.textCursor().position();
    QTest::keyClick(&search, Qt::Key_Return);
    CHECK(browser.textCursor().position() > first);
    search.clear();
    CHECK_FALSE(contents.isRowHidden(0));
}

} // namespace
} // namespace rs::test
